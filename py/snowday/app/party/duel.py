"""The end of a game for one that had someone to beat: a friend's dare, or Santa's par."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.parts import results
from snowday.app.parts.pictures import image_of
from snowday.app.party import looks
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.players import Player, face_of, name_of
from snowday.draw.words import rich
from snowday.games.view import Scene
from snowday.store import parties
from snowday.store.saves import Saves
from snowday.table.party import Party
from snowday.table.table import Table


def rival_of(saves: Saves, table: Table) -> Table | None:
    """Finds the result to beat in a dare, which is a party with no code."""
    party = Party.of(table.record)
    finished = () if party.code else parties.results_of(saves, party.name)
    return max(
        (other for other in finished if other.record.id != table.record.id),
        key=lambda other: (other.record.is_guest, results.merit_of(other)),
        default=None,
    )


def rival_as_shown(mine: Table, theirs: Table) -> Player:
    return looks.told_apart([mine.record.seats[0], theirs.record.seats[0]])[1]


def compared(
    context: Context,
    scene: Scene,
    table: Table,
    rival: Table | None,
    santa: Table | None = None,
    stars: Child = None,
) -> Scene:
    """Puts a finished game beside its rival's and Santa's, if it has either."""
    shows_scores = context.shows_ranks(table.game)
    if rival:
        scene = scene._replace(prompt=_verdict(table, rival, shows_scores))
    if others := [other for other in (rival, santa) if other]:
        scene = scene._replace(stage=_side_by_side([table, *others], stars, shows_scores))
    return scene


def _had_helper(table: Table) -> bool:
    return table.record.seats[0].had_helper


def _verdict(mine: Table, theirs: Table, shows_scores: bool) -> Markup:
    name = name_of(rival_as_shown(mine, theirs))
    my_merit, their_merit = map(results.merit_of, (mine, theirs))
    if not shows_scores or _had_helper(mine) != _had_helper(theirs):
        return rich("The same dice as {name}, side by side.", name=name)
    if my_merit == their_merit:
        return rich("You did just as well as {name}!", name=name)
    if my_merit > their_merit:
        return rich("You beat {name}!", name=name)
    return rich("{name} did better this time.", name=name)


def _side_by_side(tables: Sequence[Table], above: Child, shows_scores: bool) -> Markup:
    merits = [results.merit_of(table) for table in tables]
    has_ranks = shows_scores and len(set(map(_had_helper, tables))) == 1

    def tile(table: Table, merit: tuple[int, ...], player: Player) -> Markup:
        is_ahead = has_ranks and merit == max(merits) != min(merits)
        return h(
            "div.entry",
            image_of(table) or results.likeness(player),
            h("span.label", face_of(player, "happy" if is_ahead else None), name_of(player)),
            shows_scores and h("b.brief", results.brief(table)),
            _had_helper(table) and results.badges(table),
            cls=classes(winner=is_ahead),
        )

    tiles = map(tile, tables, merits, looks.told_apart([t.record.seats[0] for t in tables]))
    return steady(h("div.duel", above, tiles, style=f"--across:{len(tables)}", data_key="duel"))

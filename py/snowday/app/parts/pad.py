"""Every turn of a game: a score pad with a column each, or else a list of its rolls."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from snowday.core.words import figure, say
from snowday.draw.actions import Do
from snowday.draw.controls import button
from snowday.draw.dice import dice
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import Player, face_of, name_of
from snowday.draw.words import rich, spaced
from snowday.table import correcting, steps
from snowday.table.player_columns import PlayerColumns
from snowday.table.table import Table

#: What a tap does on the turn that begins at this step of the game, if anything.
Opener = Callable[[int], Do | None]


class Turn(NamedTuple):
    step: int  # at which it began
    leg: int
    round: int  # from 1
    column: int
    entry: Child


def turns_of(table: Table) -> Iterator[Turn]:
    """Yields the turns that have ended. A round goes from left to right, as on paper."""
    everyone, view = PlayerColumns.of(table.record), table.game.view
    step, number, last = 0, 0, len(everyone.seats)
    for leg, history in enumerate((*table.pasts, table.history)):
        began = 0
        for move, after in enumerate(history[1:], 1):
            if entry := view.pad_entry(after):
                column = everyone.columns[leg][history[began].seat or 0]
                number, last = number + (column <= last), column
                yield Turn(step + began, leg, number, column, entry)
            if after.begins_a_turn:
                began = move
        step += len(history)


def score_pad(table: Table, opener: Opener) -> Markup:
    everyone, legs = PlayerColumns.of(table.record), table.legs
    players, totals = [seat.player for seat in everyone.seats], dict[int, int]()
    rounds: list[dict[int, dict[int, Markup]]] = [{} for _ in legs]
    reasons, typed = correcting.why_uncounted(table), dict(table.record.uncounted)
    uncounted: dict[tuple[int, int], list[Markup]] = {}  # by leg and round
    for turn in turns_of(table):
        if turn.step in reasons:
            news = _not_counted(players[turn.column], typed[turn.step], reasons[turn.step])
            uncounted.setdefault((turn.leg, turn.round), []).append(news)
            turn = turn._replace(entry=h("s", figure(typed[turn.step])))
        rounds[turn.leg].setdefault(turn.round, {})[turn.column] = _cell(turn, opener(turn.step))

    def row(title: Child, cells: dict[int, Markup]) -> Markup:
        return h(
            "tr", h("th", title, scope="row"), [h("td", cells.get(n)) for n in range(len(players))]
        )

    def aside(news: Child) -> Markup:
        return h("tr.aside", h("td", h("p", news), colspan=len(players) + 1))

    rows = [
        aside(rich("{name} began with {points}.", name=name_of(player), points=points))
        for player, points in zip(legs[0].players, legs[0].history[0].scores, strict=True)
        if points
    ]
    for number, leg in enumerate(legs):
        rows += [aside(news_of(leg))] if number else []
        for title, cells in rounds[number].items():
            rows += [row(figure(title), cells), *map(aside, uncounted.get((number, title), ()))]
        totals |= zip(everyone.columns[number], leg.position.scores, strict=True)
    rows += [aside(later)] if (later := _unreached(table)) else []
    sums = {
        column: h("span", figure(total), cls=column not in everyone.columns[-1] and "left")
        for column, total in totals.items()
    }
    heads = [h("th", face_of(player), name_of(player), scope="col") for player in players]
    return h(
        "table.pad",
        h("thead", h("tr", h("td"), heads)),
        h("tbody", rows),
        h("tfoot", row(h("span.unseen", say("Total")), sums)),
    )


def list_of_rolls(table: Table, opener: Opener) -> Markup:
    made = enumerate(zip(table.history, table.moves, strict=False))
    rows = [
        button(
            "resume",
            opener(step),
            face_of(player := table.players[position.seat or 0]),
            h("span.unseen", name_of(player), " "),
            dice(*map(int, move.split()[1:]), sides=position.awaits[1]),
        )
        for step, (position, move) in made
        if position.begins_a_turn and position.awaits
    ]
    return h("ol.rolls", [h("li", row) for row in rows])


def news_of(leg: Table) -> Markup:
    """Says who joined or left at the start of this leg."""
    place, newcomer, total, _ = leg.reseating
    if newcomer:
        return rich("{name} joined with {points}.", name=name_of(newcomer.player), points=total)
    leaver, total = leg.record.earlier[-1].seats[place], leg.pasts[-1][-1].scores[place]
    return rich("{name} left with {points}.", name=name_of(leaver.player), points=total)


def _not_counted(player: Player, points: int, why: str) -> Markup:
    news = rich("{name}’s {points} does not count.", name=name_of(player), points=points)
    return join(spaced(news, why))


def _unreached(table: Table) -> Child:
    """Lists the entries that lie beyond the game's end, or beyond a change that it now forbids."""
    seats, entries = list(table.record.seats), list[Child]()
    for step, seat, *_ in table.record.unreached:
        if not isinstance(step, str):
            seats[step.place : step.place + (not step.newcomer)] = filter(None, [step.newcomer])
        elif seat < len(seats):
            points = h("s", figure(steps.points_in(step)))
            entries.append(h("span.unreached", name_of(seats[seat].player), " ", points))
    why = say("Other turns have taken the place of these, so they do not count:")
    if table.position.turns_to_come:
        why = say("The last round began before the players changed, so these do not count:")
    elif table.position.over:
        why = say("The game was over before these turns, so they do not count:")
    return (h("p", why), [(entry, " ") for entry in entries]) if entries else None


def _cell(turn: Turn, action: Do | None) -> Markup:
    return button("cell", action, turn.entry) if action else h("span", turn.entry)

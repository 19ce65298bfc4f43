"""A party's results side by side: on the screen, and as one picture."""

from collections.abc import Sequence
from math import ceil, sqrt

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.parts.pictures import picture_of
from snowday.app.parts.results import badges, brief, likeness, marks, merit_of
from snowday.app.party import looks, wall_picture
from snowday.app.places import ScreenName
from snowday.core.words import dated, figure, psay, say, series
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, classes, h, join, steady
from snowday.draw.players import face_of, name_of
from snowday.draw.svg import at
from snowday.games import CALENDAR_GAME, GAMES
from snowday.games.paper import PrintedPage
from snowday.store import parties
from snowday.store.save import Save
from snowday.store.saves import Saves
from snowday.table import credit
from snowday.table.party import Party

#: The name of the printed page that shows a party's wall.
WALL_PAGE = "wall"
_STEPS = 3
_FACES_A_STEP = 3
_WIDE_SCREEN = 2.6  # how many times as many columns as rows fill a projector


class WallResult:
    """One result, as it stood when it was hung up."""

    def __init__(self, saves: Saves, save: Save) -> None:
        self.save, self.table, self.saved_picture = save, save.table, picture_of(save, 0)
        self.player, self._text = save.table.players[0], saves.text(save.key)
        self.image = self.saved_picture.image() if self.saved_picture else likeness(self.player)
        self.merit, self.brief = merit_of(self.table), brief(self.table)
        self.had_helper = self.table.record.seats[0].had_helper

    def is_out_of_date(self, saves: Saves) -> bool:
        return saves.text(self.save.key) != self._text


#: Each result with its place, in the order in which they hang.
Ranked = Sequence[tuple[WallResult, int | None]]


def ranked(results: Sequence[WallResult], has_ranks: bool) -> Ranked:
    """Gives each result its place, and puts them in the same order on every phone.

    Results with a helper have places of their own. A tie shares a place. A second try knew the
    dice, and has none. It also numbers and recolours any players who would look alike.
    """
    by_time = sorted(results, key=lambda r: (int(r.table.record.saved), r.table.record.id))
    players = looks.told_apart([result.table.record.seats[0] for result in by_time])
    for result, player in zip(by_time, players, strict=True):
        result.player = player
    firsts = [result for result in results if credit.is_ranked(result.table.record)]

    def place_of(result: WallResult) -> int | None:
        peers = [other for other in firsts if other.had_helper == result.had_helper]
        is_ranked = has_ranks and len(peers) > 1 and result in peers
        return 1 + sum(other.merit > result.merit for other in peers) if is_ranked else None

    def order(pair: tuple[WallResult, int | None]) -> tuple[bool, bool, int, str, str]:
        result, place = pair
        record = result.table.record
        return (
            record.is_repeat,
            has_ranks and result.had_helper,
            place or 0,
            result.player.name,
            record.id,
        )

    return sorted(((result, place_of(result)) for result in results), key=order)


def title_of(party: Party) -> str:
    if party.game == CALENDAR_GAME and GAMES[party.game].date_of(party.seed):
        return GAMES[party.game].calendar.wall_title(dated(party.seed))
    # Translators: a game in which everyone has the same dice, each on their own phone.
    return say("{game} party", game=GAMES[party.game].title)


def podiums(results: Ranked) -> Child:
    """Draws a podium for those who played on their own, and one for those who had a helper."""
    own, helped = ([pair for pair in results if pair[0].had_helper is had] for had in (False, True))
    second = _podium(helped, "helped-rostrum")
    caption = h("small.caveat", icon("helper"), say("with a helper"))
    return _podium(own, "rostrum"), second and (second, caption)


def _podium(results: Ranked, key: str) -> Child:
    def step(place: int) -> Child:
        players = [result.player for result, its_place in results if its_place == place]
        shown, more = players[:_FACES_A_STEP], len(players[_FACES_A_STEP:])
        return bool(players) and h(
            "li",
            place == 1 and icon("crown"),
            h("span.faces", [face_of(player, "happy") for player in shown]),
            map(name_of, shown),
            more > 0 and h("small", f"+{figure(more)}"),
            h("b", place),
            data_place=place,
        )

    steps = join(map(step, range(1, _STEPS + 1)))
    return bool(steps) and h("ol.rostrum", steps, aria_label=say("Podium"), data_key=key)


def exhibition(results: Ranked, shows_scores: bool) -> Markup:
    tiles = [_tile(result, place, shows_scores) for result, place in results]
    rows = round(sqrt(len(tiles) / _WIDE_SCREEN)) or 1
    shape = f"--columns:{ceil(len(tiles) / rows)};--rows:{rows}"
    return h("div.wall", tiles, style=shape, data_key="wall")


def picture(party: Party, results: Ranked, shows_scores: bool, greeting: str = "") -> Markup:
    def tile(result: WallResult, place: int | None) -> wall_picture.Tile:
        notes = [result.brief] * shows_scores + [words for _, words in marks(result.table)]
        drawing = result.saved_picture.svg() if result.saved_picture else _cover(party.game)
        medal = place if place and place <= _STEPS else None
        return wall_picture.Tile(drawing, result.player.name, series(notes), medal)

    return wall_picture.draw(party.name, title_of(party), [tile(*r) for r in results], greeting)


def printed_pages(context: Context, name: str) -> dict[str, PrintedPage]:
    """Gives the wall's page to print, if anything hangs on the wall."""
    party, saves = parties.named(context.store, name), context.saves
    games = parties.games_of(saves, party.name)
    finished = [WallResult(saves, save) for save in games if save.table.position.over]
    if not finished:
        return {}
    has_ranks = context.shows_ranks(GAMES[party.game])
    greeting = context.preferences.greetings.get(party.name, "")
    drawn = picture(party, ranked(finished, has_ranks), has_ranks, greeting)
    page = PrintedPage(
        say("The wall"),
        lambda: h("div.leaf", h("div.print", drawn), data_key="wall"),
        group=say("The wall"),
        thumbnail=icon("wall"),
    )
    return {WALL_PAGE: page}


def _tile(result: WallResult, place: int | None, shows_score: bool) -> Markup:
    table, key = result.table, result.save.key
    is_mine = credit.is_played_here(table.record)
    tile = button(
        "entry",
        common(Go(ScreenName.GIFT, table.game.id, key)),
        h("span.unseen", psay("picture", "Open"), " "),
        result.image,
        place and place <= _STEPS and h("b.medal", place),
        h("span.label", face_of(result.player), name_of(result.player)),
        shows_score and h("b.brief", result.brief),
        badges(table),
        is_mine and h("small.whose", icon("phone"), say("This phone")),
        result.save.problem and h("small.caveat", h("b.unsaved", say("Not saved"))),
        cls=classes(winner=place == 1, mine=is_mine),
        data_key=f"hung-{key}",
    )
    return steady(tile)


def _cover(game: str) -> Markup:
    """Draws the game's cover at a picture's size, for a game that leaves no picture."""
    cover = Markup('<svg width="1024" height="1024" preserveAspectRatio="xMidYMid slice"')
    return at(0, 0, cover + GAMES[game].guide.cover().removeprefix("<svg"))

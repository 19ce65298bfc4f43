"""The score pad with every turn, and the latest of them beside the table."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice, zip_longest
from typing import TypeVar

from snowday.core.words import figure, say
from snowday.draw.markup import Child, Markup, h, steady
from snowday.draw.players import Player, face_of, name_of
from snowday.games.race.rules import Race, Turn
from snowday.games.view import Moment

R = TypeVar("R", bound=Race)
Entry = Callable[[Turn], Child]

_ROUNDS_BESIDE_THE_TABLE = 6


def turns(moment: Moment[R]) -> list[Turn]:
    return [position.ended for position in moment.history if position.ended]


def score_pad(moment: Moment[R], entry: Entry) -> Markup:
    players, played, totals = moment.players, turns(moment), moment.position.totals
    columns = [[turn for turn in played if turn.seat == seat] for seat in range(len(players))]
    heads = [h("th", face_of(player), name_of(player), scope="col") for player in players]
    rows = [
        h(
            "tr",
            h("th", figure(n), scope="row"),
            [h("td", entry(turn) if turn else None) for turn in row],
        )
        for n, row in enumerate(zip_longest(*columns), 1)
    ]
    return h(
        "table.pad",
        h("thead", h("tr", h("td"), heads)),
        h("tbody", rows),
        h(
            "tfoot",
            h(
                "tr",
                h("th", h("span.unseen", say("Total")), scope="row"),
                [h("td", figure(t)) for t in totals],
            ),
        ),
        data_count=len(players),
    )


def latest_rounds(moment: Moment[R], entry: Entry) -> Markup:
    """It looks back no further than it shows, however long the game."""
    ended = (position.ended for position in reversed(moment.history) if position.ended)
    latest = tuple(islice(ended, _ROUNDS_BESIDE_THE_TABLE * len(moment.players)))[::-1]
    rows = [
        _latest(seat, player, tuple([turn for turn in latest if turn.seat == seat]), entry)
        for seat, player in enumerate(moment.players)
    ]
    return h("div.card.latest", h("h2", say("Latest turns")), h("ul", rows))


@lru_cache(maxsize=16)
def _latest(seat: int, player: Player, latest: tuple[Turn, ...], entry: Entry) -> Markup:
    entries = h("span", [h("i", entry(turn)) for turn in latest])
    return steady(h("li", face_of(player), entries, data_key=f"latest-{seat}"))

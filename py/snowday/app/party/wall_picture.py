"""A party's whole wall as one picture, to send or print."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from snowday.app.parts.postcards import (
    INK,
    MARGIN,
    SIDE,
    SOFT,
    greeting_lines,
    rounded,
    sheet,
    text_line,
)
from snowday.app.party import garland
from snowday.draw.markup import Child, Markup
from snowday.draw.svg import at, circle, text

_GOLD = "#ffc94d"
_WIDEST = 1400  # in the file, which is doubled for a PNG: an iPhone draws 16 million pixels at most


class Tile(NamedTuple):
    picture: Markup
    name: str
    note: str
    place: int | None  # on the podium


def draw(party: str, title: str, tiles: Sequence[Tile], greeting: str) -> Markup:
    across = len(tiles) if len(tiles) < 3 else ceil(sqrt(len(tiles)))
    width = SIDE + 2 * MARGIN
    scale = round((width - MARGIN) / (across * (SIDE + 2 * MARGIN)) * 0.98, 4)
    step, drop = scale * (SIDE + 2 * MARGIN), scale * (SIDE + 330)
    lines, top = greeting_lines(greeting, width, 286)
    rows = [tiles[start : start + across] for start in range(0, len(tiles), across)]
    hung = [
        at(
            round((width - len(row) * step) / 2 + column * step + scale * MARGIN),
            round(top - 40 + number * drop),
            _tile(tile),
            scale=scale,
        )
        for number, row in enumerate(rows)
        for column, tile in enumerate(row)
    ]
    head = at(width / 2 - garland.WIDTH, MARGIN, garland.ornaments(party), scale=2)
    art = head, text_line(title, width / 2, 204, 68, SIDE), lines, hung
    return sheet(title, width, round(top + len(rows) * drop - 20), art, min(_WIDEST, 500 * across))


def _tile(tile: Tile) -> Child:
    middle = SIDE / 2
    medal = tile.place and (circle(130, 130, 96, _GOLD), text(tile.place, 130, 176, 132, INK))
    return (
        rounded(tile.picture),
        medal,
        text_line(tile.name, middle, SIDE + 136, 124, SIDE),
        text_line(tile.note, middle, SIDE + 250, 92, SIDE, SOFT),
    )

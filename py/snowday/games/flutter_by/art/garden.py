"""A butterfly over a meadow: the picture to keep, and the cover."""

from functools import cache
from typing import NamedTuple

from snowday.core.words import psay
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.svg import at, circle, document, ellipse, path, stroke
from snowday.games.flutter_by.art import board, wings
from snowday.games.flutter_by.art.colouring import coloured
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import (
    HOLLY_BLUE,
    MONARCH,
    TIGER_SWALLOWTAIL,
)


class Colourway(NamedTuple):
    title: str
    sky: tuple[str, str]
    light: str
    grass: tuple[str, str]
    blossom: str
    shows_numbers: bool = False


COLOURWAYS = {
    "meadow": Colourway(
        psay("colours", "Meadow"), ("#9fd4fa", "#eefaf0"), "#fffbe0", ("#9ed48a", "#5fae68"), "#fff"
    ),
    "sunset": Colourway(
        psay("colours", "Sunset"),
        ("#b06ab8", "#ffd39a"),
        "#fff0c0",
        ("#8a6a86", "#5b4468"),
        "#ffc2dc",
    ),
    "night": Colourway(
        psay("colours", "Night"),
        ("#1a2c6e", "#5a7fd0"),
        "#dfe9ff",
        ("#27536b", "#173a50"),
        "#ffe89a",
    ),
    "snow": Colourway(
        psay("colours", "Snow"),
        ("#c3dcf5", "#f6fbff"),
        "#ffffff",
        ("#d5e5f7", "#ffffff"),
        "#d8434b",
    ),
}
COLOURWAYS["numbers"] = COLOURWAYS["meadow"]._replace(
    title=psay("colours", "Numbers"), shows_numbers=True
)


def picture(butterfly: Butterfly, sides: int, colourway: str, title: str) -> Markup:
    """Draws the picture to keep. A butterfly that got stuck is coloured as far as it got."""
    card, marked = butterfly.card, butterfly.marked
    species, creature = wings.SPECIES[card], wings.creature(card)
    if marked != card.everywhere:
        creature = join(h("defs", wings.definitions(card)), coloured(card, marked, f"m{marked:x}"))
    if COLOURWAYS[colourway].shows_numbers:
        creature = join(creature, board.tiles(butterfly, sides))
    scale = round(min(440 / species.half_width, 860 / (species.bottom - species.top)), 2)
    middle = round(scale * (species.top + species.bottom) / 2)
    flier = h("g", at(0, -middle, creature, scale=scale), transform="rotate(-7)")
    art = h("title", title), _meadow(colourway), at(0, -40, flier)
    return document("-560 -560 1120 1120", art, width=1024, height=1024)


def backdrop(colourway: str) -> Markup:
    return document(
        "-560 -560 1120 1120", _meadow(colourway if colourway in COLOURWAYS else "meadow")
    )


def cover() -> Markup:
    butterfly = Butterfly.blank(HOLLY_BLUE)
    for square, spot in enumerate(HOLLY_BLUE.spots):
        if spot.column < 4 or (spot.row, spot.column) == (2, 4):
            butterfly = butterfly.mark(square, 1 + ord(spot.group) * 5 % 6)

    def flier(x: int, y: int, angle: int, scale: float, art: Markup) -> Markup:
        return at(x, y, h("g", art, transform=f"rotate({angle})"), scale=scale)

    return document(
        "-560 -112 1120 672",
        _meadow("meadow"),
        flier(-435, 20, -22, 0.5, wings.creature(MONARCH)),
        flier(445, 130, 20, 0.44, wings.creature(TIGER_SWALLOWTAIL)),
        flier(-20, 20, -6, 1.55, board.drawn(butterfly, 6)),
    )


@cache
def _meadow(name: str) -> Markup:
    colours = COLOURWAYS[name]
    stops = [h("stop", offset=n, stop_color=colour) for n, colour in enumerate(colours.sky)]

    def daisy(n: int) -> Child:
        x, y = n * 83 - 540, 450 + n * n * 37 % 80
        petals = [ellipse(0, -13, 7, 11, transform=f"rotate({60 * k})") for k in range(6)]
        head = h("g", petals, fill=colours.blossom), circle(0, 0, 7, "#ffc94d")
        stem = stroke(f"M{x} {y}q{n % 3 * 9 - 9} 50 0 120", "#3b7d4f", 5)
        return stem, at(x, y, head, scale=0.8 + n * 7 % 5 / 10)

    return join(
        h("linearGradient", stops, id=f"sky-{name}", x2=0, y2=1),
        h("rect", x=-560, y=-560, width=1120, height=1120, fill=f"url(#sky-{name})"),
        [circle(0, -40, radius, colours.light, opacity=0.16) for radius in (500, 400, 300)],
        path("M-560 400q280-90 580-10t540-20V560H-560z", colours.grass[0]),
        path("M-560 470q300 50 600-10t520 20V560H-560z", colours.grass[1]),
        map(daisy, range(14)),
    )

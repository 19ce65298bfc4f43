"""The picture on the game's card."""

from snowday.draw.markup import Markup, h
from snowday.draw.svg import document
from snowday.games.snowflakes.art.flake import flake, sky
from snowday.games.snowflakes.rules.sections import RINGS, SECTIONS
from snowday.games.snowflakes.rules.sheet import Sheet, Symbol


def whole_sheet(centre_row: int, *symbols: tuple[int, int]) -> Sheet:
    drawing = tuple(zip(RINGS, (Symbol(*symbol) for symbol in symbols), strict=True))
    return Sheet(frozenset(SECTIONS), (centre_row - 1, 0, 0, 0, 0, 0), drawing=drawing)


SHOWPIECE = whole_sheet(3, (2, 1), (5, 2), (4, 2), (3, 2), (6, 1))


def cover() -> Markup:
    def placed(sheet: Sheet, colourway: str, x: int, y: int, scale: float, spin: int) -> Markup:
        transform = f"translate({x} {y}) rotate({spin}) scale({scale})"
        return h("g", flake(sheet, colourway), transform=transform)

    gold = whole_sheet(1, (6, 1), (3, 1), (5, 3), (2, 2), (4, 1))
    green = whole_sheet(2, (3, 1), (4, 1), (6, 2), (5, 1), (2, 1))
    return document(
        "-900 -540 1800 1080",
        sky("night", 900),
        placed(gold, "gold", -665, 220, 0.44, 14),
        placed(green, "aurora", 665, -220, 0.44, 40),
        placed(SHOWPIECE, "night", 0, 0, 1.0, 0),
    )

"""The 18 symbols in a few pencil lines each, for a child to copy. Each row adds to the last."""

from functools import cache

from snowday.draw.markup import Markup
from snowday.draw.svg import mirrored, path, svg
from snowday.games.snowflakes.art.symbols import NAMES
from snowday.games.snowflakes.rules.sheet import Symbol

#: By column, what each row adds to the right half. The arm runs up from (0, 96) to (0, 4).
_HALVES = {
    1: ("M33 31 0 50 33 69", "M0 30A20 20 0 0 1 0 70", "M0 12 33 31V69L0 88"),
    2: ("M0 62 38 38", "M0 86 38 62", "M0 38 38 14"),
    3: ("M0 78 42 42M24 57 26 32", "M24 57 48 62", "M0 30 18 12"),
    4: ("M0 66Q34 68 42 36Q10 36 0 66", "M0 94Q30 98 38 72Q10 70 0 94", "M0 36Q24 22 0 4"),
    5: ("M0 84 28 50 0 16", "M0 66 13 50 0 34", "M28 50H48M14 33 32 20M14 67 32 80"),
    6: ("M0 82 28 66V34L0 18", "M0 65 13 58V42L0 35", "M28 66 46 76M28 34 46 24"),
}


@cache
def line_symbol(symbol: Symbol) -> Markup:
    arm = "M0 12V88" if symbol.column == 1 else "M0 4V96"
    half = path(arm + "".join(_HALVES[symbol.column][: symbol.row]))
    return svg("-52 0 104 100", mirrored(0, half), label=NAMES[symbol], cls="line-symbol")

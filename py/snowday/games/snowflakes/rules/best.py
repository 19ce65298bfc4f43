"""The best-scoring drawing that a sheet allows."""

from dataclasses import replace
from functools import lru_cache

from snowday.games.snowflakes.rules.score import POINTS_A_ROW, score, spare_dice
from snowday.games.snowflakes.rules.sections import RINGS
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet, Symbol

# The score does not care which ring gets which symbol, so the richest go where they show best.
_ROOMIEST_FIRST = (4, 5, 3, 6, 2)

#: Bonus and spare points, the number of columns used (variety breaks ties), and the symbols.
_Pick = tuple[int, int, tuple[Symbol, ...]]


def best_drawing(sheet: Sheet) -> Sheet:
    """The sheet with its remaining rings drawn for the highest score."""
    drawn = dict(sheet.drawing)
    ticks = {r: n for r in _ROOMIEST_FIRST if r not in drawn and (n := sheet.ticks_in(r))}
    fullest = sorted(ticks, key=lambda ring: -ticks[ring])
    picks = symbols_for(tuple((c, sheet.dice_in(c), sheet.dice_drawn(c)) for c in COLUMNS[1:]))

    def worth(count: int) -> tuple[int, int]:
        return picks[count][0] + sum(ticks[ring] for ring in fullest[:count]), count

    count = max((count for count in picks if count <= len(fullest)), key=worth)
    rings = sorted(fullest[:count], key=lambda ring: (-ticks[ring], _ROOMIEST_FIRST.index(ring)))
    symbols = sorted(picks[count][2], key=lambda symbol: -symbol.row)
    return replace(sheet, drawing=(*sheet.drawing, *zip(rings, symbols, strict=True)))


@lru_cache(maxsize=128)
def best_score(sheet: Sheet) -> int:
    return score(best_drawing(sheet)).total


@lru_cache(maxsize=64)
def symbols_for(columns: tuple[tuple[int, int, int], ...]) -> dict[int, _Pick]:
    """For each number of rings, the best symbols from these (column, dice, dice drawn)."""
    if not columns:
        return {0: (0, 0, ())}
    column, dice, drawn = columns[0]
    picks: dict[int, _Pick] = {}
    for rings in range(min(dice - drawn, len(RINGS)) + 1):
        # A die is always worth more in a symbol than as a spare.
        used = min(dice - drawn, ROWS * rings)
        points = POINTS_A_ROW * (used - rings) + spare_dice(dice, drawn + used)
        symbols = _split(column, used, rings)
        for others, (more, variety, more_symbols) in symbols_for(columns[1:]).items():
            pick = (points + more, variety + (rings > 0), symbols + more_symbols)
            total = rings + others
            if total <= len(RINGS) and (total not in picks or pick[:2] > picks[total][:2]):
                picks[total] = pick
    return picks


def _split(column: int, dice: int, rings: int) -> tuple[Symbol, ...]:
    if not rings:
        return ()
    row = min(ROWS, dice - rings + 1)
    return (Symbol(column, row), *_split(column, dice - row, rings - 1))

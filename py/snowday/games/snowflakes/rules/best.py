"""The best-scoring drawing that a sheet allows."""

from functools import lru_cache

from snowday.core.frozen import replace
from snowday.core.notation import write
from snowday.games.snowflakes.rules.score import POINTS_A_ROW, score, spare_dice
from snowday.games.snowflakes.rules.sections import RINGS
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet, Symbol

#: Bonus and spare points, the number of columns used (variety breaks ties), and the symbols.
_Pick = tuple[int, int, tuple[Symbol, ...]]


@lru_cache(maxsize=128)
def best_drawing(sheet: Sheet) -> Sheet:
    """Gives the sheet with its remaining rings drawn for the highest score."""
    drawn = dict(sheet.drawing)
    ticks = {r: n for r in RINGS if r not in drawn and (n := sheet.ticks_in(r))}
    fullest = sorted(ticks, key=lambda ring: -ticks[ring])
    picks = symbols_for(tuple((c, sheet.dice_in(c), sheet.dice_drawn(c)) for c in COLUMNS[1:]))

    def worth(count: int) -> tuple[int, int]:
        return picks[count][0] + sum(ticks[ring] for ring in fullest[:count]), count

    count = max((count for count in picks if count <= len(fullest)), key=worth)
    return replace(sheet, drawing=(*sheet.drawing, *_arranged(fullest[:count], picks[count][2])))


@lru_cache(maxsize=128)
def best_score(sheet: Sheet) -> int:
    return score(best_drawing(sheet)).total


def best_finish(sheet: Sheet) -> tuple[str, ...]:
    """Gives the moves that make the best drawing, and finish."""
    added = best_drawing(sheet).drawing[len(sheet.drawing) :]
    return *(write("draw", ring, *symbol) for ring, symbol in added), "finish"


@lru_cache(maxsize=64)
def symbols_for(columns: tuple[tuple[int, int, int], ...]) -> dict[int, _Pick]:
    """Finds the best symbols for each number of rings. A column is (column, dice, dice drawn)."""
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


def _arranged(rings: list[int], symbols: tuple[Symbol, ...]) -> list[tuple[int, Symbol]]:
    """Puts symbols on rings, each on the ring of its column's number where it can.

    Any order scores the same.
    """
    drawing: dict[int, Symbol] = {}
    others = []
    for symbol in symbols:
        if symbol.column in rings and symbol.column not in drawing:
            drawing[symbol.column] = symbol
        else:
            others.append(symbol)
    drawing.update(zip(sorted(set(rings) - drawing.keys()), others, strict=True))
    return sorted(drawing.items())


def _split(column: int, dice: int, rings: int) -> tuple[Symbol, ...]:
    if not rings:
        return ()
    row = min(ROWS, dice - rings + 1)
    return (Symbol(column, row), *_split(column, dice - row, rings - 1))

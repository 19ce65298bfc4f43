"""The symbol grid: a column a die face, three rows, and the spare dice below."""

from collections.abc import Mapping
from functools import lru_cache

from snowday.draw.controls import button
from snowday.draw.dice import die
from snowday.draw.markup import Markup, classes, h, steady
from snowday.games.snowflakes.art.icons import symbol_icon
from snowday.games.snowflakes.art.symbols import FAMILIES
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet, Symbol
from snowday.games.snowflakes.taps import TapColumn, tap


def grid(sheet: Sheet, after: Sheet, offers: Mapping[int, str] | None = None) -> Markup:
    """Shows what would change from `sheet` to `after`. Columns in `offers` can be traded."""
    offers = offers or {}
    columns = [_column(c, sheet.depth(c), after.depth(c), offers.get(c)) for c in COLUMNS]
    return h("div.grid", columns, role="group", aria_label="Symbols")


@lru_cache(maxsize=256)
def _column(column: int, depth: int, depth_after: int, offer: str | None) -> Markup:
    def state(row: int) -> str:
        return classes(
            earned=row <= min(depth, depth_after),
            picked=depth < row <= depth_after,
            leaving=depth_after < row <= depth,
        )

    spares = range(ROWS + 1, max(depth, depth_after) + 1)
    content = (
        h("span.head", die(column), offer and h("b.offer", offer)),
        [h("span.tile", symbol_icon(Symbol(column, row)), cls=state(row)) for row in (1, 2, 3)],
        h("span.spares", [h("i", cls=state(row)) for row in spares]),
    )
    label = f"Symbol {column}, {FAMILIES[column]}: {min(depth, ROWS)} of {ROWS} rows"
    if depth > ROWS:
        label += f" and {depth - ROWS} spare"
    action = tap(TapColumn(column))
    if offer is None:
        return steady(
            h(
                "div.column",
                content,
                role="img",
                aria_label=label,
                data_do=action,
                data_key=f"column-{column}",
            )
        )
    label = f"{label}. Trade one {Markup(offer).striptags()}"
    return steady(button("column", action, content, aria_label=label, data_key=f"offer-{column}"))

"""The scoring table, with the combinations of a roll lit."""

from functools import cache, lru_cache

from snowday.core.dice import Dice
from snowday.draw.dice import dice
from snowday.draw.markup import Markup, classes, h, steady
from snowday.games.farkle.rules.scoring import Combination, Scoring

_EXAMPLES: tuple[Dice, ...] = (
    (1,),
    (5,),
    *((face,) * 3 for face in range(1, 7)),
    *((2,) * count for count in (4, 5, 6)),
    (1, 2, 3, 4, 5, 6),
    (2, 2, 3, 3, 4, 4),
    (2, 2, 2, 3, 3, 3),
    (2, 2, 2, 2, 3, 3),
)


@cache
def rows(scoring: Scoring) -> tuple[Combination, ...]:
    found = (c for example in _EXAMPLES for c in scoring.combinations(example) if c.dice == example)
    return tuple(found)


@lru_cache(maxsize=32)
def scoring_table(scoring: Scoring, rolled: Dice = (), picked: Dice = ()) -> Markup:
    held = {combination.name for combination in scoring.combinations(rolled)}
    kept = {combination.name for combination in scoring.split(picked) or ()}
    entries = [_row(row, row.name in held, row.name in kept) for row in rows(scoring)]
    return h("ul.card.scoring", entries, aria_label="Scoring table")


@cache
def _row(row: Combination, is_held: bool, is_kept: bool) -> Markup:
    what = dice(*row.dice) if len(row.dice) <= 3 else h("span", row.name.capitalize())
    state = h("span.unseen", "kept" if is_kept else "rolled") if is_held else None
    points = h("b", f"{row.points:,}")
    return steady(
        h("li", what, points, state, cls=classes(held=is_held, kept=is_kept), data_key=row.name)
    )

"""The scoring table, with the combinations of a roll lit."""

from functools import cache, lru_cache

from snowday.core.dice import Dice
from snowday.core.words import figure, psay, say
from snowday.draw.dice import dice
from snowday.draw.markup import Markup, classes, h, steady
from snowday.games.farkle.rules.scoring import Combination, Scoring

#: Those with too many dice to show.
_TITLES = {
    "four alike": say("Four alike"),
    "five alike": say("Five alike"),
    "six alike": say("Six alike"),
    "one to six": say("One to six"),
    "three pairs": say("Three pairs"),
    "two triples": say("Two triples"),
    "four and a pair": say("Four and a pair"),
}


@lru_cache(maxsize=32)
def scoring_table(scoring: Scoring, rolled: Dice = (), picked: Dice = ()) -> Markup:
    held = {combination.kind for combination in scoring.combinations(rolled)}
    kept = {combination.kind for combination in scoring.split(picked) or ()}
    entries = [_row(row, row.kind in held, row.kind in kept) for row in scoring.rows()]
    return h("ul.card.scoring", entries, aria_label=say("Scoring table"))


@cache
def _row(row: Combination, is_held: bool, is_kept: bool) -> Markup:
    what = dice(*row.dice) if len(row.dice) <= 3 else h("span", _TITLES[row.kind])
    state = (
        h("span.unseen", psay("dice", "kept") if is_kept else psay("dice", "rolled"))
        if is_held
        else None
    )
    points = h("b", figure(row.points))
    return steady(
        h("li", what, points, state, cls=classes(held=is_held, kept=is_kept), data_key=row.kind)
    )

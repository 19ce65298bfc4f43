"""The best play of one turn of Farkle, for any payoff. Points are counted in steps of 50."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter, mul
from typing import NamedTuple

from snowday.core.dice import handfuls, throws
from snowday.core.thinking import Thought
from snowday.games.farkle.rules.scoring import Scoring

STEP, DICE = 50, 6
#: No keep is worth more steps than this.
REACH = 60


class Throws(NamedTuple):
    """What so many dice can do, with throws that offer the same keeps taken together."""

    farkle: float
    chances: list[float]
    keeps: list[tuple[tuple[int, int], ...]]  # each is (steps, dice then left to roll)


_charted: dict[Scoring, list[Throws]] = {}


def chart(scoring: Scoring) -> Thought[list[Throws]]:
    """For 1 to 6 dice."""
    if scoring not in _charted:
        charted = []
        for count in range(1, DICE + 1):
            merged = defaultdict[tuple[tuple[int, int], ...], float](float)
            for dice, chance in throws(count):
                worths = ((scoring.worth(keep), len(keep)) for keep in handfuls(dice))
                keeps = {
                    (points // STEP, count - size or DICE) for points, size in worths if points
                }
                merged[tuple(sorted(keeps))] += chance
                yield
            charted.append(Throws(merged.pop(()), list(merged.values()), list(merged)))
        _charted[scoring] = charted
    return _charted[scoring]


def solve(
    scoring: Scoring,
    banked: Sequence[float],
    lost: float,
    opening: int = 0,
    must_stop: bool = False,
) -> Thought[list[list[float]]]:
    """The worth of rolling, by steps at risk and then by dice less one.

    `banked` is the worth of saving each number of steps, and beyond its end the turn is taken to
    stop. Nothing is saved below `opening`, and with `must_stop` the turn ends there.
    """
    charted = yield from chart(scoring)
    # A keep's worth stands at DICE * steps + dice - 1 in a flat list, which slices quickly. The
    # last place is named twice, since itemgetter gives a tuple only for two or more.
    pickers = [
        [
            itemgetter(*[DICE * steps + left - 1 for steps, left in (*keeps, keeps[-1])])
            for keeps in throw.keeps
        ]
        for throw in charted
    ]
    top = len(banked) - REACH
    kept = [value for value in banked for _ in range(DICE)]
    rolling = []
    for risked in reversed(range(top)):
        ahead = kept[DICE * risked : DICE * (risked + REACH + 1)]
        values = [
            throw.farkle * lost + sum(map(mul, throw.chances, [max(pick(ahead)) for pick in picks]))
            for throw, picks in zip(charted, pickers, strict=True)
        ]
        rolling.append(values)
        if risked < opening:
            kept[DICE * risked : DICE * (risked + 1)] = values
        elif not must_stop:
            kept[DICE * risked : DICE * (risked + 1)] = [max(banked[risked], v) for v in values]
        yield
    return rolling[::-1]

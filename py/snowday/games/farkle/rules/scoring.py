"""Which dice score, and how much."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from snowday.core.dice import Dice, handfuls, without

_OF_A_KIND = {4: "four alike", 5: "five alike", 6: "six alike"}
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


class Combination(NamedTuple):
    kind: str  # names its row of the table, and is never shown
    dice: Dice
    points: int


class Scoring(NamedTuple):
    """A scoring table. Dice given to its methods must be sorted."""

    classic: bool = False
    four_and_pair: bool = False

    def combinations(self, dice: Dice) -> tuple[Combination, ...]:
        """Every combination that these dice hold; none is a farkle."""
        return _combinations(self, dice)

    def rows(self) -> list[Combination]:
        """One example of each kind."""
        return [c for dice in _EXAMPLES for c in self.combinations(dice) if c.dice == dice]

    def split(self, dice: Dice) -> tuple[Combination, ...] | None:
        """The best way to make every die score, if there is one."""
        return _split(self, dice)

    def worth(self, dice: Dice) -> int:
        return _total(self.split(dice) or ())

    def best_keep(self, dice: Dice) -> Dice:
        return max(handfuls(dice), key=self.worth)


def _total(parts: tuple[Combination, ...]) -> int:
    return sum(part.points for part in parts)


@cache
def _combinations(scoring: Scoring, dice: Dice) -> tuple[Combination, ...]:
    alike = (c for face in sorted(set(dice)) for c in _alike(scoring, face, dice.count(face)))
    return (*alike, *_of_all_six(scoring, dice))


def _alike(scoring: Scoring, face: int, count: int) -> Iterator[Combination]:
    if face in (1, 5):
        yield Combination(f"a {face}", (face,), 100 if face == 1 else 50)
    if count >= 3:
        three_ones = 1000 if scoring.classic else 300
        yield Combination(f"three {face}s", (face,) * 3, three_ones if face == 1 else 100 * face)
    if not scoring.classic:
        for size in range(4, count + 1):
            yield Combination(_OF_A_KIND[size], (face,) * size, 1000 * (size - 3))


def _of_all_six(scoring: Scoring, dice: Dice) -> Iterator[Combination]:
    match sorted(dice.count(face) for face in set(dice)):
        case [2, 4] if scoring.four_and_pair:
            yield Combination("four and a pair", dice, 1500)
        case [1, 1, 1, 1, 1, 1] if not scoring.classic:
            yield Combination("one to six", dice, 1500)
        case [2, 2, 2] if not scoring.classic:
            yield Combination("three pairs", dice, 1500)
        case [3, 3] if not scoring.classic:
            yield Combination("two triples", dice, 2500)


@cache
def _split(scoring: Scoring, dice: Dice) -> tuple[Combination, ...] | None:
    if not dice:
        return ()
    splits = [
        (first, *rest)
        for first in reversed(scoring.combinations(dice))  # the larger wins a tie
        if (rest := _split(scoring, without(dice, first.dice) or ())) is not None
    ]
    return max(splits, key=_total, default=None)

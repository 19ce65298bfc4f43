"""Why a square cannot be marked, and why a player is stuck.

A cause is found by lifting one rule, and asking whether the move would then be legal.
"""

from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from snowday.games.flutter_by.rules.cards import each
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.turn import PETALS_A_ROUND, Situation


class WhyUnmarkable(Enum):
    """Says what keeps the dice off a square."""

    OTHER_NUMBER = auto()
    WILD = auto()  # the square takes the very number that a wild die must not stay
    WILTED = auto()
    AWAY_FROM_MARKED = auto()
    AWAY_FROM_FIRST = auto()
    COSTS_A_PETAL = auto()
    STRANDS_THE_OTHERS = auto()


class WhyStuck(Enum):
    """Says why the dice allow no turn."""

    WILD = auto()
    WILTED = auto()
    NO_FIRST_MARK = auto()
    NO_SQUARE = auto()
    NO_PAIR = auto()
    TOO_FEW_SQUARES = auto()


class Stuck(NamedTuple):
    cause: WhyStuck
    faces: tuple[int, ...]  # of the dice that it is about
    needs_petals: bool  # whether more of them would have saved the turn


def why_unmarkable(draft: Draft, square: int) -> WhyUnmarkable:
    """Finds what keeps the dice off a square. It must be one that no die can take next."""
    situation, butterfly = draft.situation, draft.butterfly
    unmarked = set(range(len(situation.dice))) - {mark.die for mark in draft.marks}
    suited = [die for die in draft.left if draft.fits(die) >> square & 1]
    if not suited:
        wanted = butterfly.value_at(square)
        if butterfly.empty >> square & 1 and wanted in [situation.dice[die] for die in unmarked]:
            if wanted == situation.wilted:
                return WhyUnmarkable.WILTED
            if wanted == situation.wild:
                return WhyUnmarkable.WILD
        return WhyUnmarkable.OTHER_NUMBER
    if not draft.marks and not butterfly.frontier >> square & 1:
        return WhyUnmarkable.AWAY_FROM_MARKED
    rich = draft._replace(situation=_with_petals(situation), petals=PETALS_A_ROUND - draft.spent)
    if any(rich.values_for(die, square) for die in suited):
        return WhyUnmarkable.COSTS_A_PETAL
    beside_first = butterfly.card.neighbours[draft.marks[0].square] if draft.marks else 0
    if len(draft.marks) == 1 and not draft.skips and not beside_first >> square & 1:
        return WhyUnmarkable.AWAY_FROM_FIRST
    return WhyUnmarkable.STRANDS_THE_OTHERS


def why_stuck(situation: Situation) -> Stuck:
    """Finds why a player is stuck. The dice must allow no turn."""
    draft, dice = Draft.start(situation), situation.dice
    needs_petals = _completes(_with_petals(situation))
    best = situation if needs_petals else _with_petals(situation)
    if situation.wilted in dice and _completes(best._replace(wilted=0)):
        return Stuck(WhyStuck.WILTED, (situation.wilted,), needs_petals)
    if situation.wild in dice and _completes(best._replace(wild=0)):
        return Stuck(WhyStuck.WILD, (situation.wild,), needs_petals)
    both = situation.wild == situation.wilted and situation.wild in dice
    if both and _completes(best._replace(wild=0, wilted=0)):
        return Stuck(WhyStuck.WILTED, (situation.wilted,), needs_petals)
    live = [die for die in draft.left if dice[die] != situation.wilted]
    if not any(draft.fits(die) & situation.butterfly.frontier for die in live):
        return Stuck(WhyStuck.NO_FIRST_MARK, dice, needs_petals)
    homeless = [dice[die] for die in live if not draft.fits(die)]
    if len(homeless) > situation.passing:
        faces = tuple(sorted(set(homeless)))
        has_a_square = situation.butterfly.holding[situation.wild] & situation.butterfly.empty
        if situation.wild in faces and has_a_square:
            return Stuck(WhyStuck.WILD, (situation.wild,), needs_petals)
        return Stuck(WhyStuck.NO_SQUARE, faces, needs_petals)
    if len(live) + situation.passing >= len(dice) and not _fit_side_by_side(draft):
        return Stuck(WhyStuck.NO_PAIR, dice, needs_petals)
    return Stuck(WhyStuck.TOO_FEW_SQUARES, dice, needs_petals)


def _with_petals(situation: Situation) -> Situation:
    return situation._replace(petals=PETALS_A_ROUND)


def _completes(situation: Situation) -> bool:
    return Draft.start(situation).completes()


def _fit_side_by_side(draft: Draft) -> bool:
    butterfly = draft.butterfly
    return any(
        draft.fits(second) & butterfly.card.neighbours[square]
        for first, second in permutations(draft.left, 2)
        for square in each(draft.fits(first) & butterfly.frontier)
    )

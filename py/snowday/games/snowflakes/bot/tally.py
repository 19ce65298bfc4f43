"""A sheet boiled down to a few numbers, and all that three dice can make of it."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from snowday.core.dice import Dice
from snowday.core.notation import write
from snowday.core.position import with_item
from snowday.games.snowflakes.rules import steps
from snowday.games.snowflakes.rules.sections import CENTRE, PATTERNS, RINGS, SEGMENTS, Section
from snowday.games.snowflakes.rules.sheet import Sheet

FULL = 0b111111


class Tally(NamedTuple):
    rings: tuple[int, ...]  # a bit for each ticked segment
    centre: bool
    columns: tuple[int, ...]

    @classmethod
    def of(cls, sheet: Sheet) -> "Tally":
        rings = (sum(1 << s - 1 for s in SEGMENTS if (ring, s) in sheet.ticked) for ring in RINGS)
        return cls(tuple(rings), CENTRE in sheet.ticked, sheet.columns)

    def ticking(self, place: int, segments: int) -> "Tally":
        rings, centre, columns = self
        return Tally(with_item(rings, place, rings[place] | segments), centre, columns)

    def with_centre(self) -> "Tally":
        return Tally(self.rings, True, self.columns)

    def adding(self, column: int, dice: int) -> "Tally":
        rings, centre, columns = self
        return Tally(rings, centre, with_item(columns, column - 1, columns[column - 1] + dice))


#: The answers to a placement's steps, by what they lead to.
Ends = dict[Tally, tuple[str, ...]]


def placed(tally: Tally, dice: Dice) -> tuple[Tally, tuple[steps.Step, ...]]:
    centre, added, pending = _effect(tally.centre, dice)
    columns = tuple([a + b for a, b in zip(tally.columns, added, strict=True)])
    return Tally(tally.rings, centre, columns), pending


def answered(tally: Tally, pending: tuple[steps.Step, ...]) -> Ends:
    ends: Ends = {tally: ()}
    for step in pending:
        ends = {
            after: (*moves, move)
            for now, moves in ends.items()
            for after, move in _answers(now, step)
        }
    return ends


@cache
def sections(place: int, segments: int) -> str:
    return write(*(Section(RINGS[place], s) for s in SEGMENTS if segments >> s - 1 & 1))


@cache
def best_pattern(ticked: int, die: int) -> int:
    """Picks the segments that gain most now, and then leave most to gain. Die 1 is wild."""
    return max(_patterns(die), key=lambda pattern: potential(ticked | pattern))


@cache
def potential(ticked: int) -> tuple[int, int]:
    """Gives how many sections are ticked, and how many more the best 2, 3 and 4 would each add."""
    gains = (
        max((pattern & ~ticked).bit_count() for pattern in _patterns(die)) for die in (2, 3, 4)
    )
    return ticked.bit_count(), sum(gains)


def _answers(tally: Tally, step: steps.Step) -> Iterator[tuple[Tally, str]]:
    if step.ring:
        yield _tick(tally, step.ring - RINGS[0], step.pattern)
        return
    if step.may_upgrade:
        yield tally.adding(1, 1), "upgrade"
    open_ = [place for place, ticked in enumerate(tally.rings) if ticked != FULL]
    yield from (_tick(tally, place, 1) for place in open_)
    if not tally.centre or not open_:
        yield tally.with_centre(), "tick c"


def _tick(tally: Tally, place: int, die: int) -> tuple[Tally, str]:
    segments = best_pattern(tally.rings[place], die)
    return tally.ticking(place, segments), _tick_move(place, segments)


@cache
def _tick_move(place: int, segments: int) -> str:
    return write("tick", sections(place, segments))


@cache
def _patterns(die: int) -> list[int]:
    if die == 1:
        return [1 << n for n in range(len(SEGMENTS))]
    groups, picks = PATTERNS[die]
    return [
        sum(1 << s - 1 for group in chosen for s in group) for chosen in combinations(groups, picks)
    ]


@cache
def _effect(centre: bool, dice: Dice) -> tuple[bool, tuple[int, ...], tuple[steps.Step, ...]]:
    sheet, pending = steps.place(Sheet(frozenset([CENTRE] * centre)), *dice)
    return CENTRE in sheet.ticked, sheet.columns, pending

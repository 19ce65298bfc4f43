"""What the computer sees of a butterfly and its flower: a few counts, for a network to weigh.

Squares are laid out here as on the card, with a gap after each row, so that shifting a set of
squares gives its neighbours.
"""

from functools import cache
from typing import NamedTuple

from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import Card, Squares, each
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, Level

Counts = tuple[int, ...]
_MOST_NEEDED, _MOST_LONELY, _MOST_JOINS = 10, 8, 24


class Layout:
    def __init__(self, card: Card) -> None:
        self.stride = len(card.rows[0]) + 1
        self.bits = [1 << spot.row * self.stride + spot.column for spot in card.spots]
        self.squares = {bit: square for square, bit in enumerate(self.bits)}
        self.everywhere = sum(self.bits)
        self.twins = {bit: self.laid_out(card.twins[n]) for n, bit in enumerate(self.bits)}
        groups = set(self.twins.values())
        #: One square of each group with one square, with two, and with more.
        self.leaders = [
            sum(group & -group for group in groups if min(group.bit_count(), 3) == size)
            for size in (1, 2, 3)
        ]

    def laid_out(self, squares: Squares) -> int:
        return sum([self.bits[square] for square in each(squares)])

    def wants(self, butterfly: Butterfly) -> tuple[int, ...]:
        """By value, the empty squares that wait for it. At 0, those that take any."""
        return tuple([self.laid_out(held & butterfly.empty) for held in butterfly.holding])

    def beside(self, bits: int) -> int:
        return bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride


@cache
def layout_of(card: Card) -> Layout:
    return Layout(card)


class NextFlower(NamedTuple):
    """The flower, as it will stand at the next roll."""

    wild: int
    petals: int
    wilted: int
    tokens: int  # one more than can be held, where there are none
    wait: int  # rounds until the token after that

    @classmethod
    def in_round(
        cls, round_: int, level: Level, wild: int, petals: int, crossed: int, tokens: int
    ) -> "NextFlower":
        wait = next((n for n in (1, 2, 3) if level.brings_token(round_ + n)), 0)
        tokens = min(tokens, MOST_TOKENS) if level.tokens else MOST_TOKENS + 1
        return cls(wild, petals - crossed, crossed * level.wilting, tokens, wait)


def sizes(sides: int) -> Counts:
    """Of each of the counts that `count` gives."""
    values = sides - 1
    pairs = values * (values + 1) // 2 + 1
    shape = 57, 2, 5, 15, _MOST_LONELY + 1, _MOST_JOINS + 1, values + 1, pairs, pairs
    wilting = (*[_MOST_NEEDED + 2] * 3, MOST_TOKENS + 2, 4) if sides == 8 else ()
    return *[_MOST_NEEDED + 1] * values, 9, *shape, *wilting


def count(layout: Layout, wants: tuple[int, ...], sides: int, flower: NextFlower) -> Counts:
    stride, free, empty = layout.stride, wants[0], sum(wants)
    frontier = empty & layout.beside(layout.everywhere ^ empty) or empty
    wanted = [wants[value] for value in range(1, sides + 1) if value != flower.wild]
    needs = sorted([min(bits.bit_count(), _MOST_NEEDED) for bits in wanted])
    live = [bits for bits in wanted if bits and bits != wants[flower.wilted]]
    # How many of the pairs of numbers could be a turn's first two marks, with and without
    # opening a new group.
    beside = [
        b << 1 | b >> 1 | b << stride | b >> stride for b in [bits & frontier for bits in live]
    ]
    pairs = sum(
        [
            1
            for n, a in enumerate(live)
            for m in range(n + 1)
            if beside[n] & live[m] or beside[m] & a
        ]
    )
    with_free = pairs
    if free:
        near_free = layout.beside(free & frontier) | layout.beside(free) & frontier
        reached = sum([1 for bits in live if bits & near_free])
        every = len(wanted) * (len(wanted) + 1) // 2
        with_free = every if near_free & free else min(every, pairs + reached * (len(wanted) - 2))
    small, medium, large = layout.leaders
    counts = (
        *needs,
        flower.petals,
        empty.bit_count(),
        (free & small).bit_count(),
        (free & medium).bit_count(),
        (free & large).bit_count(),
        min((empty & ~layout.beside(empty)).bit_count(), _MOST_LONELY),
        min((empty & empty >> 1).bit_count() + (empty & empty >> stride).bit_count(), _MOST_JOINS),
        len(wanted) if free & frontier else sum([1 for bits in live if bits & frontier]),
        pairs,
        with_free,
    )
    if sides == 6:
        return counts
    # The wilted number, and those that the next two petals would wilt.
    coming = [_need_of(wants, flower, flower.wilted + n) for n in range(3)]
    return *counts, *coming, flower.tokens, flower.wait


def _need_of(wants: tuple[int, ...], flower: NextFlower, value: int) -> int:
    if value == flower.wild:
        return _MOST_NEEDED + 1
    return min(wants[value].bit_count(), _MOST_NEEDED) if 0 < value < len(wants) else 0

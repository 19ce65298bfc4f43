"""What the computer sees of a butterfly and its flower: some counts, for networks to weigh.

No count is of any one card. Squares are laid out here as on the card, with a gap after each row, so
that shifting a set of squares gives its neighbours.
"""

from functools import cache
from typing import NamedTuple

from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import Card, Squares, each
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, Level
from snowday.games.flutter_by.rules.position import DICE

Counts = tuple[int, ...]
MOST_NEEDED = 7
#: The sizes of the counts that follow the needs: petals, and groups of one, two and more squares
#: that have no number.
SUPPLY_SIZES = 9, 2, 5, 15
#: The sizes of the counts from `phases`, which follow the supplies.
PHASE_SIZES = DICE, DICE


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
        #: The dark squares, as on a chessboard. Any two neighbours are one dark and one light.
        self.dark = sum(
            bit for bit, (x, y, _) in zip(self.bits, card.spots, strict=True) if x + y & 1
        )
        #: The squares with a twin to their right, and those with a twin below them.
        self.twinned = [sum(group & group >> way for group in groups) for way in (1, self.stride)]

    def laid_out(self, squares: Squares) -> int:
        return sum([self.bits[square] for square in each(squares)])

    def wants(self, butterfly: Butterfly) -> tuple[int, ...]:
        """Gives the empty squares that wait for each value. At index 0 are those that take any."""
        return tuple([self.laid_out(held & butterfly.empty) for held in butterfly.holding])

    def beside(self, bits: int) -> int:
        return bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride

    def joins(self, bits: int) -> int:
        return (bits & bits >> 1).bit_count() + (bits & bits >> self.stride).bit_count()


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


@cache
def sizes(sides: int) -> Counts:
    """Gives how many values each count from `count` can take. A larger count is cut down."""
    values = sides - 1
    pairs = values * (values + 1) // 2 + 1
    needs, next_roll = [MOST_NEEDED + 1] * values, (values + 1, pairs, pairs)
    of_values, shape = (*[6] * values, values + 1, 7), (57, 9, 25, 13, 20, 7, 15, 4, 16, 9, 12, 13)
    wilting = (*[MOST_NEEDED + 1] * 3, MOST_TOKENS + 2, 4) if sides == 8 else ()
    return *needs, *SUPPLY_SIZES, *PHASE_SIZES, *next_roll, *of_values, *shape, *wilting


def count(layout: Layout, wants: tuple[int, ...], sides: int, flower: NextFlower) -> Counts:
    free, empty = wants[0], sum(wants)
    joined = empty & layout.beside(empty)
    wanted = [wants[value] for value in range(1, sides + 1) if value != flower.wild]
    groups = [(free & leaders).bit_count() for leaders in layout.leaders]
    counts = [
        *sorted([bits.bit_count() for bits in wanted]),
        flower.petals,
        *groups,
        *phases(empty.bit_count(), flower.petals),
        *_first_two_marks(layout, wanted, wants[flower.wilted], free, empty),
        *sorted([(bits & joined).bit_count() for bits in wanted]),
        len([bits for bits in wanted if bits & ~joined]),
        sum([layout.joins(bits) for bits in wanted if bits & bits - 1]),
        *_shape(layout, empty, joined),
        sum(groups),
        *_free_shape(layout, free, empty, joined),
    ]
    if sides == 8:  # the wilted number, and those that the next two petals would wilt
        counts += [_need_of(wants, flower, flower.wilted + n) for n in range(3)]
        counts += flower.tokens, flower.wait
    return tuple(
        [n if n < size else size - 1 for n, size in zip(counts, sizes(sides), strict=True)]
    )


def phases(empty: int, petals: int) -> Counts:
    """Counts what is left for the last turn, without and with petals: its spare dice are free."""
    return empty % DICE, (empty + petals) % DICE


def _first_two_marks(
    layout: Layout, wanted: list[int], wilted: int, free: int, empty: int
) -> Counts:
    """Counts the numbers that could be a turn's first mark, and the pairs for its first two.

    The pairs are counted twice: without a new group, and with one.
    """
    frontier = empty & layout.beside(layout.everywhere ^ empty) or empty
    live = [bits for bits in wanted if bits and bits != wilted]
    beside = [layout.beside(bits & frontier) for bits in live]
    pairs = with_free = len(
        [
            n
            for n, a in enumerate(live)
            for m in range(n + 1)
            if beside[n] & live[m] or beside[m] & a
        ]
    )
    if free:
        near_free = layout.beside(free & frontier) | layout.beside(free) & frontier
        reached = len([bits for bits in live if bits & near_free])
        every = len(wanted) * (len(wanted) + 1) // 2
        with_free = every if near_free & free else pairs + reached * (len(wanted) - 2)
    return len(wanted) if free & frontier else len(beside) - beside.count(0), pairs, with_free


def _shape(layout: Layout, empty: int, joined: int) -> Counts:
    """Counts how the empty squares lie, since every turn needs two that are side by side."""
    left, right = empty << 1, empty >> 1
    up, down = empty << layout.stride, empty >> layout.stride
    hubs = empty & (left & right | up & down | (left | right) & (up | down))  # with two neighbours
    dominoes = joined & ~hubs & ~layout.beside(hubs)
    return (
        empty.bit_count(),
        (empty ^ joined).bit_count(),
        layout.joins(empty),
        min((joined & layout.dark).bit_count(), (joined & ~layout.dark).bit_count()),
        hubs.bit_count(),
        dominoes.bit_count() // 2,
    )


def _free_shape(layout: Layout, free: int, empty: int, joined: int) -> Counts:
    """Counts how the groups with no number lie. They are filled last, and had better touch."""
    near, (right, below) = layout.beside(free), layout.twinned
    between_twins = (free & right).bit_count() + (free & below).bit_count()
    return (
        (free & ~joined).bit_count(),
        (layout.joins(free) - between_twins + 1) // 2,
        between_twins,
        (near & empty & ~free).bit_count(),
        (free & ~near).bit_count(),
    )


def _need_of(wants: tuple[int, ...], flower: NextFlower, value: int) -> int:
    if value == flower.wild:
        return MOST_NEEDED
    return min(wants[value].bit_count(), MOST_NEEDED - 1) if 0 < value < len(wants) else 0

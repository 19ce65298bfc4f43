"""A card with marks on it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from snowday.games.flutter_by.rules.cards import Card, Squares

MOST_SIDES = 8


class Butterfly(NamedTuple):
    card: Card
    origin: int  # the seat it started at, which tells butterflies apart once they fly
    #: The squares whose group holds each value, marked or not. At 0 are those with no value yet.
    holding: tuple[Squares, ...]
    marked: Squares = 0
    touching: Squares = 0  # the squares beside a marked one

    @classmethod
    def blank(cls, card: Card, origin: int = 0) -> "Butterfly":
        return cls(card, origin, (card.everywhere, *[0] * MOST_SIDES))

    @property
    def empty(self) -> Squares:
        return self.card.everywhere ^ self.marked

    @property
    def is_finished(self) -> bool:
        return self.marked == self.card.everywhere

    @property
    def frontier(self) -> Squares:
        """Gives the squares where a turn's first mark may go."""
        return self.touching & ~self.marked if self.marked else self.card.everywhere

    def value_at(self, square: int) -> int:
        """Gives the value of a square's group, or 0 if it has none yet."""
        value = 0
        while not self.holding[value] >> square & 1:
            value += 1
        return value

    def lines_finished_by(self, squares: Collection[int]) -> list[tuple[int, ...]]:
        """Lists the rows and columns that are full, and that hold one of these squares."""
        return [
            line
            for line in self.card.lines
            if any(n in squares for n in line) and all(self.marked >> n & 1 for n in line)
        ]

    def digits_of(self, line: Iterable[int]) -> str:
        return "".join([str(self.value_at(square)) for square in line])

    def mark(self, square: int, value: int) -> "Butterfly":
        card, origin, holding, marked, touching = self
        if holding[0] >> square & 1:
            moved = list(holding)
            moved[0] ^= card.twins[square]
            moved[value] |= card.twins[square]
            holding = tuple(moved)
        marked |= 1 << square
        return Butterfly(card, origin, holding, marked, touching | card.neighbours[square])

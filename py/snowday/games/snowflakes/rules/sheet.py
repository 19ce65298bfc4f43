"""One player's sheet, and every way of writing on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from snowday.core.dice import Dice, without
from snowday.core.errors import IllegalMove, require
from snowday.core.position import changed
from snowday.games.snowflakes.rules.sections import (
    CENTRE,
    SECTIONS,
    Section,
    in_ring,
    in_segment,
)

COLUMNS = (1, 2, 3, 4, 5, 6)
ROWS = 3
SPARE_ROW = ROWS + 1
MOST_EXTRA_DICE = 3


class Symbol(NamedTuple):
    column: int
    row: int


#: (ring, its symbol) pairs.
Drawing = tuple[tuple[int, Symbol], ...]


class Reach(NamedTuple):
    """Where an extra die may tick, and how many sections at most."""

    sections: tuple[Section, ...]
    most: int
    description: str


def reach_of(die: int, use: str) -> Reach:
    """`use` is "ring" or "segment"."""
    if use == "segment":
        return Reach(in_segment(die), 3, f"up to three sections of segment {die}")
    if die == 1:
        return Reach(SECTIONS, 1, "any one section")
    return Reach(in_ring(die), 3, f"up to three sections of ring {die}")


@dataclass(frozen=True)
class Sheet:
    ticked: frozenset[Section] = frozenset()
    columns: tuple[int, ...] = (0,) * len(COLUMNS)
    extra_dice: int = 0
    held: Dice = ()
    drawing: Drawing = ()

    def dice_in(self, column: int) -> int:
        return self.columns[column - 1]

    def depth(self, column: int) -> int:
        """How many rows of a column are ticked, counting each spare die as one."""
        return self.dice_in(column) + (column == 1)  # column 1's first row is free

    def ticks_in(self, ring: int) -> int:
        return sum(section.ring == ring for section in self.ticked)

    def dice_drawn(self, column: int) -> int:
        return sum(symbol.row for _, symbol in self.drawing if symbol.column == column)

    @property
    def centre_symbol(self) -> Symbol | None:
        return Symbol(1, min(self.depth(1), ROWS)) if CENTRE in self.ticked else None

    @property
    def tradeable(self) -> tuple[int, ...]:
        """The columns whose last die lies in the grid's deepest occupied row."""
        rows = {c: min(self.depth(c), SPARE_ROW) for c in COLUMNS if self.dice_in(c)}
        deepest = max(rows.values(), default=0)
        return tuple(column for column, row in rows.items() if row == deepest)

    def tick(self, sections: Iterable[Section]) -> "Sheet":
        return replace(self, ticked=self.ticked.union(sections))

    def add_dice(self, column: int, count: int = 1) -> "Sheet":
        total = self.dice_in(column) + count
        return replace(self, columns=changed(self.columns, column - 1, total))

    def buy_die(self) -> "Sheet":
        require(self.extra_dice < MOST_EXTRA_DICE, "You can have only three extra dice.")
        return replace(self, extra_dice=self.extra_dice + 1)

    def spend_on_symbol(self, die: int) -> "Sheet":
        return self._spend(die).add_dice(die, 2)

    def spend_on_sections(self, die: int, use: str, sections: frozenset[Section]) -> "Sheet":
        spent, reach = self._spend(die), reach_of(die, use)
        fits = 1 <= len(sections) <= reach.most and sections.issubset(reach.sections)
        require(fits, f"That die ticks {reach.description}.")
        return spent.tick(sections)

    def trade(self, column: int, section: Section) -> "Sheet":
        require(self.dice_in(column), f"There is no {column} in your symbols to trade.")
        require(column in self.tradeable, "Trade from the lowest row of your symbols first.")
        require(section not in self.ticked, "That section is ticked already.")
        return self.add_dice(column, -1).tick([section])

    def draw(self, ring: int, symbol: Symbol) -> "Sheet":
        require(ring not in dict(self.drawing), f"Ring {ring} has its symbol already.")
        require(self.ticks_in(ring), f"Ring {ring} has no ticked section to draw in.")
        left = self.dice_in(symbol.column) - self.dice_drawn(symbol.column)
        require(symbol.row <= left, f"You have too few {symbol.column}s left for that symbol.")
        return replace(self, drawing=(*self.drawing, (ring, symbol)))

    def _spend(self, die: int) -> "Sheet":
        held = without(self.held, [die])
        if held is None:
            raise IllegalMove(f"You have no extra {die} to spend.")
        return replace(self, held=held)

"""One player's sheet, and every way of writing on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from snowday.core.dice import Dice, without
from snowday.core.errors import IllegalMove, require
from snowday.core.frozen import replace
from snowday.core.position import with_item
from snowday.core.words import say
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
_IN_RING = {r: frozenset(s for s in SECTIONS if s.ring == r) for r in range(1, 7)}


class Symbol(NamedTuple):
    column: int
    row: int


#: (ring, its symbol) pairs.
Drawing = tuple[tuple[int, Symbol], ...]


class Reach(NamedTuple):
    """Says where an extra die may tick, and how many sections at most."""

    sections: tuple[Section, ...]
    most: int


def reach_of(die: int, use: str) -> Reach:
    """Gives the reach of an extra die. `use` must be "ring" or "segment"."""
    if use == "segment":
        return Reach(in_segment(die), 3)
    if die == 1:
        return Reach(SECTIONS, 1)
    return Reach(in_ring(die), 3)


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
        """Counts the ticked rows of a column, with each spare die as one."""
        return self.dice_in(column) + (column == 1)  # column 1's first row is free

    def ticks_in(self, ring: int) -> int:
        return len(self.ticked & _IN_RING[ring])

    def dice_drawn(self, column: int) -> int:
        return sum([symbol.row for _, symbol in self.drawing if symbol.column == column])

    @property
    def centre_symbol(self) -> Symbol | None:
        return Symbol(1, min(self.depth(1), ROWS)) if CENTRE in self.ticked else None

    @property
    def symbols(self) -> dict[int, Symbol]:
        """Gives each symbol that is on the sheet, by ring. The centre is ring 1."""
        centre = self.centre_symbol
        return dict(self.drawing) | ({1: centre} if centre else {})

    @property
    def tradeable(self) -> tuple[int, ...]:
        """Lists the columns whose last die lies in the grid's deepest occupied row."""
        rows = {c: min(self.depth(c), SPARE_ROW) for c in COLUMNS if self.dice_in(c)}
        deepest = max(rows.values(), default=0)
        return tuple(column for column, row in rows.items() if row == deepest)

    def tick(self, sections: Iterable[Section]) -> "Sheet":
        return replace(self, ticked=self.ticked.union(sections))

    def add_dice(self, column: int, count: int = 1) -> "Sheet":
        total = self.dice_in(column) + count
        return replace(self, columns=with_item(self.columns, column - 1, total))

    def buy_die(self) -> "Sheet":
        require(self.extra_dice < MOST_EXTRA_DICE, say("You can have only three extra dice."))
        return replace(self, extra_dice=self.extra_dice + 1)

    def spend_on_symbol(self, die: int) -> "Sheet":
        return self._spend(die).add_dice(die, 2)

    def spend_on_sections(self, die: int, use: str, sections: frozenset[Section]) -> "Sheet":
        spent, reach = self._spend(die), reach_of(die, use)
        fits = 1 <= len(sections) <= reach.most and sections.issubset(reach.sections)
        require(fits, say("Used like this, the die cannot tick those sections."))
        return spent.tick(sections)

    def trade(self, column: int, section: Section) -> "Sheet":
        require(self.dice_in(column), say("You have no symbol {face} to trade.", face=column))
        require(column in self.tradeable, say("Trade from your richest symbols first."))
        require(section not in self.ticked, say("That section is ticked already."))
        return self.add_dice(column, -1).tick([section])

    def draw(self, ring: int, symbol: Symbol) -> "Sheet":
        require(
            ring not in dict(self.drawing), say("Ring {ring} has its symbol already.", ring=ring)
        )
        require(
            self.ticks_in(ring), say("Ring {ring} has no ticked section to draw in.", ring=ring)
        )
        left = self.dice_in(symbol.column) - self.dice_drawn(symbol.column)
        require(symbol.row <= left, say("You have too few dice left for that symbol."))
        return replace(self, drawing=(*self.drawing, (ring, symbol)))

    def _spend(self, die: int) -> "Sheet":
        held = without(self.held, [die])
        if held is None:
            raise IllegalMove(say("You have no extra {face} to spend.", face=die))
        return replace(self, held=held)

"""The ribbon above a table: what Redo can put back, or else what the game is played for."""

from snowday.app.parts.occasion import Occasion
from snowday.core.words import nsay
from snowday.draw.controls import icon
from snowday.draw.markup import Child, h
from snowday.table import redo
from snowday.table.table import Table


class Ribbon:
    def __init__(self, occasion: Occasion) -> None:
        self._occasion = occasion
        #: A position and what lay ahead of it, and how many turns Redo put back from there.
        self._counted: tuple[object, int] = None, 0

    def contents(self, table: Table) -> Child:
        if table.ahead and (count := self._turns_ahead(table)):
            news = nsay("Redo can put back {count} turn", "Redo can put back {count} turns", count)
            return icon("redo"), h("span", news)
        return self._occasion.ribbon()

    def _turns_ahead(self, table: Table) -> int:
        """Counts the turns that Redo can put back.

        It plays them to find out, which is too slow for every tap, so the count is cached.
        """
        if (state := (table.position, table.ahead)) != self._counted[0]:
            self._counted = state, redo.turns_put_back(table)
        return self._counted[1]

"""Long work, done a slice at a time between the page's frames."""

from collections.abc import Sequence
from time import perf_counter
from typing import Generic, TypeVar

from snowday.app.actions import Update, common
from snowday.app.context import Context
from snowday.core import tables
from snowday.core.thinking import Thought
from snowday.core.words import say

T = TypeVar("T")

_SLICE = 0.02  # seconds


class Work(Generic[T]):
    def __init__(self, context: Context, thought: Thought[T], needs: Sequence[str] = ()) -> None:
        """It starts once the tables that it `needs` have been fetched."""
        self._context, self._thought = context, thought
        self.result: T | None = None
        self.has_failed = False
        missing = [name for name in needs if not tables.is_at_hand(name)]
        self._awaited = len(missing)
        for name in missing:
            context.host.load_table(name, self._loaded)

    @property
    def can_advance(self) -> bool:
        return self.result is None and not self._awaited and not self.has_failed

    def advance(self) -> None:
        end = perf_counter() + _SLICE
        try:
            while self.can_advance and perf_counter() < end:
                next(self._thought)
        except StopIteration as stop:
            self.result = stop.value

    def _loaded(self, has_worked: bool) -> None:
        self._awaited -= 1
        if not has_worked:
            self.has_failed = True
            problem = say("The computer’s notes on this game did not load. Check your connection.")
            self._context.warn(problem, (say("Reload"), common(Update())))

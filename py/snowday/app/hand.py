"""What the player at the table has begun and not yet played: a choice, or a real roll."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from snowday.app.table import Table
from snowday.core.dice import Dice
from snowday.core.notation import is_roll, write

_CHOICES_REMEMBERED, _LONGEST_TRAIL = 50, 300


class Hand:
    """Turns taps into the table's moves. Its methods raise IllegalMove to refuse one."""

    def __init__(self, table: Table) -> None:
        self._table = table
        #: The half-made choice is the last; Undo steps back through the others.
        self._choices: deque[object] = deque([None], _CHOICES_REMEMBERED)
        self.typed: Dice = ()
        #: Whether the last move left something to look at, such as a finished picture.
        self.is_admiring = False
        #: The actions that have led to the choice, if they alone would lead there again.
        self.trail: list[str] | None = []

    @property
    def choice(self) -> object:
        return self._choices[-1]

    @property
    def can_undo(self) -> bool:
        return bool(self.typed) or len(self._choices) > 1 or self._table.can_undo

    def retrace(self, trail: Sequence[object]) -> None:
        """Make a choice again, after a reload. It stops short of anything that would be a move."""
        table = self._table
        count, sides = table.position.awaits or (0, 0)
        # The trail comes from storage, and may be from a release whose taps were other ones.
        with suppress(Exception):
            for action in trail:
                match str(action).split():
                    case ["tap", *words] if not table.view.tap(
                        table.position, self.choice, words
                    ).moves:
                        self.tap(words)
                    case ["type", face] if len(self.typed) + 1 < count and 1 <= int(face) <= sides:
                        self.type(int(face))
                    case ["undo"] if self.typed or len(self._choices) > 1:
                        self.undo()
                    case _:
                        return

    def tap(self, words: Sequence[str]) -> None:
        view = self._table.view
        reply = view.tap(self._table.position, self.choice, words)
        self._note("tap", *words)
        if reply.moves:
            self.play(reply.moves, reply.then_roll, reply.choice)
        elif not view.is_a_step(self.choice, reply.choice):
            self._choices[-1] = reply.choice
        elif reply.choice != self.choice:
            self._choices.append(reply.choice)
        self.is_admiring = bool(reply.moves) and reply.choice is not None

    def type(self, face: int) -> None:
        if awaited := self._table.position.awaits:
            self._note("type", face)
            self.typed += (face,)
            if len(self.typed) == awaited[0]:
                self.play([write("roll", *self.typed)])

    def play(self, moves: Sequence[str], then_roll: bool = False, choice: object = None) -> None:
        self._table.play(moves)
        if then_roll:
            self._table.roll()
        self._begin(choice)

    def undo(self) -> None:
        table = self._table
        self._note("undo")
        if self.typed:
            self.typed = self.typed[:-1]
        elif len(self._choices) > 1:
            self._choices.pop()
        elif table.can_undo:
            undone = table.position
            first, *_ = table.undo()
            self._begin(table.view.choice_after_undo(table.position, undone))
            if is_roll(first):  # so that one slip does not mean tapping in every die again
                self.typed = tuple(map(int, first.split()[1:-1]))
                self.trail = [write("type", face) for face in self.typed]

    def _begin(self, choice: object) -> None:
        self._choices = deque([choice], _CHOICES_REMEMBERED)
        self.typed, self.is_admiring = (), False
        self.trail = [] if choice is None else None

    def _note(self, *words: object) -> None:
        if self.trail is not None:
            self.trail = [*self.trail, write(*words)] if len(self.trail) < _LONGEST_TRAIL else None

"""What makes one race look and sound unlike another: its scenery and its words."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from snowday.core.dice import Dice
from snowday.draw.controls import plural
from snowday.draw.markup import NOTHING, Child, Markup
from snowday.games.race.rules import Race, Turn
from snowday.games.view import Moment

R = TypeVar("R", bound=Race)


class Theme(ABC, Generic[R]):
    @abstractmethod
    def scenery(self, moment: Moment[R], picked: Dice) -> Child: ...

    @abstractmethod
    def outcome(self, position: R, turn: Turn) -> Child:
        """What an ended turn came to, to follow the player's name."""

    def sprites(self) -> Markup:
        return NOTHING

    def goal(self, position: R) -> str:
        return f"{'Race' if position.has_last_round else 'First'} to {position.target:,}"

    def achievement(self, position: R, seat: int) -> str:
        return plural(position.totals[seat], "point")

    def pad_entry(self, turn: Turn) -> Child:
        return f"{turn.points:,}" if turn.points else "–"

    def invitation(self, position: R) -> str | None:
        """To roll the app's dice, where the usual words will not do."""
        return None

    def lying(self, moment: Moment[R]) -> Child:
        """What lies in the tray between turns, where it is not the last turn's dice."""
        return None

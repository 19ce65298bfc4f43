"""The rules of Going to the North Pole, as docs/rules/santa.md gives them."""

from snowday.core.dice import Dice
from snowday.core.errors import require
from snowday.games.race.rules import ThreeRolls


class NorthPole(ThreeRolls):
    DICE = 3
    MOST_POINTS = 18

    @property
    def counting(self) -> Dice:
        return self.kept + self.rolled

    @property
    def points(self) -> int:
        return sum(self.counting)

    def _keeping(self, dice: Dice) -> Dice:
        highest = max(self.rolled)
        require(highest in dice, f"You must keep your highest die, the {highest}.")
        return self.kept + dice

    def _is_last_roll(self) -> bool:
        return len(self.rolled) == 1


RULES = NorthPole

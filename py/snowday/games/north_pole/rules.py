"""The rules of Going to the North Pole, as docs/rules/santa.md gives them."""

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove
from snowday.core.words import say
from snowday.games.race.rules import ThreeRolls


class NorthPole(ThreeRolls):
    DICE = 3
    LEAST_POINTS, MOST_POINTS = 3, 18

    @property
    def counting(self) -> Dice:
        return self.kept + self.rolled

    @property
    def points(self) -> int:
        return sum(self.counting)

    @property
    def must_keep(self) -> Dice:
        return (max(self.rolled),)

    def reach(self, dice: Dice) -> range:
        kept, rest = sum(self.kept + dice), len(self.rolled) - len(dice)
        return range(kept + rest, kept + 6 * rest + 1)

    def _keeping(self, dice: Dice) -> Dice:
        highest = max(self.rolled)
        if highest not in dice:
            raise IllegalMove(say("You must keep your highest die, the {face}.", face=highest))
        return self.kept + dice

    def _is_last_roll(self) -> bool:
        return len(self.rolled) == 1


RULES = NorthPole

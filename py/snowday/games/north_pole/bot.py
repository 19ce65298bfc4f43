"""The computer player of Going to the North Pole."""

from snowday.core.dice import Dice
from snowday.games.north_pole.rules import NorthPole
from snowday.games.race.three_rolls_bot import ThreeRollsBot


class NorthPoleBot(ThreeRollsBot[NorthPole]):
    mean, spread = 13.4, 2.4

    def like(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        return tuple(sorted(kept)), rolled


BOT = NorthPoleBot("north-pole", NorthPole)

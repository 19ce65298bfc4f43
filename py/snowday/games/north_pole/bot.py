"""The computer player of Going to the North Pole."""

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.games.north_pole.rules import NorthPole
from snowday.games.race.three_rolls_bot import TOO_SOON, ThreeRollsBot


class NorthPoleBot(ThreeRollsBot[NorthPole]):
    mean, spread = 13.4, 2.4

    def why_roll(self, position: NorthPole, kept: Dice) -> str:
        if position.counting.count(6) > kept.count(6):
            return TOO_SOON
        return say("Another roll could take you further.")

    def like(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        return tuple(sorted(kept)), rolled


BOT = NorthPoleBot("north-pole", NorthPole)

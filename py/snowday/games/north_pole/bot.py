"""The computer player of Going to the North Pole."""

from snowday.core.dice import Dice, without
from snowday.core.words import say
from snowday.games.north_pole.rules import NorthPole
from snowday.games.race.three_rolls_bot import TOO_SOON, ThreeRollsBot


class NorthPoleBot(ThreeRollsBot[NorthPole]):
    mean, spread = 13.4, 2.4

    def why_roll(self, position: NorthPole, kept: Dice) -> str:
        if position.counting.count(6) > kept.count(6):
            return TOO_SOON
        return say("Another roll could take you further.")

    def compare_keeps(self, better: Dice, worse: Dice) -> str:
        if (freed := without(worse, better)) and min(freed) < 4:
            return say(
                "A die averages 3.5 when it is rolled, which beats a {face}.", face=min(freed)
            )
        if (held := without(better, worse)) and max(held) > 3:
            return say("A {face} beats the 3.5 that a die averages.", face=max(held))
        return ""

    def canonical(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        return tuple(sorted(kept)), rolled


BOT = NorthPoleBot("north-pole", NorthPole)

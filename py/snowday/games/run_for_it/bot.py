"""The computer player of Run For It."""

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.games.race.three_rolls_bot import ThreeRollsBot
from snowday.games.run_for_it.rules import RunForIt


class RunForItBot(ThreeRollsBot[RunForIt]):
    mean, spread = 17.1, 7

    def why_roll(self, position: RunForIt, kept: Dice) -> str:
        return say("Your run can only grow.") if kept else say("Fresh dice may make a better run.")

    def compare_keeps(self, better: Dice, worse: Dice) -> str:
        if len(worse) < len(better) < RunForIt.DICE:
            return say(
                "Dice kept in the run: {more}, and not {fewer}.", more=len(better), fewer=len(worse)
            )
        return ""

    def canonical(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        """Drops repeated faces, since a second die of one face adds nothing to a run."""
        return kept, tuple(sorted(set(rolled) - set(kept))) or rolled[:1]


BOT = RunForItBot("run-for-it", RunForIt)

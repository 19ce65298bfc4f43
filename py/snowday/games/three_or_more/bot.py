"""The computer player of Three or More."""

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.games.race.three_rolls_bot import ThreeRollsBot
from snowday.games.three_or_more.rules import ThreeOrMore, largest_set


class ThreeOrMoreBot(ThreeRollsBot[ThreeOrMore]):
    mean, spread = 3.4, 2.9

    def why_roll(self, position: ThreeOrMore, kept: Dice) -> str:
        return say("More dice may match.") if kept else say("Fresh dice may match.")

    def compare_keeps(self, better: Dice, worse: Dice) -> str:
        more, fewer = len(largest_set(better)), len(largest_set(worse))
        if more > max(fewer, 1):
            return say("Matching dice kept: {more}, and not {fewer}.", more=more, fewer=fewer)
        return ""

    def canonical(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        """Gives an example with sets of the same sizes, since only the sizes matter."""
        dice = kept + rolled
        sizes = sorted(map(dice.count, set(dice)), reverse=True)
        example = tuple(face for face, size in enumerate(sizes, 1) for _ in range(size))
        return ((), example) if rolled else (example, ())


BOT = ThreeOrMoreBot("three-or-more", ThreeOrMore)

"""The computer player of Three or More."""

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.games.race.three_rolls_bot import ThreeRollsBot
from snowday.games.three_or_more.rules import ThreeOrMore


class ThreeOrMoreBot(ThreeRollsBot[ThreeOrMore]):
    mean, spread = 3.4, 2.9

    def why_roll(self, position: ThreeOrMore, kept: Dice) -> str:
        return say("More dice may match.") if kept else say("Fresh dice may match.")

    def like(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        """Only the sizes of the sets matter."""
        dice = kept + rolled
        sizes = sorted(map(dice.count, set(dice)), reverse=True)
        example = tuple(face for face, size in enumerate(sizes, 1) for _ in range(size))
        return ((), example) if rolled else (example, ())


BOT = ThreeOrMoreBot("three-or-more", ThreeOrMore)

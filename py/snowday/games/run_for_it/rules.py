"""The rules of Run For It, as docs/rules/santa.md gives them."""

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove, require
from snowday.core.words import say
from snowday.games.race.rules import ThreeRolls

FULL_RUN = 30
RUNS = tuple(tuple(range(low, high + 1)) for low in range(1, 6) for high in range(low + 1, 7))


def worth(run: Dice) -> int:
    return FULL_RUN if len(run) == 6 else sum(run)


class RunForIt(ThreeRolls):
    DICE = 6
    MOST_POINTS = FULL_RUN

    @property
    def counting(self) -> Dice:
        kept, showing = set(self.kept), {*self.kept, *self.rolled}
        return max((run for run in RUNS if kept <= set(run) <= showing), key=worth, default=())

    @property
    def points(self) -> int:
        return worth(self.counting)

    def reach(self, dice: Dice) -> range:
        return range(worth(self.kept + dice), FULL_RUN + 1)

    def _keeping(self, dice: Dice) -> Dice:
        run = tuple(sorted(self.kept + dice))
        if self.kept:
            require(run in RUNS, say("Keep only a die that joins on to your run."))
        elif dice and run != (best := self.counting):
            require(best, say("A run needs two or more numbers in a row."))
            raise IllegalMove(
                say(
                    "Start with your best run, {run}, or with no dice.",
                    run="-".join(map(str, best)),
                )
            )
        return run


RULES = RunForIt

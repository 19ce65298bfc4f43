"""The rules of Run For It, as docs/rules/santa.md gives them."""

from snowday.core.dice import Dice
from snowday.core.errors import require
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

    def _keeping(self, dice: Dice) -> Dice:
        run = tuple(sorted(self.kept + dice))
        if self.kept:
            require(run in RUNS, "You can keep only a die that joins on to an end of your run.")
        elif dice:
            require(
                self.counting, "There is no run to keep: a run is two or more numbers in a row."
            )
            best = "-".join(map(str, self.counting))
            require(run == self.counting, f"Start with your best run, {best}, or with no dice.")
        return run


RULES = RunForIt

from dataclasses import dataclass, replace

from snowday.core.errors import require
from snowday.core.position import Position, changed

GOAL = 20


@dataclass(frozen=True)
class Pig(Position):
    totals: tuple
    turn: int = 0
    pot: int = 0
    is_deciding: bool = False

    @classmethod
    def start(cls, players, options):
        return cls((0,) * players)

    @property
    def seat(self):
        return None if max(self.totals) >= GOAL else self.turn

    @property
    def scores(self):
        return self.totals

    @property
    def awaits(self):
        return None if self.over or self.is_deciding else (1, 6)

    def _roll(self, dice):
        if dice == (1,):
            return self._banked(0)
        return replace(self, pot=self.pot + dice[0], is_deciding=True)

    def _decide(self, verb, words):
        require(verb in ("hold", "again"), "Hold, or roll again.")
        return self._banked(self.pot) if verb == "hold" else replace(self, is_deciding=False)

    def _banked(self, points):
        totals = changed(self.totals, self.turn, self.totals[self.turn] + points)
        return Pig(totals, (self.turn + 1) % len(totals))


RULES = Pig

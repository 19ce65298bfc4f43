"""Roll as often as you dare: a 1 loses the pot. The first to 20 wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from snowday.core.dice import Dice
from snowday.core.errors import require
from snowday.core.options import Options
from snowday.core.position import Position, with_item
from snowday.core.words import say

GOAL = 20


@dataclass(frozen=True)
class Pig(Position):
    totals: tuple[int, ...]
    turn: int = 0
    pot: int = 0
    is_deciding: bool = False

    @classmethod
    def start(cls, players: int, options: Options) -> "Pig":
        return cls((0,) * players)

    @property
    def seat(self) -> int | None:
        return None if max(self.totals) >= GOAL else self.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals

    @property
    def awaits(self) -> tuple[int, int] | None:
        return None if self.over or self.is_deciding else (1, 6)

    def _roll(self, dice: Dice) -> "Pig":
        if dice == (1,):
            return self._banked(0)
        return replace(self, pot=self.pot + dice[0], is_deciding=True)

    def _decide(self, verb: str, words: Sequence[str]) -> "Pig":
        require(verb in ("hold", "again") and not words, say("Hold, or go on?"))
        return self._banked(self.pot) if verb == "hold" else replace(self, is_deciding=False)

    def _banked(self, points: int) -> "Pig":
        totals = with_item(self.totals, self.turn, self.totals[self.turn] + points)
        return Pig(totals, (self.turn + 1) % len(totals))


RULES = Pig

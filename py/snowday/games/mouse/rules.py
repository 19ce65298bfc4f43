"""The rules of Mouse, as docs/rules/santa.md gives them."""

from collections.abc import Sequence
from dataclasses import dataclass

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove
from snowday.core.frozen import replace
from snowday.core.options import Options
from snowday.core.position import with_item
from snowday.core.words import say
from snowday.games.race.rules import Race

PARTS = BODY, NOSE, WHISKERS, EYES, EARS, TAIL = 6, 5, 4, 3, 2, 1  # by the face that draws each


@dataclass(frozen=True)
class Mouse(Race):
    DICE = 1
    HAS_DECISIONS = False

    mice: tuple[frozenset[int], ...] = ()

    @classmethod
    def start(cls, players: int, options: Options) -> "Mouse":
        return cls((0,) * players, len(PARTS), has_last_round=False, mice=(frozenset(),) * players)

    @property
    def head_starts(self) -> range:
        return range(0)

    def needs(self, seat: int) -> frozenset[int]:
        """Gives the parts that a seat could draw now."""
        mouse = self.mice[seat]
        return frozenset(PARTS) - mouse if mouse else frozenset({BODY})

    def _roll(self, dice: Dice) -> "Mouse":
        if dice[0] not in self.needs(self.turn):
            return self._end_turn(dice, (), 0)
        mice = with_item(self.mice, self.turn, self.mice[self.turn].union(dice))
        return replace(self._end_turn(dice, dice, 1), mice=mice)

    def _decide(self, verb: str, words: Sequence[str]) -> "Mouse":
        raise IllegalMove(say("In Mouse there is nothing to do but roll."))


RULES = Mouse

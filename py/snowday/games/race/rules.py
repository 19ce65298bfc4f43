"""Taking turns towards a target, the last round, and the turn of up to three rolls."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from snowday.core.dice import Dice, without
from snowday.core.errors import require
from snowday.core.notation import faces, nothing_more
from snowday.core.options import Options
from snowday.core.position import Position, changed
from snowday.core.words import say

ROLLS = 3


class Turn(NamedTuple):
    """A turn that has ended."""

    seat: int
    dice: Dice
    counted: Dice  # those of the dice that scored
    points: int
    lost: int = 0


def target_range(usual: int) -> tuple[int, int]:
    return 1, 10 * usual


@dataclass(frozen=True)
class Race(Position):
    DICE: ClassVar[int]
    TARGET: ClassVar[int] = 100
    #: Of one turn.
    LEAST_POINTS: ClassVar[int] = 0
    MOST_POINTS: ClassVar[int] = 10**9

    totals: tuple[int, ...]
    target: int
    has_last_round: bool
    turn: int = 0
    turns_left: int | None = None  # counts down once the target has been reached
    kept: Dice = ()
    rolled: Dice = ()  # awaiting the player's decision
    ended: Turn | None = None  # its dice lie on the table until the next roll

    @property
    def seat(self) -> int | None:
        return None if self.turns_left == 0 else self.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals

    @property
    def awaits(self) -> tuple[int, int] | None:
        return None if self.over or self.rolled else (self.DICE - len(self.kept), 6)

    @property
    def choosable(self) -> Dice:
        """The dice that a `keep` picks from."""
        return self.rolled

    @property
    def is_mid_turn(self) -> bool:
        return bool(self.kept or self.rolled)

    @classmethod
    def _read_target(cls, options: Options) -> int:
        return options.number("target", cls.TARGET, *target_range(cls.TARGET))

    def _named(self, words: Sequence[str]) -> Dice:
        dice = tuple(sorted(faces(words)))
        require(
            without(self.choosable, dice) is not None,
            say("You can keep only dice that you rolled."),
        )
        return dice

    def _end_turn(self, dice: Dice, counted: Dice, points: int, lost: int = 0) -> Self:
        total, turns_left = self.totals[self.turn] + points, self.turns_left
        if turns_left is not None:
            turns_left -= 1
        elif total >= self.target:
            turns_left = len(self.totals) - 1 if self.has_last_round else 0
        return replace(
            self,
            totals=changed(self.totals, self.turn, total),
            turn=(self.turn + 1) % len(self.totals),
            turns_left=turns_left,
            kept=(),
            rolled=(),
            ended=Turn(self.turn, dice, counted, points, lost),
        )


@dataclass(frozen=True)
class ThreeRolls(Race):
    """After a roll, `stop`, or `keep` some dice and roll the rest."""

    LAST_ROUND: ClassVar[bool] = True

    rolls: int = 0

    @classmethod
    def start(cls, players: int, options: Options) -> Self:
        return cls((0,) * players, cls._read_target(options), cls.LAST_ROUND)

    @property
    @abstractmethod
    def counting(self) -> Dice:
        """The dice that would score if the turn ended now."""

    @property
    @abstractmethod
    def points(self) -> int:
        """What they would score."""

    @property
    def is_mid_turn(self) -> bool:
        return self.rolls > 0

    @property
    def forced_move(self) -> str | None:
        return "stop" if self.rolled and self.points == self.MOST_POINTS else None

    @abstractmethod
    def reach(self, dice: Dice) -> range:
        """From the least to the most that the turn can score once these are kept."""

    @abstractmethod
    def _keeping(self, dice: Dice) -> Dice:
        """All the dice that stay after a `keep` of these, or IllegalMove."""

    def _is_last_roll(self) -> bool:
        return self.rolls == ROLLS

    def _roll(self, dice: Dice) -> Self:
        after = replace(self, rolled=tuple(sorted(dice)), rolls=self.rolls + 1, ended=None)
        return after._stop() if after._is_last_roll() else after

    def _decide(self, verb: str, words: Sequence[str]) -> Self:
        if verb == "stop":
            nothing_more(words)
            return self._stop()
        require(verb == "keep", say("Keep some dice and roll the rest, or stop."))
        kept = self._keeping(self._named(words))
        require(len(kept) < self.DICE, say("Leave at least one die to roll, or stop."))
        return replace(self, kept=kept, rolled=())

    def _stop(self) -> Self:
        return replace(self._end_turn(self.kept + self.rolled, self.counting, self.points), rolls=0)

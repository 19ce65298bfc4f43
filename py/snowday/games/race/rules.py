"""Taking turns towards a target, the last round, and the turn of up to three rolls."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from snowday.core.dice import Dice, without
from snowday.core.errors import require
from snowday.core.frozen import replace
from snowday.core.notation import faces, nothing_more
from snowday.core.options import Options
from snowday.core.position import Position, with_item
from snowday.core.words import say

ROLLS = 3


class Turn(NamedTuple):
    """A turn that has ended."""

    seat: int
    dice: Dice
    counted: Dice  # those of the dice that scored
    points: int
    lost: int = 0  # of the turn's own points
    penalty: int = 0  # off the total


class Start(NamedTuple):
    """Says how a race begins."""

    totals: tuple[int, ...]
    target: int
    first: int


def targets(usual: int) -> range:
    return range(1, 10 * usual + 1)


@dataclass(frozen=True)
class Race(Position):
    DICE: ClassVar[int]
    TARGET: ClassVar[int] = 100
    #: The least and the most that one turn can score.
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
        """Gives the dice that a `keep` picks from."""
        return self.rolled

    @property
    def is_mid_turn(self) -> bool:
        return bool(self.kept or self.rolled)

    @property
    def begins_a_turn(self) -> bool:
        return not (self.over or self.is_mid_turn)

    @property
    def turns_to_come(self) -> int | None:
        return self.turns_left or None

    @property
    def head_starts(self) -> range:
        return range(self.target)

    def check_between_turns(self) -> None:
        super().check_between_turns()
        require(not self.turns_left, say("Nobody can join or leave in the last round."))
        require(not self.is_mid_turn, say("Finish this turn before someone joins or leaves."))

    @classmethod
    def _read_start(cls, players: int, options: Options) -> Start:
        target = options.number("target", cls.TARGET, 1, targets(cls.TARGET)[-1])
        totals = options.numbers("start", [0] * players, 0, target - 1)
        return Start(tuple(totals), target, options.number("first", 0, 0, players - 1))

    def _named(self, words: Sequence[str]) -> Dice:
        dice = tuple(sorted(faces(words)))
        require(
            without(self.choosable, dice) is not None,
            say("You can keep only dice that you rolled."),
        )
        return dice

    def _end_turn(
        self, dice: Dice, counted: Dice, points: int, lost: int = 0, penalty: int = 0
    ) -> Self:
        total, turns_left = self.totals[self.turn] + points - penalty, self.turns_left
        if turns_left is not None:
            turns_left -= 1
        elif total >= self.target:
            turns_left = len(self.totals) - 1 if self.has_last_round else 0
        return replace(
            self,
            totals=with_item(self.totals, self.turn, total),
            turn=(self.turn + 1) % len(self.totals),
            turns_left=turns_left,
            kept=(),
            rolled=(),
            ended=Turn(self.turn, dice, counted, points, lost, penalty),
        )


@dataclass(frozen=True)
class ThreeRolls(Race):
    """A race in which, after a roll, a player may `stop`, or `keep` some dice and roll the rest."""

    LAST_ROUND: ClassVar[bool] = True

    rolls: int = 0

    @classmethod
    def start(cls, players: int, options: Options) -> Self:
        totals, target, first = cls._read_start(players, options)
        return cls(totals, target, cls.LAST_ROUND, first)

    @property
    @abstractmethod
    def counting(self) -> Dice:
        """Gives the dice that would score if the turn ended now."""

    @property
    @abstractmethod
    def points(self) -> int:
        """Gives the points that the turn would score if it ended now."""

    @property
    def is_mid_turn(self) -> bool:
        return self.rolls > 0

    @property
    def must_keep(self) -> Dice:
        """Gives the dice of this roll that every `keep` has to name."""
        return ()

    @property
    def forced_move(self) -> str | None:
        return "stop" if self.rolled and self.points == self.MOST_POINTS else None

    @abstractmethod
    def reach(self, dice: Dice) -> range:
        """Gives the range of points that the turn can score once these dice are kept."""

    @abstractmethod
    def _keeping(self, dice: Dice) -> Dice:
        """Gives all the dice that stay after a `keep` of these, or raises IllegalMove."""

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

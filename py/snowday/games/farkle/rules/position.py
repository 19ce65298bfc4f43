"""The course of a game: the roll-off, then turns of keeping, and banking or rolling again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove, require
from snowday.core.notation import nothing_more
from snowday.core.options import Options
from snowday.core.words import say
from snowday.games.farkle.rules.scoring import Scoring
from snowday.games.race.rules import Race

OPENING = 500
OPENING_RANGE = (0, 10_000)


@dataclass(frozen=True, kw_only=True)
class Farkle(Race):
    DICE = 6
    TARGET = 10_000

    scoring: Scoring
    opening: int
    opening_ends_turn: bool
    rivals: tuple[int, ...]  # the seats still to roll in the roll-off
    roll_off: tuple[tuple[int, int], ...] = ()  # (seat, die), as they lie on the table
    at_risk: int = 0
    has_kept: bool = False  # so `bank` or `again` is awaited

    @classmethod
    def start(cls, players: int, options: Options) -> "Farkle":
        classic = options.one_of("scoring", ("santa", "classic")) == "classic"
        return cls(
            (0,) * players,
            cls._read_target(options),
            options.flag("last_round", True),
            scoring=Scoring(classic, options.flag("four_and_pair", False)),
            opening=options.number("opening", OPENING, *OPENING_RANGE),
            opening_ends_turn=options.flag("opening_ends_turn", True),
            rivals=tuple(range(players)) if players > 1 else (),
        )

    @property
    def awaits(self) -> tuple[int, int] | None:
        if self.rivals:
            return 1, 6
        return None if self.has_kept else super().awaits

    @property
    def is_mid_turn(self) -> bool:
        return bool(self.at_risk or self.rolled)

    @property
    def is_mid_decision(self) -> bool:
        return self.has_kept

    @property
    def must_open(self) -> bool:
        return self.opening > 0 and self.totals[self.turn] == 0

    def may_bank(self, points: int) -> bool:
        return not self.must_open or points >= self.opening

    def must_bank(self, points: int) -> bool:
        """Whether the keep that brings the turn to these points ends it."""
        return self.must_open and self.opening_ends_turn and points >= self.opening

    def pile(self, dice: Dice) -> int:
        """The turn's points once these are kept."""
        return self.at_risk + self.scoring.worth(dice)

    def dice_left(self, dice: Dice) -> int:
        return self.DICE - len(self.kept + dice) or self.DICE

    def is_hot(self, dice: Dice) -> bool:
        """Whether, with these kept, all six dice have scored and may be rolled again."""
        if self.awaits:
            return self.at_risk > 0 and not self.kept
        return len(self.kept + dice) == self.DICE and not self.must_bank(self.pile(dice))

    def _roll(self, dice: Dice) -> "Farkle":
        if self.rivals:
            return self._roll_to_start(*dice)
        rolled = tuple(sorted(dice))
        if not self.scoring.combinations(rolled):
            return self._close_turn(rolled, (), 0)
        return replace(self, rolled=rolled, ended=None, roll_off=())

    def _roll_to_start(self, die: int) -> "Farkle":
        is_new_heat = self.turn in dict(self.roll_off)
        heat = (*(() if is_new_heat else self.roll_off), (self.turn, die))
        if waiting := self.rivals[1:]:
            return replace(self, roll_off=heat, rivals=waiting, turn=waiting[0])
        highest = max(face for _, face in heat)
        tied = tuple(seat for seat, face in heat if face == highest)
        return replace(self, roll_off=heat, rivals=tied if len(tied) > 1 else (), turn=tied[0])

    def _decide(self, verb: str, words: Sequence[str]) -> "Farkle":
        if not self.has_kept:
            require(verb == "keep" and words, say("Keep at least one die that scores."))
            return self._keep(self._named(words))
        require(verb in ("bank", "again"), say("Bank your points, or roll again."))
        nothing_more(words)
        if verb == "again":
            is_hot = len(self.kept) == self.DICE
            return replace(self, has_kept=False, kept=() if is_hot else self.kept)
        if not self.may_bank(self.at_risk):
            raise IllegalMove(
                say("You need {points} in one turn to open your sack.", points=self.opening)
            )
        return self._close_turn(self.kept, self.kept, self.at_risk)

    def _keep(self, dice: Dice) -> "Farkle":
        points = self.scoring.worth(dice)
        require(points, say("You can keep only dice that score."))
        after = replace(
            self, kept=self.kept + dice, rolled=(), at_risk=self.at_risk + points, has_kept=True
        )
        if self.must_bank(after.at_risk):
            return after._close_turn(after.kept, after.kept, after.at_risk)
        return after

    def _close_turn(self, dice: Dice, counted: Dice, points: int) -> "Farkle":
        ended = self._end_turn(dice, counted, points, lost=self.at_risk - points)
        return replace(ended, at_risk=0, has_kept=False, roll_off=())

"""The course of a game: the roll-off, then turns of keeping, and banking or rolling again."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove, require
from snowday.core.frozen import replace
from snowday.core.notation import nothing_more, number
from snowday.core.options import Options
from snowday.core.position import with_item
from snowday.core.words import say
from snowday.games.farkle.rules.scoring import MOST, STEP, Scoring
from snowday.games.race.rules import Race

OPENING = 500
MOST_ON_THE_PAD = 100_000


@dataclass(frozen=True, kw_only=True)
class Farkle(Race):
    DICE = 6
    TARGET = 10_000
    SCORE_STEP = STEP

    scoring: Scoring
    opening: int
    opening_ends_turn: bool
    least_bank: int
    hot_dice_must_roll: bool
    three_farkles: int
    farkles: tuple[int, ...]  # in a row
    opened: frozenset[int]  # these seats stay open even with a total of 0
    rivals: tuple[int, ...]  # the seats still to roll in the roll-off
    roll_off: tuple[tuple[int, int], ...] = ()  # (seat, die), as they lie on the table
    at_risk: int = 0
    has_kept: bool = False  # so `bank` or `again` is awaited

    @classmethod
    def start(cls, players: int, options: Options) -> "Farkle":
        is_pad = options.flag("pad", False)
        has_roll_off = players > 1 and not is_pad and "first" not in options
        totals, target, first = cls._read_start(players, options)
        opening = options.number("opening", OPENING, 0, MOST)
        least_bank = options.number("least_bank", 0, 0, MOST, STEP)
        return (FarklePad if is_pad else Farkle)(
            totals,
            target,
            options.flag("last_round", True),
            first,
            scoring=Scoring.read(options),
            opening=opening and max(opening, least_bank),
            opening_ends_turn=options.flag("opening_ends_turn", True),
            least_bank=least_bank,
            hot_dice_must_roll=options.flag("hot_dice_must_roll", False),
            three_farkles=options.number("three_farkles", 0, 0, MOST, STEP),
            farkles=tuple(options.numbers("farkles", [0] * players, 0, 2)),
            opened=frozenset(compress(range(players), options.flags("opened", players))),
            rivals=tuple(range(players)) if has_roll_off else (),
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
        return self.is_shut(self.turn)

    @property
    def penalty(self) -> int:
        """Gives the points that a farkle would take off the total now."""
        is_third = self.farkles[self.turn] == 2
        return min(self.three_farkles, self.totals[self.turn]) if is_third else 0

    def carried(self, seat: int) -> dict[str, int]:
        is_open_at_nothing = seat in self.opened and not self.totals[seat]
        farkles = min(self.farkles[seat], 2)  # it runs higher only where farkles cost nothing
        return super().carried(seat) | {"farkles": farkles, "opened": is_open_at_nothing}

    def check_between_turns(self) -> None:
        require(not self.rivals, say("First finish rolling for who starts."))
        super().check_between_turns()

    def is_shut(self, seat: int) -> bool:
        return self.opening > 0 and not self.totals[seat] and seat not in self.opened

    def least(self, seat: int) -> int:
        """Gives the fewest points that a seat can bank."""
        return self.opening if self.is_shut(seat) else self.least_bank

    def may_bank(self, dice: Dice) -> bool:
        """Whether the player may bank once these dice are kept."""
        return self.pile(dice) >= self.least(self.turn) and not self.must_roll(dice)

    def must_roll(self, dice: Dice) -> bool:
        return self.hot_dice_must_roll and self.is_hot(dice)

    def must_bank(self, points: int) -> bool:
        """Whether the keep that brings the turn to these points ends it."""
        return self.must_open and self.opening_ends_turn and points >= self.opening

    def pile(self, dice: Dice) -> int:
        """Gives the turn's points once these dice are kept."""
        return self.at_risk + self.scoring.worth(dice)

    def dice_left(self, dice: Dice) -> int:
        return self.DICE - len(self.kept + dice) or self.DICE

    def is_hot(self, dice: Dice) -> bool:
        """Whether, with these kept, all six dice have scored and may be rolled again."""
        if self.awaits:
            return self.at_risk > 0 and not self.kept
        return len(self.kept + dice) == self.DICE and not self.must_bank(self.pile(dice))

    def _roll(self, dice: Dice) -> Self:
        if self.rivals:
            return self._roll_to_start(*dice)
        rolled = tuple(sorted(dice))
        if not self.scoring.combinations(rolled):
            return self._close_turn(rolled, (), 0)
        return replace(self, rolled=rolled, ended=None, roll_off=())

    def _roll_to_start(self, die: int) -> Self:
        is_new_heat = self.turn in dict(self.roll_off)
        heat = (*(() if is_new_heat else self.roll_off), (self.turn, die))
        if waiting := self.rivals[1:]:
            return replace(self, roll_off=heat, rivals=waiting, turn=waiting[0])
        highest = max(face for _, face in heat)
        tied = tuple(seat for seat, face in heat if face == highest)
        return replace(self, roll_off=heat, rivals=tied if len(tied) > 1 else (), turn=tied[0])

    def _decide(self, verb: str, words: Sequence[str]) -> Self:
        if not self.has_kept:
            require(verb == "keep" and words, say("Keep at least one die that scores."))
            return self._keep(self._named(words))
        require(verb in ("bank", "again"), say("Bank your points, or roll again."))
        nothing_more(words)
        if verb == "again":
            is_hot = len(self.kept) == self.DICE
            return replace(self, has_kept=False, kept=() if is_hot else self.kept)
        require(not self.must_roll(()), say("All six dice have scored, so you must roll again."))
        return self._bank(self.at_risk)

    def _bank(self, points: int) -> Self:
        if points >= self.least(self.turn):
            return self._close_turn(self.kept, self.kept, points)
        if self.must_open:
            raise IllegalMove(
                say("You need {points} in one turn to open your sack.", points=self.opening)
            )
        raise IllegalMove(say("You cannot bank less than {points}.", points=self.least_bank))

    def _keep(self, dice: Dice) -> Self:
        points = self.scoring.worth(dice)
        require(points, say("You can keep only dice that score."))
        after = replace(
            self, kept=self.kept + dice, rolled=(), at_risk=self.at_risk + points, has_kept=True
        )
        if self.must_bank(after.at_risk):
            return after._close_turn(after.kept, after.kept, after.at_risk)
        return after

    def _close_turn(self, dice: Dice, counted: Dice, points: int) -> Self:
        seat, lost, penalty = self.turn, *((0, 0) if points else (self.at_risk, self.penalty))
        farkles = 0 if points else self.farkles[seat] + 1
        return replace(
            self._end_turn(dice, counted, points, lost, penalty),
            opened=self.opened | {seat} if penalty else self.opened,
            farkles=with_item(self.farkles, seat, farkles % 3 if self.three_farkles else farkles),
            at_risk=0,
            has_kept=False,
            roll_off=(),
        )


class FarklePad(Farkle):
    """Keeps only the score, for a family that rolls and adds up by itself."""

    ONLY_KEEPS_SCORE, SCORES = True, range(MOST_ON_THE_PAD + 1)

    @property
    def awaits(self) -> None:
        return None

    def _decide(self, verb: str, words: Sequence[str]) -> Self:
        require(verb == "score" and len(words) == 1, say("Give the points of the whole turn."))
        # Translators: it fills {what} in “{what} must be a number…”.
        points = number(words[0], 0, MOST_ON_THE_PAD, say("A turn’s score"))
        return self._bank(points) if points else self._close_turn((), (), 0)

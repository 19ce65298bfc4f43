"""The interface that every game's rules implement."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Self, TypeVar

from snowday.core import notation
from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove, require
from snowday.core.options import Options
from snowday.core.words import nsay, say

T = TypeVar("T")


class Position(ABC):
    """One moment of a game: immutable, with no history and no random numbers."""

    HAS_DECISIONS: ClassVar[bool] = True
    #: It has no dice, and every turn is one move: `score`, and one of SCORES.
    ONLY_KEEPS_SCORE: ClassVar[bool] = False
    SCORES: ClassVar[range] = range(0)
    #: Dice can score only multiples of this.
    SCORE_STEP: ClassVar[int] = 1

    @classmethod
    def deal(cls, players: int, seed: str) -> dict[str, list[int]]:
        """Gives the options that are dealt from the seed at the start."""
        return {}

    @classmethod
    @abstractmethod
    def start(cls, players: int, options: Options) -> Self:
        """Gives the position before any move. Raises BadRecord for options that do not fit."""

    @property
    @abstractmethod
    def seat(self) -> int | None:
        """Gives the seat that decides next, or that the awaited roll is for; None once over."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Gives each seat's score."""

    @property
    @abstractmethod
    def awaits(self) -> tuple[int, int] | None:
        """Gives (how many dice, their sides) while a roll is awaited, and otherwise None."""

    @property
    def over(self) -> bool:
        return self.seat is None

    @property
    def winners(self) -> tuple[int, ...]:
        """Gives the seats with the highest score, once the game is over."""
        if not self.over:
            return ()
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    @property
    def standings(self) -> tuple[int, ...]:
        """Says how each seat is doing, even in a game whose scores come only at the end."""
        return self.scores

    @property
    def forced_move(self) -> str | None:
        """Gives the move to play unasked, where there is no real choice."""
        return None

    @property
    def is_mid_decision(self) -> bool:
        """Whether the next move is part of what the player decided with the last."""
        return self.forced_move is not None

    @property
    def begins_a_turn(self) -> bool:
        """Whether a turn begins here. Players can go back to such a moment."""
        return self.awaits is not None

    @property
    def turns_to_come(self) -> int | None:
        """Counts the turns that are left in a last round. Gives None at any other time."""
        return None

    @property
    def head_starts(self) -> range:
        """Gives the totals that the option `start` may give a seat.

        If there are none, players cannot come or go.
        """
        return range(0)

    def carried(self, seat: int) -> dict[str, int]:
        """Gives what a seat keeps when players change, by the option that lists it."""
        return {"start": self.scores[seat]}

    def check_between_turns(self) -> None:
        """Raises IllegalMove unless a new record could carry the game on from here."""
        require(not self.over, say("The game is over."))

    def play(self, move: str) -> Self:
        """Gives the position after `move`, or raises IllegalMove."""
        if self.over:
            raise IllegalMove(say("The game is over."))
        if not (isinstance(move, str) and move.strip()):
            raise IllegalMove(say("A move must be one or more words."))
        verb, *words = move.lower().split()
        if self.awaits is None:
            if verb == "roll":
                raise IllegalMove(say("It is not time to roll."))
            return self._decide(verb, words)
        count, sides = self.awaits
        if verb != "roll" or len(words) != count:
            raise IllegalMove(
                nsay("It is time to roll {count} die.", "It is time to roll {count} dice.", count)
            )
        return self._roll(notation.faces(words, sides))

    @abstractmethod
    def _roll(self, dice: Dice) -> Self:
        """Gives the position after the awaited dice have fallen."""

    @abstractmethod
    def _decide(self, verb: str, words: Sequence[str]) -> Self:
        """Gives the position after a player's decision, or raises IllegalMove."""


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Gives a copy of `items` with one of them replaced."""
    return (*items[:index], item, *items[index + 1 :])

"""Picking dice to keep, for the four games that have a choice."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Generic, TypeVar

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove
from snowday.draw.actions import Action, Actions
from snowday.draw.markup import Child
from snowday.games.race.rules import Race
from snowday.games.view import Preview

R = TypeVar("R", bound=Race)

#: Places among a position's `choosable` dice.
Picks = frozenset[int]


@dataclass(frozen=True)
class Picked:
    places: Picks


class TapDie(Action):
    place: int


class TapLocked(Action):
    """A die that was kept earlier in the turn."""


class TapAgain(Action):
    """Keep the picked dice, and roll the rest."""


class TapStop(Action):
    """End the turn with its points."""


RaceTap = TapDie | TapLocked | TapAgain | TapStop
tap = Actions(RaceTap)


class Picking(ABC, Generic[R]):
    """How one game's dice are picked, and what its two buttons then play."""

    @abstractmethod
    def obvious_keep(self, position: R) -> Dice: ...

    @abstractmethod
    def can_count(self, position: R) -> Sequence[int]:
        """The faces to mark with a star."""

    @abstractmethod
    def check(self, position: R, dice: Dice) -> None:
        """Raise IllegalMove if these dice cannot stand picked together."""

    @abstractmethod
    def advice(self, position: R, dice: Dice) -> str: ...

    @abstractmethod
    def buttons(self, position: R, dice: Dice) -> Child: ...

    @abstractmethod
    def moves(self, position: R, dice: Dice, goes_on: bool) -> list[str]: ...

    @abstractmethod
    def preview(self, position: R, moves: Sequence[str]) -> Preview[Picked]: ...

    def progress(self, position: R) -> str:
        """How far the turn has got, to stand before the goal."""
        return ""


def picked(position: Race, picks: Picks) -> Dice:
    return tuple(sorted(position.choosable[place] for place in picks))


def picks_of(position: Race, dice: Dice) -> Picks:
    places: list[int | None] = list(position.choosable)
    for face in dice:
        places[places.index(face)] = None
    return frozenset(place for place, face in enumerate(places) if face is None)


def named_in(move: str) -> Dice:
    return tuple(sorted(map(int, move.split()[1:])))


def toggled(picking: Picking[R], position: R, picks: Picks, place: int) -> Picks:
    """A die that counts only together with others takes them along, in or out."""
    refusals = []
    for candidate in _nearest(picks, place, position.choosable):
        try:
            picking.check(position, picked(position, candidate))
        except IllegalMove as refusal:
            refusals.append(refusal)
        else:
            return candidate
    raise refusals[0]


def _nearest(picks: Picks, place: int, dice: Dice) -> Iterator[Picks]:
    """Every choice with this die switched, those that switch fewest others first."""
    others = [p for p in range(len(dice)) if p != place and (p in picks) == (place in picks)]
    for count in range(len(others) + 1):
        for along in combinations(others, count):
            yield picks ^ {place, *along}
    # A twin is picked already: let this die take its place.
    for twin in picks - {place}:
        if dice[twin] == dice[place]:
            yield picks ^ {place, twin}

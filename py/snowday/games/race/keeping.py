"""Picking dice to keep, for the four games that have a choice."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import ClassVar, TypeVar

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove
from snowday.core.notation import write
from snowday.draw.controls import button, main_button
from snowday.draw.dice import dice as small_dice
from snowday.draw.markup import Child
from snowday.games.race import tray
from snowday.games.race.rules import ROLLS, Race, ThreeRolls
from snowday.games.race.tray import Picks
from snowday.games.race.view import Length, RaceView
from snowday.games.view import Moment, Preview, Reply, Scene, Setting, tap

R = TypeVar("R", bound=Race)
T = TypeVar("T", bound=ThreeRolls)


def picked(position: Race, picks: Picks) -> Dice:
    return tuple(sorted(position.choosable[place] for place in picks))


def picks_of(position: Race, dice: Dice) -> Picks:
    places: list[int | None] = list(position.choosable)
    for face in dice:
        places[places.index(face)] = None
    return frozenset(place for place, face in enumerate(places) if face is None)


def named_in(move: str) -> Dice:
    return tuple(sorted(map(int, move.split()[1:])))


class KeepView(RaceView[R]):
    length: ClassVar[Length]

    @abstractmethod
    def obvious_keep(self, position: R) -> Dice: ...

    @abstractmethod
    def can_count(self, position: R) -> Sequence[int]:
        """The faces to mark with a star."""

    @abstractmethod
    def advice(self, position: R, dice: Dice) -> str: ...

    @abstractmethod
    def offers(self, position: R, dice: Dice) -> Child:
        """The buttons, with these dice picked."""

    @abstractmethod
    def moves(self, position: R, dice: Dice, verb: str) -> list[str]:
        """What the button that sent `verb` plays."""

    def check(self, position: R, dice: Dice) -> None:
        """Raise IllegalMove if these dice cannot stand picked together."""
        position.play(write("keep", *dice))

    def settings(self, players: int) -> Sequence[Setting]:
        return (self.length.setting(players),)

    def scene(self, moment: Moment[R], choice: Picks | None) -> Scene:
        position = moment.position
        if position.over or (position.awaits and not self.is_mid_turn(position)):
            return super().scene(moment, choice)
        picks = self._picks(position, choice)
        content = tray.keeping(moment, picks, self.can_count(position))
        if position.awaits:
            return self.framed(moment, picks, self.invitation(moment), content)
        dice = picked(position, picks)
        return self.framed(
            moment, picks, self.advice(position, dice), content, self.offers(position, dice)
        )

    def is_mid_turn(self, position: R) -> bool:
        return bool(position.kept)

    def tap(self, position: R, choice: Picks | None, words: Sequence[str]) -> Reply[Picks]:
        picks = self._picks(position, choice)
        match words:
            case ["locked"]:
                raise IllegalMove("That die is kept for the rest of this turn.")
            case ["die", place]:
                return Reply(self._toggled(position, picks, int(place)))
        verb = words[0]
        return Reply(None, self.moves(position, picked(position, picks), verb), verb == "again")

    def _picks(self, position: R, choice: Picks | None) -> Picks:
        if choice is not None or not position.rolled:
            return choice or frozenset()
        return picks_of(position, self.obvious_keep(position))

    def _toggled(self, position: R, picks: Picks, place: int) -> Picks:
        """A die that counts only together with others takes them along, in or out."""
        refusals = []
        for candidate in _nearest(picks, place, position.choosable):
            try:
                self.check(position, picked(position, candidate))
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


class ThreeRollsView(KeepView[T]):
    #: Whether every die may be picked, which means stopping.
    may_pick_all: ClassVar[bool] = True
    #: The most that a turn can score: there is then nothing to ask.
    most_points: ClassVar[int]

    def is_mid_turn(self, position: T) -> bool:
        return position.rolls > 0

    def goal(self, position: T) -> str:
        roll = f"Roll {position.rolls} of {ROLLS} · " if position.rolled else ""
        return roll + super().goal(position)

    def check(self, position: T, dice: Dice) -> None:
        if not self._is_stop(position, dice):
            super().check(position, dice)

    def offers(self, position: T, dice: Dice) -> Child:
        stop = tap("stop"), f"Stop with {position.points}"
        if self._is_stop(position, dice):
            return main_button(*stop)
        rest = len(position.choosable) - len(dice)
        label = f"Keep {'none' if rest == position.DICE else 'these'} and roll {rest}"
        return button("pill", *stop), main_button(tap("again"), label)

    def moves(self, position: T, dice: Dice, verb: str) -> list[str]:
        return ["stop"] if verb == "stop" else [write("keep", *dice)]

    def preview(self, position: T, moves: Sequence[str]) -> Preview[Picks]:
        if not position.play(moves[0]).rolls:
            every = picks_of(position, position.choosable) if self.may_pick_all else None
            return Preview(every, f"Stop with {position.points}")
        kept = named_in(moves[0])
        keep = (
            ("Keep ", small_dice(*kept))
            if kept
            else "Keep no more"
            if position.kept
            else "Keep none"
        )
        return Preview(
            picks_of(position, kept), (keep, f" and roll {len(position.choosable) - len(kept)}")
        )

    def forced_move(self, position: T) -> str | None:
        return "stop" if position.rolled and position.points == self.most_points else None

    def _is_stop(self, position: T, dice: Dice) -> bool:
        return self.may_pick_all and len(dice) == len(position.choosable)

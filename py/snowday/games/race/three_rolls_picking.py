"""Picking in a turn of up to three rolls: keep some dice and roll the rest, or stop."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from snowday.core.dice import Dice
from snowday.core.notation import write
from snowday.draw.controls import button, main_button
from snowday.draw.dice import dice as small_dice
from snowday.draw.markup import Child
from snowday.games.race.picking import Picked, Picking, TapAgain, TapStop, named_in, picks_of, tap
from snowday.games.race.rules import ROLLS, ThreeRolls
from snowday.games.view import Preview

T = TypeVar("T", bound=ThreeRolls)


class ThreeRollsPicking(Picking[T]):
    def __init__(
        self,
        obvious_keep: Callable[[T], Dice],
        can_count: Callable[[T], Sequence[int]],
        advice: Callable[[T, Dice], str],
        may_pick_all: bool = True,
    ) -> None:
        """Where every die may be picked, that means stopping."""
        self._obvious_keep, self._can_count, self._advice = obvious_keep, can_count, advice
        self._may_pick_all = may_pick_all

    def obvious_keep(self, position: T) -> Dice:
        return self._obvious_keep(position)

    def can_count(self, position: T) -> Sequence[int]:
        return self._can_count(position)

    def advice(self, position: T, dice: Dice) -> str:
        return self._advice(position, dice)

    def progress(self, position: T) -> str:
        return f"Roll {position.rolls} of {ROLLS} · "

    def check(self, position: T, dice: Dice) -> None:
        if not self._is_stop(position, dice):
            position.play(write("keep", *dice))

    def buttons(self, position: T, dice: Dice) -> Child:
        stop = tap(TapStop()), f"Stop with {position.points}"
        if self._is_stop(position, dice):
            return main_button(*stop)
        rest = len(position.choosable) - len(dice)
        label = f"Keep {'none' if rest == position.DICE else 'these'} and roll {rest}"
        return button("pill", *stop), main_button(tap(TapAgain()), label)

    def moves(self, position: T, dice: Dice, goes_on: bool) -> list[str]:
        return [write("keep", *dice)] if goes_on else ["stop"]

    def preview(self, position: T, moves: Sequence[str]) -> Preview[Picked]:
        if not position.play(moves[0]).rolls:
            every = Picked(picks_of(position, position.choosable)) if self._may_pick_all else None
            return Preview(every, f"Stop with {position.points}")
        kept = named_in(moves[0])
        none = "Keep no more" if position.kept else "Keep none"
        keep = ("Keep ", small_dice(*kept)) if kept else none
        rest = f" and roll {len(position.choosable) - len(kept)}"
        return Preview(Picked(picks_of(position, kept)), (keep, rest))

    def _is_stop(self, position: T, dice: Dice) -> bool:
        return self._may_pick_all and len(dice) == len(position.choosable)

"""Picking the dice that score, and then banking or rolling on."""

from collections.abc import Sequence
from functools import reduce

from snowday.core.dice import Dice
from snowday.core.errors import require
from snowday.core.notation import write
from snowday.draw.controls import button, main_button
from snowday.draw.dice import dice as small_dice
from snowday.draw.markup import Child
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.view import moments
from snowday.games.race.picking import Picked, Picking, TapAgain, TapStop, named_in, picks_of, tap
from snowday.games.view import Preview

#: By dice left to roll: from here up, banking gains more than rolling, so it is the main button.
_WORTH_BANKING = {1: 300, 2: 250, 3: 400, 4: 950, 5: 2800, 6: 16_600}


class FarklePicking(Picking[Farkle]):
    def obvious_keep(self, position: Farkle) -> Dice:
        return position.scoring.best_keep(position.rolled)

    def can_count(self, position: Farkle) -> Sequence[int]:
        return [
            face for held in position.scoring.combinations(position.rolled) for face in held.dice
        ]

    def check(self, position: Farkle, dice: Dice) -> None:
        if dice:  # none picked is fine on the way to another choice
            position.play(write("keep", *dice))

    def advice(self, position: Farkle, dice: Dice) -> str:
        total = _total(position, dice)
        if position.rolled and not dice:
            return "Tap a die with a star to keep it."
        if position.must_open and total < position.opening:
            return f"You need {position.opening - total:,} more this turn to open your sack."
        if position.must_open and position.opening_ends_turn:
            return "That is enough to open your sack!"
        if moments.is_hot(position, dice):
            return "All six dice score! You may roll them all again."
        return "Bank your points, or risk them for more?"

    def buttons(self, position: Farkle, dice: Dice) -> Child:
        worth, total = position.scoring.worth(dice), _total(position, dice)
        if position.rolled and not dice:
            return main_button(tap(TapAgain()), "Keep a die first", ready=False)
        rest = position.DICE - len(position.kept + dice) or position.DICE
        again = tap(TapAgain()), f"Keep {worth:,} and roll {rest}" if dice else f"Go on with {rest}"
        bank = tap(TapStop()), f"Bank {total:,}"
        if position.must_open and total < position.opening:
            return button("pill.waiting", tap(TapStop()), "Bank"), main_button(*again)
        if position.must_open and position.opening_ends_turn:
            return main_button(*bank)
        # The two keep their places whichever is the main one.
        banks = _should_bank(position, total, rest)
        return button("pill", *bank, cls=banks and "main"), button(
            "pill", *again, cls=not banks and "main"
        )

    def moves(self, position: Farkle, dice: Dice, goes_on: bool) -> list[str]:
        verb = "again" if goes_on else "bank"
        if position.has_kept:
            return [verb]
        require(dice, "First tap a die with a star, to keep it.")
        keep = write("keep", *dice)
        return [keep, verb] if position.play(keep).has_kept else [keep]

    def preview(self, position: Farkle, moves: Sequence[str]) -> Preview[Picked]:
        kept, after = named_in(moves[0]), reduce(Farkle.play, moves, position)
        then = f"roll {after.awaits[0]}" if after.awaits and after.at_risk else "think"
        if after.ended:
            then = f"bank {after.ended.points:,}"
        words = ("Keep ", small_dice(*kept), f" and {then}") if kept else then.capitalize()
        return Preview(Picked(picks_of(position, kept)), words)


def _total(position: Farkle, dice: Dice) -> int:
    return position.at_risk + position.scoring.worth(dice)


def _should_bank(position: Farkle, total: int, dice_left: int) -> bool:
    banked = position.totals[position.turn] + total
    if position.turns_left:
        return banked > max(position.totals)
    return banked >= position.target or total >= _WORTH_BANKING[dice_left]

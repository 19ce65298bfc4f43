"""Farkle on screen."""

from collections.abc import Sequence
from functools import reduce

from snowday.core.dice import Dice
from snowday.core.errors import require
from snowday.core.notation import write
from snowday.draw.controls import button, main_button
from snowday.draw.dice import dice as small_dice
from snowday.draw.dice import scene_die
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import name_of
from snowday.draw.svg import at
from snowday.games.farkle import art
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.view import moments
from snowday.games.farkle.view.how_to_play import HOUSE_RULES, how_to_play
from snowday.games.race import props, tray
from snowday.games.race.keeping import KeepView, named_in, picked, picks_of
from snowday.games.race.rules import Turn
from snowday.games.race.tray import Picks
from snowday.games.race.view import Length
from snowday.games.view import Moment, Preview, Setting, tap

#: By dice left to roll: from here up, banking gains more than rolling, so it is the main button.
_WORTH_BANKING = {1: 300, 2: 250, 3: 400, 4: 950, 5: 2800, 6: 16_600}


class FarkleView(KeepView[Farkle]):
    length = Length(Farkle.TARGET, 3000, points_a_turn=500, seconds_a_turn=22)

    def settings(self, players: int) -> Sequence[Setting]:
        return (*super().settings(players), *HOUSE_RULES)

    def is_mid_turn(self, position: Farkle) -> bool:
        return position.at_risk > 0

    def obvious_keep(self, position: Farkle) -> Dice:
        return position.scoring.best_keep(position.rolled)

    def can_count(self, position: Farkle) -> Sequence[int]:
        return [
            face for held in position.scoring.combinations(position.rolled) for face in held.dice
        ]

    def check(self, position: Farkle, dice: Dice) -> None:
        if dice:  # none picked is fine on the way to another choice
            super().check(position, dice)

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

    def offers(self, position: Farkle, dice: Dice) -> Child:
        worth, total = position.scoring.worth(dice), _total(position, dice)
        if position.rolled and not dice:
            return main_button(tap("again"), "Keep a die first", ready=False)
        rest = position.DICE - len(position.kept + dice) or position.DICE
        again = tap("again"), f"Keep {worth:,} and roll {rest}" if dice else f"Go on with {rest}"
        bank = tap("bank"), f"Bank {total:,}"
        if position.must_open and total < position.opening:
            return button("pill.waiting", tap("bank"), "Bank"), main_button(*again)
        if position.must_open and position.opening_ends_turn:
            return main_button(*bank)
        # The two keep their places whichever is the main one.
        banks = _should_bank(position, total, rest)
        return button("pill", *bank, cls=banks and "main"), button(
            "pill", *again, cls=not banks and "main"
        )

    def moves(self, position: Farkle, dice: Dice, verb: str) -> list[str]:
        if position.has_kept:
            return [verb]
        require(dice, "First tap a die with a star, to keep it.")
        keep = write("keep", *dice)
        return [keep, verb] if position.play(keep).has_kept else [keep]

    def preview(self, position: Farkle, moves: Sequence[str]) -> Preview[Picks]:
        kept, after = named_in(moves[0]), reduce(Farkle.play, moves, position)
        then = f"roll {after.awaits[0]}" if after.awaits and after.at_risk else "think"
        if after.ended:
            then = f"bank {after.ended.points:,}"
        words = ("Keep ", small_dice(*kept), f" and {then}") if kept else then.capitalize()
        return Preview(picks_of(position, kept), words)

    def undo_stops_at(self, position: Farkle) -> bool:
        return not position.has_kept

    def invitation(self, moment: Moment[Farkle]) -> str:
        if moment.position.rivals and moment.typed is None:
            return "Roll one die. The highest starts."
        return super().invitation(moment)

    def between_turns(self, moment: Moment[Farkle]) -> Child:
        position = moment.position
        if not position.roll_off or moment.typed:
            return super().between_turns(moment)
        seat, face = position.roll_off[-1]
        name = h("b", name_of(moment.players[seat]))
        return tray.lying((face,), (face,), moment.rolls, name, f"Rolled a {face}.")

    def outcome(self, position: Farkle, turn: Turn) -> Child:
        if turn.points:
            return f"Banked {turn.points:,}!"
        return f"Nothing scores: {turn.lost:,} lost." if turn.lost else "Nothing scores."

    def pad_entry(self, turn: Turn) -> Child:
        return (
            f"{turn.points:,}"
            if turn.points
            else h("span.farkled", "×", role="img", aria_label="Farkle")
        )

    def scenery(self, moment: Moment[Farkle], picks: Picks) -> Child:
        position = moment.position
        return moments.scenery(position, moment.players, picked(position, picks), moment.rolls)

    def sprites(self) -> Markup:
        return h("g", art.workshop(), id="workshop")

    def cover(self) -> Markup:
        scene = art.workshop(), art.pile(1500), art.sack(4250, Farkle.TARGET, 0)
        roll = [
            scene_die(face, 55 + 50 * n, 218 + n % 2 * 8, 40)
            for n, face in enumerate((1, 1, 5, 3, 3, 3))
        ]
        return props.cover(at(-27, 30, scene, scale=1.15), roll)

    def how_to_play(self, position: Farkle) -> Markup:
        return how_to_play(position)


def _total(position: Farkle, dice: Dice) -> int:
    return position.at_risk + position.scoring.worth(dice)


def _should_bank(position: Farkle, total: int, dice_left: int) -> bool:
    banked = position.totals[position.turn] + total
    if position.turns_left:
        return banked > max(position.totals)
    return banked >= position.target or total >= _WORTH_BANKING[dice_left]


VIEW = FarkleView()

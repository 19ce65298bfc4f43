"""Farkle on screen."""

from snowday.core.dice import Dice
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import name_of
from snowday.games.farkle import art
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.view import moments
from snowday.games.farkle.view.picking import FarklePicking
from snowday.games.race import tray
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.view import RaceView
from snowday.games.view import Moment


class FarkleTheme(Theme[Farkle]):
    def invitation(self, position: Farkle) -> str | None:
        return "Roll one die. The highest starts." if position.rivals else None

    def lying(self, moment: Moment[Farkle]) -> Child:
        if not moment.position.roll_off:
            return None
        seat, face = moment.position.roll_off[-1]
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

    def scenery(self, moment: Moment[Farkle], picked: Dice) -> Child:
        return moments.scenery(moment.position, moment.players, picked, moment.rolls)

    def sprites(self) -> Markup:
        return h("g", art.workshop(), id="workshop")


VIEW = RaceView(FarkleTheme(), FarklePicking())

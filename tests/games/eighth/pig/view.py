"""Pig on screen. It has no half-made choice, since each tap is a whole move."""

from collections.abc import Sequence

from snowday.games.pig.rules import GOAL, Pig

from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import icon, main_button, pill
from snowday.draw.markup import h
from snowday.draw.players import podium
from snowday.games.view import (
    Lesson,
    Moment,
    Preview,
    Rematch,
    Reply,
    Scene,
    View,
    awaited_roll,
    request,
)


class TapMove(Action):
    move: str


class PigView(View[Pig, None, TapMove]):
    taps = Actions(TapMove)

    def scene(self, moment: Moment[Pig], choice: None) -> Scene:
        position, status = moment.position, say("To {goal}", goal=GOAL)
        stage = h("h2", say("In the pot: {points}", points=position.pot))
        if position.over:
            winners = podium([moment.players[seat] for seat in position.winners])
            again = main_button(request(Rematch()), icon("again"), say("Play again"))
            return Scene(None, status, stage, say("Oink!"), winners, again)
        if position.awaits:
            return Scene(position.seat, status, stage, *awaited_roll(moment, say("Now roll!")))
        hold, go_on = self.taps(TapMove("hold")), self.taps(TapMove("again"))
        buttons = (
            pill(go_on, icon("dice"), say("Again")),
            main_button(hold, icon("check"), say("Hold")),
        )
        lesson = Lesson("hold", say("Hold to keep your points."), at=hold)
        return Scene(
            position.seat, status, stage, say("Hold, or go on?"), buttons=buttons, lessons=[lesson]
        )

    def tap(self, position: Pig, choice: None, tap: TapMove) -> Reply[None]:
        return Reply(moves=[tap.move], then_roll=tap.move == "again")

    def preview(self, position: Pig, moves: Sequence[str]) -> Preview[None]:
        return Preview(None, say("Hold") if moves[0] == "hold" else say("Again"))


VIEW = PigView()

from snowday.draw.actions import Action, Actions
from snowday.draw.controls import icon, main_button, pill
from snowday.draw.markup import h
from snowday.games.view import Preview, Rematch, Reply, Scene, View, awaited_roll, request


class TapMove(Action):
    move: str


class PigView(View):
    taps = Actions(TapMove)

    def scene(self, moment, choice):
        position, stage = moment.position, h("p", f"{moment.position.pot} in the pot")
        if position.over:
            again = main_button(request(Rematch()), icon("again"), "Play again")
            return Scene(None, "Finished", stage, "Oink!", buttons=again)
        if position.awaits:
            return Scene(position.seat, "To 20", stage, *awaited_roll(moment, "Roll the die."))
        hold, again = self.taps(TapMove("hold")), self.taps(TapMove("again"))
        buttons = pill(again, icon("dice"), "Again"), main_button(hold, icon("check"), "Hold")
        return Scene(position.seat, "To 20", stage, "Hold, or go on?", buttons=buttons)

    def tap(self, position, choice, tap):
        return Reply(moves=[tap.move], then_roll=tap.move == "again")

    def preview(self, position, moves):
        return Preview(None, moves[0].capitalize())


VIEW = PigView()

"""Someone joins a game that has begun, with a total that the family chooses."""

from typing import Any

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog
from snowday.app.dialogs.namesakes import confirm_if_duplicate
from snowday.app.parts.newcomer import NewcomerAction, NewcomerForm, Pick
from snowday.app.parts.numbers import mistake_in, number_in, number_row
from snowday.core.words import figure, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import icon, main_button, switch
from snowday.draw.markup import Markup, h
from snowday.store.save import Save
from snowday.table.changes import Reseat
from snowday.table.player_columns import PlayerColumns
from snowday.table.record import Reseating


class TypeTotal(Action):
    text: str = ""


class PlayAfter(Action):
    seat: str = ""


class Arrive(Action):
    pass


Own = TypeTotal | PlayAfter | Arrive
do = Actions(Own)

_TOTAL = say("Starting total")


class AddPlayerDialog(Dialog[Own | NewcomerAction]):
    actions = Actions(Own | NewcomerAction)

    def __init__(self, context: Context, save: Save, back: Dialog[Any]) -> None:
        self._context, self._save, self._back, table = context, save, back, save.table
        self._who = NewcomerForm(context, table.record.seats, PlayerColumns.of(table.record).away)
        self._text, self._after = "0", len(table.players) - 1
        self._is_total_chosen = False

    def update(self, action: Own | NewcomerAction) -> Next:
        match action:
            case TypeTotal(text):
                self._text, self._is_total_chosen = text, True
            case PlayAfter(seat):
                self._after = min(int(seat), len(self._save.table.players) - 1)
            case Arrive():
                return self._arrive()
            case _:
                self._who.update(action)
                total = self._save.table.left_with(self._who.chair).get("start")
                if not self._is_total_chosen or (total is not None and isinstance(action, Pick)):
                    self._text, self._is_total_chosen = str(total or 0), False
        return None

    def render(self) -> Markup:
        table, span = self._save.table, self._save.table.position.head_starts
        scores = table.position.scores
        offers = {
            # Translators: a newcomer starts with the highest total, the lowest, or 0.
            max(scores): say("As the leader"),
            min(scores): say("As the last"),
            0: say("From nothing"),
        }
        totals = [
            switch(
                do(TypeTotal(str(n))), n == number_in(self._text, span), figure(n), h("small", why)
            )
            for n, why in sorted(offers.items())
        ]
        others = [
            h("option", player.name, value=seat, selected=seat == self._after, translate="no")
            for seat, player in enumerate(table.players)
        ]
        # Translators: heads a choice of players.
        order = h("span", say("Plays after")), h("select", others, data_field=do(PlayAfter()))
        return dialog(
            say("Who joins?"),
            self._who.render(),
            h(
                "div.settings",
                number_row(do(TypeTotal()), self._text, span, _TOTAL),
                len(totals) > 1 and h("div.choices", totals, role="group", aria_label=_TOTAL),
                len(others) > 1 and h("label.setting", order),
            ),
            buttons=main_button(do(Arrive()), icon("players"), say("Join the game")),
        )

    def _arrive(self) -> Next:
        span = self._save.table.position.head_starts
        self._context.notice = None
        if mistake := self._who.mistake() or mistake_in(self._text, span, _TOTAL):
            self._context.warn(mistake)
            return None
        return confirm_if_duplicate(self._who.namesake(), self._sit_down, self)

    def _sit_down(self) -> Next:
        total = number_in(self._text, self._save.table.position.head_starts) or 0
        self._save.change(Reseat(Reseating(self._after + 1, self._who.seat(), total)))
        return self._back

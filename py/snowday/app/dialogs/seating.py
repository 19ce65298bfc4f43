"""Choosing between a person and the three computer players."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog
from snowday.app.table import Table
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import COMPUTERS, face_of, name_of, portrait


class Seating(Dialog):
    """Handing seats to the computer and back, in mid-game."""

    def __init__(self, context: Context, table: Table) -> None:
        self._context, self._table = context, table

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["seat", seat, *skill]:
                self._table.hand_over(int(seat), "".join(skill))
                self._context.save(self._table)

    def __call__(self) -> Markup:
        seats = [
            (h("h3.seated", face_of(player), name_of(player)), who_plays(seat, player.computer))
            for seat, player in enumerate(self._table.players)
        ]
        return dialog("Who plays each seat?", seats, buttons=button("pill.main", "close", "Done"))


def who_plays(seat: int, chosen: str) -> Markup:
    choices: list[Child] = [switch(f"seat {seat}", not chosen, icon("players"), "A person")]
    choices += [
        switch(
            f"seat {seat} {skill}",
            skill == chosen,
            portrait(character, "blue"),
            name,
            h("small", about),
        )
        for skill, (name, character, about) in COMPUTERS.items()
    ]
    return h("div.wardrobe.skills", choices, role="group", aria_label=f"Who plays seat {seat + 1}")

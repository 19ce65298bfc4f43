"""The dialog in which a finished picture is coloured and downloaded."""

import re
from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog
from snowday.app.files import file_name
from snowday.app.host import Download
from snowday.app.places import Place
from snowday.app.table import Table
from snowday.core.notation import write
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Markup, h
from snowday.draw.players import name_of
from snowday.draw.svg import data_url


class Keepsake(Dialog):
    """One seat's finished picture."""

    def __init__(self, context: Context, table: Table, seat: int) -> None:
        self._context, self.table, self.seat = context, table, seat
        self._drawn: dict[str, Markup] = {}

    def image(self, colourway: str | None = None) -> Markup:
        source = data_url(self._picture(colourway))
        return h("img", src=source, alt="" if colourway else self._title, width=512, height=512)

    def act(self, words: Sequence[str]) -> Place | None:
        match words:
            case ["colourway", name]:
                self.table.note_seat(self.seat, colourway=name)
                self._context.save(self.table)
            case ["download", kind]:
                player, what = self.table.players[self.seat], self.table.view.keepsake
                name = file_name(what, player.name, self._colourway, kind=kind)
                self._context.download(Download(name, str(self._picture())))
            case ["print"]:
                return Place("paper", self.table.game.id, save=self.table.key)
        return None

    def __call__(self) -> Markup:
        view, player = self.table.view, self.table.players[self.seat]
        colourways = [
            switch(write("colourway", name), name == self._colourway, self.image(name), title)
            for name, title in view.colourways.items()
        ]
        return dialog(
            (name_of(player), f"’s {view.keepsake}"),
            h("div.keepsake", self.image()),
            h("div.colourways", colourways, role="group", aria_label="Colours"),
            button("link", f"delete {self.table.key}", "Delete this game"),
            buttons=(
                button("pill.round", "print", icon("printer"), aria_label="Print"),
                button("pill", "download svg", "SVG"),
                button("pill.main", "download png", icon("download"), "Save PNG"),
            ),
        )

    @property
    def _colourway(self) -> str:
        known, chosen = self.table.view.colourways, self.table.players[self.seat].colourway
        return chosen if chosen in known else next(iter(known))

    @property
    def _title(self) -> str:
        # XML has no way to write control characters or half a surrogate pair.
        name = re.sub(
            "[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "", self.table.players[self.seat].name
        )
        return f"{name}’s {self.table.view.keepsake}"

    def _picture(self, colourway: str | None = None) -> Markup:
        table, colourway = self.table, colourway or self._colourway
        if colourway not in self._drawn:
            self._drawn[colourway] = table.view.picture(
                table.position, self.seat, colourway, self._title
            )
        return self._drawn[colourway]

"""The dialog in which a finished picture is coloured and downloaded."""

import re
from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.host import Download
from snowday.app.screens.screen import dialog
from snowday.app.table import Table
from snowday.core.notation import write
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Markup, h
from snowday.draw.players import name_of
from snowday.draw.svg import data_url


class Keepsake:
    """One seat's finished picture."""

    def __init__(self, context: Context, table: Table, seat: int) -> None:
        self._context, self.table, self.seat = context, table, seat

    def image(self, colourway: str | None = None) -> Markup:
        source = data_url(self._picture(colourway))
        return h("img", src=source, alt="" if colourway else self._title, width=512, height=512)

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["colourway", name]:
                self.table.set_colourway(self.seat, name)
                self._context.save(self.table)
            case ["download", kind]:
                name = "-".join(re.findall(r"\w+", self.table.players[self.seat].name))
                stem = "-".join(filter(None, [self.table.view.keepsake, name, self._colourway]))
                self._context.host.download(Download(f"{stem}.{kind}", str(self._picture())))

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
            buttons=(
                button("pill", "download svg", icon("download"), "SVG"),
                button("pill.main", "download png", icon("download"), "Picture (PNG)"),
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
        table = self.table
        return table.view.picture(
            table.position, self.seat, colourway or self._colourway, self._title
        )

"""Opening a pasted link or a file. An installed app has no address bar to do it with."""

from collections.abc import Sequence

from snowday.app import files, links
from snowday.app.arrivals import welcome
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog
from snowday.app.places import Place
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h


class Opening(Dialog):
    def __init__(self, context: Context) -> None:
        self._context, self._text = context, ""

    def type(self, field: str, text: str) -> None:
        self._text = text

    def act(self, words: Sequence[str]) -> Place | None:
        self._context.notice = None
        return links.place_in(self._text) or welcome(self._context, files.read(self._text))

    def __call__(self) -> Markup:
        field = h("textarea.to-copy", self._text, rows=4, data_field="link", spellcheck="false")
        chooser = h("input.unseen", type="file")
        return dialog(
            "Open a link or file",
            h("label.lead", "Paste a Snowday link here:", field),
            buttons=(
                h("label.pill", icon("folder"), "Choose a file", chooser),
                button("pill.main", "open", "Open"),
            ),
        )

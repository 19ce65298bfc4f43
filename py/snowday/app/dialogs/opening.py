"""Opening a pasted link or a file. An installed app has no address bar to do it with."""

from collections.abc import Sequence

from snowday.app.dialogs.dialog import Dialog, dialog
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h


class Opening(Dialog):
    def __init__(self, title: str) -> None:
        self._title, self.text = title, ""

    def type(self, field: str, text: str) -> None:
        self.text = text

    def act(self, words: Sequence[str]) -> None:
        return

    def __call__(self) -> Markup:
        field = h("textarea.to-copy", self.text, rows=4, data_field="link", spellcheck="false")
        chooser = h("input.unseen", type="file")
        return dialog(
            self._title,
            h("label.lead", "Choose a saved game or a backup, or paste a link here:", field),
            buttons=(
                h("label.pill", icon("folder"), "Choose a file", chooser),
                button("pill.main", "open-pasted", "Open"),
            ),
        )

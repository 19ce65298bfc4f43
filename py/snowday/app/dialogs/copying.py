"""Text for the player to carry elsewhere, where the page cannot take it there itself."""

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog, to_copy
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h


class CopyText(Action):
    pass


class CopyDialog(Dialog[CopyText]):
    actions: Actions[CopyText] = Actions(CopyText)

    def __init__(
        self, context: Context, title: str, advice: str, label: str, text: str, more: Child = None
    ) -> None:
        """`label` names the text for a screen reader, and `more` is a further button."""
        self._context, self._title, self._text, self._more = context, title, text, more
        self._body = h("p.lead", advice), to_copy(label, text, 4)

    def update(self, action: CopyText) -> None:
        self._context.copy(self._text)

    def render(self) -> Markup:
        copy = button("pill.main", self.actions(CopyText()), icon("copy"), say("Copy"))
        return dialog(self._title, self._body, buttons=(copy, self._more))

"""Opening a pasted link or a file. An installed app has no address bar to do it with."""

from snowday.app.dialogs.dialog import Dialog, Given, Next, dialog
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h


class Paste(Action):
    text: str = ""


class OpenPasted(Action):
    pass


OpeningAction = Paste | OpenPasted
do = Actions(OpeningAction)


class Opening(Dialog[OpeningAction]):
    actions = do

    def __init__(self, title: str) -> None:
        self._title, self._text = title, ""

    def update(self, action: OpeningAction) -> Next:
        match action:
            case Paste(text):
                self._text = text
                return None
            case OpenPasted():
                return Given(self._text)

    def render(self) -> Markup:
        field = h(
            "textarea.to-copy", self._text, rows=4, data_field=do(Paste()), spellcheck="false"
        )
        chooser = h("input.unseen", type="file")
        return dialog(
            self._title,
            h("label.lead", say("Choose a saved game or a backup, or paste a link here:"), field),
            buttons=(
                h("label.pill", icon("folder"), say("Choose a file"), chooser),
                button("pill.main", do(OpenPasted()), say("Open")),
            ),
        )

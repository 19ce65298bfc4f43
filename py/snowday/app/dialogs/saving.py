"""Handing a file to the player, and what is offered in its place where no file can be saved."""

from snowday.app.actions import OwnTab, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog, to_copy
from snowday.app.host import Download
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h, with_long


def download(context: Context, file: Download, is_to_send: bool = False, save: str = "") -> Next:
    """Saves or sends a file. `save` is the key of its game, if that may not be the one on show."""
    device = context.device

    def done(has_worked: bool) -> None:
        if not has_worked:
            context.warn(_why_it_failed(file))
        elif device.is_framed:  # a page may block downloads without our knowing
            context.tell(say("If nothing was saved, this page blocks downloads."), context.way_out)

    if device.is_in_an_app:
        return InAppDialog(context, file, save)
    if device.is_sandboxed:
        context.tell(say("This page does not let Snowday save files."), context.way_out)
    elif is_to_send:
        context.host.send(file, done)
    else:
        context.host.download(file, done)
    return None


def _why_it_failed(file: Download) -> str:
    if file.content is None:
        return say("Downloading {name} needs a connection. Try again online.", name=file.name)
    return say("The file {name} could not be made. Please try again.", name=file.name)


class CopyFile(Action):
    pass


class InAppDialog(Dialog[CopyFile]):
    """Shows what works inside an app such as Facebook: a picture to hold, or text to copy."""

    actions = Actions(CopyFile)

    def __init__(self, context: Context, file: Download, save: str) -> None:
        self._context, self._file, self._save = context, file, save
        self._is_a_picture = file.name.endswith((".png", ".svg"))
        self._picture: str | None = None
        if self._is_a_picture:
            context.host.rasterise(file.content or "", self._drawn)

    def update(self, action: CopyFile) -> None:
        self._context.copy(self._file.content or "")

    def render(self) -> Markup:
        label, _ = self._context.way_out
        leave = button("pill.main", common(OwnTab(self._save)), icon("tab"), label)
        if self._is_a_picture and self._picture != "":
            lead = h("p.lead", say("Press and hold the picture to save or send it."))
            image = self._picture and with_long(
                "img", "src", self._picture, alt=say("Your picture")
            )
            return dialog(say("Your picture"), lead, h("div.keepsake", image), buttons=leave)
        lead = h("p.lead", say("The browser inside this app cannot save files."))
        return dialog(say("Nothing was saved"), lead, self._as_text(), buttons=leave)

    def _as_text(self) -> Child:
        if self._is_a_picture or not self._file.content:
            return None
        advice = say(
            "Copy this text. In your own browser, paste it into “{place}”.",
            place=say("Open a link or file"),
        )
        copy = button("pill", self.actions(CopyFile()), icon("copy"), say("Copy"))
        text = to_copy(self._file.name, self._file.content, 2)
        return h("p.lead", advice), text, h("div.buttons.spaced", copy)

    def _drawn(self, picture: str) -> None:
        self._picture = picture

"""Handing a file to the player, and what is offered in its place where no file can be saved."""

from typing import Never

from snowday.app.actions import OwnTab, common
from snowday.app.context import Context
from snowday.app.dialogs.copying import CopyDialog
from snowday.app.dialogs.dialog import Dialog, Next, dialog
from snowday.app.host import Download
from snowday.core.words import say, sentences
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h, with_long


def download(context: Context, file: Download, is_to_send: bool = False, save: str = "") -> Next:
    """Saves or sends a file. `save` is the key of its game, if that may not be the one on show."""
    device = context.device

    def done(has_worked: bool) -> None:
        if not has_worked:
            context.warn(_why_it_failed(file))
        elif device.is_framed:  # a page may block downloads without our knowing
            context.tell(say("If nothing was saved, this page blocks downloads."), context.way_out)

    if device.is_in_an_app:
        return _inside_an_app(context, file, save)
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


def _inside_an_app(context: Context, file: Download, save: str) -> Next:
    """Offers what works inside an app such as Facebook: a picture to hold, or text to copy."""
    cannot = say("The browser inside this app cannot save files.")
    if file.content is None:
        context.tell(cannot, context.way_out)
        return None
    label, _ = context.way_out
    leave = button("pill", common(OwnTab(save)), icon("tab"), label)
    if not file.name.endswith(".json"):
        return PictureToHold(context, file, leave)
    advice = say(
        "Copy this text. In your own browser, paste it into “{place}”.",
        place=say("Open a link or file"),
    )
    title = say("Nothing was saved")
    return CopyDialog(
        context, title, sentences(cannot, advice), say("Text to copy"), file.content, leave
    )


class PictureToHold(Dialog[Never]):
    def __init__(self, context: Context, file: Download, leave: Markup) -> None:
        self._context, self._file, self._leave, self._picture = context, file, leave, ""
        context.host.rasterise(file.content or "", self._drawn)

    def update(self, action: Never) -> None: ...

    def render(self) -> Markup:
        title = say("Your picture")
        lead = h("p.lead", say("Press and hold the picture to save or send it."))
        image = self._picture and with_long("img", "src", self._picture, alt=title)
        return dialog(title, lead, h("div.keepsake", image), buttons=self._leave)

    def _drawn(self, picture: str) -> None:
        self._picture = picture
        if not picture:
            self._context.warn(_why_it_failed(self._file))

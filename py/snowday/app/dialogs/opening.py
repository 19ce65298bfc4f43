"""Opening a pasted or scanned link, or a file. An installed app has no address bar for that."""

from collections.abc import Callable

from snowday.app.dialogs.dialog import Dialog, Incoming, Next, Signals, dialog
from snowday.app.host import CameraFault
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h

_FAULTS = {
    CameraFault.MISSING: say("Snowday cannot find a camera here."),
    CameraFault.REFUSED: say("Snowday has no permission to use the camera."),
    CameraFault.BUSY: say("The camera would not start. Another app may be using it."),
    CameraFault.NOT_LOADED: say("The scanner did not load. Check your connection."),
}


class Paste(Action):
    text: str = ""


class OpenPasted(Action):
    pass


class Scan(Action):
    pass


class StopScanning(Action):
    pass


class Scanned(Action):
    text: str = ""


class CameraFailed(Action):
    fault: str = ""


OpenAction = Paste | OpenPasted | Scan | StopScanning | Scanned | CameraFailed
do = Actions(OpenAction)


class OpenDialog(Dialog[OpenAction]):
    actions = do

    def __init__(
        self,
        title: str,
        lead: str = "",
        can_scan: bool = True,
        is_scanning: bool = False,
        count: Callable[[], int] | None = None,
    ) -> None:
        """With a `count` of what has been gathered, the scanner stays open for the next code."""
        self._count, self._count_at_first = count, count() if count else 0
        self._title, self._can_scan, self._is_scanning = title, can_scan, is_scanning
        self._lead = lead or say("Choose a saved game or a backup, or paste a link here:")
        self._text = self._fault = ""

    def update(self, action: OpenAction) -> Next:
        match action:
            case Paste(text):
                self._text = text
            case OpenPasted():
                return Incoming(self._text)
            case Scan() | StopScanning():
                self._is_scanning, self._fault = isinstance(action, Scan), ""
            case Scanned(text):
                return Incoming(text, keeps_dialog=bool(self._count))
            case CameraFailed(fault):
                self._is_scanning, self._fault = False, _FAULTS[CameraFault(fault)]
        return None

    def signals(self) -> Signals:
        return Signals(has_camera=self._is_scanning)

    def render(self) -> Markup:
        if self._is_scanning:
            return self._viewfinder()
        field = h(
            "textarea.to-copy", self._text, rows=4, data_field=do(Paste()), spellcheck="false"
        )
        chooser = h("input.unseen", type="file")
        scan = do(Scan()), icon("scan"), say("Scan a QR code")
        return dialog(
            self._title,
            self._fault and h("p.callout.fault", self._fault, role="alert"),
            h("label.lead", self._lead, field),
            self._can_scan and h("div.buttons", button("pill", *scan)),
            buttons=(
                h("label.pill", icon("folder"), say("Choose a file"), chooser),
                button("pill.main", do(OpenPasted()), say("Open")),
            ),
        )

    def _counted(self) -> Child:
        """Shows how many there are. A new number is a new element, and so flashes."""
        if not self._count or (count := self._count()) == self._count_at_first:
            return None
        words = say("On the wall: {count}", count=count)
        return h("p", icon("check"), words, data_key=f"counted-{count}")

    def _viewfinder(self) -> Markup:
        """Draws the viewfinder, in which the page runs the camera.

        The page sends the scanned text, or the camera's fault, as if it were typed into a field.
        """
        video = h(
            "video", autoplay=True, playsinline=True, aria_hidden=True, data_field=do(Scanned())
        )
        return dialog(
            self._title,
            h("p.lead", say("Point the camera at a Snowday QR code.")),
            h(
                "div.viewfinder",
                video,
                h("div.scan-count", self._counted(), role="status"),
                data_field=do(CameraFailed()),
                data_key="camera",
            ),
            buttons=button("pill", do(StopScanning()), icon("copy"), say("Paste a link instead")),
        )

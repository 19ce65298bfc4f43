"""A link as a QR code. The library that draws it is fetched when one is first wanted."""

from snowday.app.host import Host
from snowday.core.words import say
from snowday.draw.markup import Markup, h
from snowday.draw.svg import data_url

LONGEST = 1_273  # all that 117 squares across hold; more would be too fine for a phone's screen


class QrCode:
    def __init__(self, host: Host, link: str) -> None:
        self._drawing: str | None = None
        self._is_too_long = len(link) > LONGEST
        if not self._is_too_long:
            host.draw_qr_code(link, self._drawn)

    def render(self) -> Markup:
        if self._is_too_long:
            return h("p.hint", say("This link is too long for a QR code."))
        if self._drawing == "":
            return h("p.hint", say("The QR code did not load. Check your connection."))
        image = self._drawing and h("img", src=data_url(self._drawing), alt=say("QR code"))
        return h("div.qr", image)

    def _drawn(self, drawing: str) -> None:
        # The white is part of the image, since forced colours and dark modes change backgrounds.
        paper = h("rect", width="100%", height="100%", fill="#fff")
        self._drawing = drawing.replace(">", f">{paper}", 1)

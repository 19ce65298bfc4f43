"""The news that floats above every screen."""

from snowday.app.context import Context, Notice
from snowday.draw.controls import button, icon
from snowday.draw.markup import NOTHING, Markup, h

_UPDATE = Notice("A new Snowday is ready. Your games will be kept.", offer=("Update", "update"))


class Notices:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._has_put_off_update = False

    def before(self, action: str) -> None:
        notice = self._context.notice
        if notice and not notice.is_problem and action != "dismiss":
            self._context.notice = None

    def dismiss(self) -> None:
        context = self._context
        self._has_put_off_update |= context.notice is None and context.device.has_update
        context.notice = None

    def render(self) -> Markup:
        offers_update = self._context.device.has_update and not self._has_put_off_update
        notice = self._context.notice or (_UPDATE if offers_update else None)
        if notice is None:
            return NOTHING
        return h(
            "section.notice",
            h("p", notice.text, role="alert" if notice.is_problem else "status"),
            button("bare", "dismiss", icon("close"), aria_label="Dismiss"),
            notice.offer and button("pill", notice.offer[1], notice.offer[0]),
            cls=notice.is_problem and "problem",
            aria_label="Notice",
            data_key=notice.text,
        )

    def banner(self) -> Markup:
        device = self._context.device
        if not device.is_embedded or device.can_save:
            return NOTHING
        words = (
            h("p", "Snowday cannot save here."),
            button("link", "own-tab", "Open in its own tab"),
        )
        return h("section.cannot-save", words, aria_label="Saving", data_key="cannot-save")

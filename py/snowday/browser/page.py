"""The loop: an event becomes an action, the app answers, and the page is redrawn."""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from snowday.app.app import App
from snowday.app.host import Download
from snowday.app.places import Place
from snowday.browser import download, history
from snowday.browser.display import Display
from snowday.browser.shield import Shield
from snowday.browser.storage import LocalStorage


class BrowserPage:
    """The app's host. Its few listeners live as long as the page, so no proxy can leak."""

    def __init__(self) -> None:
        self.storage = LocalStorage()
        self._display = Display()
        self._app = App(self)
        self._shield = Shield()
        self._delivery: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._listen(document, "click", self._click)
        self._listen(document, "keydown", self._key)
        self._listen(document, "input", self._input)
        self._listen(window, "popstate", lambda _: self._arrive())
        self._listen(document.getElementById("dialog"), "close", self._dialog_closed)
        self._arrive()
        if early_tap := window.finishBoot():
            self._act(early_tap)

    def record_visit(self, place: Place, replace: bool) -> None:
        history.record_visit(place, replace)
        document.title = self._app.screen.title
        window.scrollTo(0, 0)

    def download(self, picture: Download) -> None:
        self._delivery = asyncio.ensure_future(download.deliver(picture))
        self._delivery.add_done_callback(lambda delivery: self._run(delivery.result))

    def _listen(self, target: Any, event: str, handler: Callable[[Any], None]) -> None:
        target.addEventListener(event, create_proxy(handler))

    def _click(self, event: Any) -> None:
        if self._shield.stops(event):
            return
        if control := event.target.closest("[data-do]"):
            self._shield.note(control, event)
            self._act(control.getAttribute("data-do"))
            self._shield.cover()
        elif event.target.id == "dialog":  # only its backdrop is not covered by a child
            self._act("close")

    def _key(self, event: Any) -> None:
        """Places on a sheet are SVG, which does not press itself as a <button> does."""
        if getattr(event, "key", "") in ("Enter", " ") and event.target.matches("[role=button]"):
            event.preventDefault()
            self._click(event)

    def _input(self, event: Any) -> None:
        self._run(lambda: self._app.type(event.target.dataset.field, event.target.value))

    def _dialog_closed(self, event: Any) -> None:
        if not event.target.open:  # the event comes late, and the next dialog may be up by then
            self._act("close")

    def _arrive(self) -> None:
        self._run(lambda: self._app.arrive(history.current_place()))

    def _act(self, action: str) -> None:
        self._run(lambda: self._app.act(action))

    def _run(self, change: Callable[[], None]) -> None:
        try:
            change()
            self._display.show(self._app.render())
        except Exception as error:
            window.console.error(traceback.format_exc())
            self._app.context.problem = (
                f"Something went wrong ({type(error).__name__}: {error}). "
                "Your games are saved up to the last move."
            )
            self._app.act("go home")
            self._display.show(self._app.render())

"""Keeps the screen awake where it is wanted, until it has lain untouched for a while."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from snowday.browser.host import BrowserHost

_UNTOUCHED_MILLISECONDS = 10 * 60 * 1000


class WakeLock:
    def __init__(self, host: BrowserHost) -> None:
        self._host = host
        self._lock: Any = None
        self._is_wanted = self._is_idle = self._is_asking = False
        self._timer = 0
        self._doze = create_proxy(self._fall_idle)
        touched = create_proxy(self._touched)
        # A hidden page loses its lock, and coming back to it is as good as a touch.
        for event in ("pointerup", "keyup", "visibilitychange"):
            document.addEventListener(event, touched)

    def want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._touched()

    def _touched(self, _: object = None) -> None:
        window.clearTimeout(self._timer)
        self._is_idle, self._timer = False, window.setTimeout(self._doze, _UNTOUCHED_MILLISECONDS)
        self._follow()

    def _fall_idle(self) -> None:
        self._is_idle = True
        self._follow()

    def _follow(self) -> None:
        is_held = self._lock and not self._lock.released
        if self._is_idle or not self._is_wanted:
            if is_held:
                self._lock.release()
        elif not (is_held or self._is_asking or document.hidden):
            self._is_asking = True
            self._host.start(self._ask())

    async def _ask(self) -> None:
        with suppress(JsException, AttributeError):  # refused, or unknown here: it is no error
            self._lock = await window.navigator.wakeLock.request("screen")
        self._is_asking = False
        if self._lock and not self._is_wanted:
            self._follow()

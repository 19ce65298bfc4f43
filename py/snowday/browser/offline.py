"""The service worker: working offline, updating, and installing."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from snowday.app.host import Device

_MILLISECONDS_BETWEEN_CHECKS = 3_600_000


class Offline:
    def __init__(self, device: Device, changed: Callable[[], None]) -> None:
        self._device, self._changed = device, changed
        self._registration: Any = None
        self._had_worker = self._wants_update = False

    async def start(self) -> None:
        """Registers the service worker. Where there are none, the page works only online."""
        look = create_proxy(lambda _: self._look())
        window.addEventListener("beforeinstallprompt", look)
        window.addEventListener("appinstalled", create_proxy(self._installed))
        with suppress(JsException, AttributeError):
            workers = window.navigator.serviceWorker
            self._had_worker = bool(workers.controller)
            registration = await workers.register("sw.js")

            def watch(_: Any = None) -> None:
                if registration.installing:
                    registration.installing.addEventListener("statechange", look)

            registration.addEventListener("updatefound", create_proxy(watch))
            workers.addEventListener("controllerchange", create_proxy(self._replaced))
            check = create_proxy(self._check)
            document.addEventListener("visibilitychange", check)
            window.addEventListener("online", check)
            window.setInterval(check, _MILLISECONDS_BETWEEN_CHECKS)
            workers.addEventListener("message", create_proxy(self._told))
            self._registration = registration
            watch()
        self._look()

    def check_cache(self) -> None:
        """Has the worker check and refill its cache, which anything on the origin may empty."""
        if self._registration and self._registration.active:
            self._registration.active.postMessage("check")

    def install(self) -> None:
        offer, window.installOffer = window.installOffer, False
        self._device.can_install = False
        if offer:
            offer.prompt()

    def update(self) -> None:
        self._wants_update = True
        if self._registration and self._registration.waiting:
            self._registration.waiting.postMessage("update")
        else:
            window.location.reload()

    def _look(self) -> None:
        device, registration = self._device, self._registration
        device.can_install = bool(window.installOffer)
        if registration and registration.active:
            device.has_update |= bool(registration.waiting)
        self.check_cache()
        self._changed()

    def _told(self, event: Any) -> None:
        is_whole = event.data == "whole"
        if event.data in ("whole", "partial") and is_whole != self._device.is_ready_offline:
            self._device.is_ready_offline = is_whole
            self._changed()
        if is_whole and window.navigator.serviceWorker.controller:
            window.makeSnapshot()

    def _check(self, _: Any = None) -> None:
        """Looks for an update. An installed app may stay open, or even on show, for weeks."""
        if not document.hidden:
            self._registration.update().catch(lambda _: None)
            self.check_cache()

    def _replaced(self, _: Any) -> None:
        """Reloads for a new worker if this tab asked. Any other plays on, and keeps its offer."""
        if self._wants_update:
            window.location.reload()
        self._device.has_update |= self._had_worker
        self._had_worker = True
        self._look()

    def _installed(self, _: Any) -> None:
        self._device.is_installed = True
        self._changed()

"""Putting the app's markup on the page."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js
from pyscript.js_modules import dom

from snowday.app.loop import Page
from snowday.browser.pointer import Pointer
from snowday.browser.viewport import Viewport
from snowday.draw.markup import SEAM

_HOP = {"duration": 220, "easing": "cubic-bezier(.3,.9,.4,1)"}
_JOURNEY = {"duration": 900, "easing": "ease-in-out"}  # from one player to another


class Display:
    def __init__(self, is_framed: bool) -> None:
        self._viewport = Viewport(self._open_dialog) if is_framed else None
        self._regions = {name: document.getElementById(name) for name in Page._fields}
        self._shown = {"dialog": "", "notice": ""}
        self._steady: dict[str, set[str]] = {}
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._pointer: Pointer | None = None
        window.addEventListener("resize", create_proxy(lambda _: self._make_room_for_notices()))

    def begin_with(self, sprites: str, screen: str) -> None:
        """Notes what the page shows already, so that it is not drawn again."""
        self._shown |= {"sprites": sprites, "screen": screen}

    def show(self, page: Page, title: str, has_pointer: bool) -> None:
        if title != self._shown.get("title"):
            self._shown["title"] = document.title = title
        origins = (
            self._travellers() if page.screen != self._shown.get("screen", page.screen) else {}
        )
        for name, markup in page._asdict().items():
            if markup != self._shown.get(name):
                self._redraw(name, str(markup))
                self._shown[name] = markup
        if origins:  # after all the regions, so that one layout serves them
            self._travel_from(origins)
        if has_pointer:
            self._pointer = self._pointer or Pointer()
            self._pointer.aim()
        if self._viewport and (page.dialog or page.notice):
            self._viewport.measure()  # first, or opening scrolls the post to the frame's middle
        elif page.dialog:
            self._open_dialog()

    def _open_dialog(self) -> None:
        if self._shown.get("dialog") and not self._regions["dialog"].open:
            self._regions["dialog"].showModal()

    def _redraw(self, name: str, markup: str) -> None:
        region = self._regions[name]
        if name in ("sprites", "spoken"):
            region.innerHTML = markup
            return
        dom.morph(region, self._abridged(name, markup))
        if name == "dialog" and not markup:
            region.close()
        elif name == "notice":
            self._make_room_for_notices()

    def _make_room_for_notices(self) -> None:
        """Tells the stylesheet how much of the window's height the notices take from the screen."""
        height = self._regions["notice"].getBoundingClientRect().height
        document.documentElement.style.setProperty("--notices", f"{height}px")

    def _abridged(self, region: str, markup: str) -> str:
        """Cuts each steady element that the region shows already down to its tags."""
        parts, shown = markup.split(SEAM), self._steady.get(region, ())
        self._steady[region] = set(parts[1::2])
        parts[1::2] = [
            f"{part[: part.index('>')]} data-same>{part[part.rindex('<') :]}"
            if part in shown
            else part
            for part in parts[1::2]
        ]
        return "".join(parts)

    def _travellers(self) -> dict[str, tuple[Any, complex]]:
        if self._stillness.matches:
            return {}
        found = {}
        for element in document.querySelectorAll("[data-travels]"):
            # The parent holds still even while its die is in flight.
            box = element.parentNode.getBoundingClientRect()
            found[element.dataset.travels] = element, complex(box.x + box.width / 2, box.y)
        return found

    def _travel_from(self, origins: dict[str, tuple[Any, complex]]) -> None:
        """Slides each die that has moved from where it was to where it is."""
        for key, (element, now) in self._travellers().items():
            offset = origins[key][1] - now if key in origins else 0
            if abs(offset) > 8:
                path = {"translate": [f"{offset.real}px {offset.imag}px", "0 0"]}
                element.animate(
                    to_js(path), to_js(_JOURNEY if element.hasAttribute("data-far") else _HOP)
                )

"""Which part of an embed the reader can see, so that notices and dialogs come up there."""

from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy


def measure() -> None:
    """An observer is the one thing that may tell a frame this, and it does so as it starts."""
    observer, frame = _observed()
    observer.unobserve(frame)
    observer.observe(frame)


@cache
def _observed() -> tuple[Any, Any]:
    frame = document.body.appendChild(document.createElement("div"))
    frame.id = "frame"
    return window.IntersectionObserver.new(create_proxy(_note)), frame


def _note(entries: Any, _: Any) -> None:
    seen, style = entries.at(-1).intersectionRect, document.documentElement.style
    if seen.height:
        style.setProperty("--seen-top", f"{seen.top}px")
        style.setProperty("--seen-height", f"{seen.height}px")

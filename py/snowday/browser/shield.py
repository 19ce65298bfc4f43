"""Keeps the second half of a double tap off whatever has replaced the tapped button."""

from typing import Any

from pyscript import document
from pyscript.ffi import to_js

#: Controls after which the game moves on. Dice and squares are not among them: quick taps count.
_MOVES_ON = ".pill.main, .dock .pill, [data-once]"
_MILLISECONDS = 350


class Shield:
    """An unseen patch over the button's place, which goes by itself or at a tap elsewhere."""

    def __init__(self) -> None:
        self._patch = document.getElementById("shield")
        self._covering: Any = None
        self._box: Any = None

    def stops(self, event: Any) -> bool:
        """By place and time too, as a dialog that has just opened lies above the patch."""
        box = self._box
        return bool(
            self._covering
            and event.detail
            and self._covering.playState == "running"
            and box.left <= event.clientX <= box.right
            and box.top <= event.clientY <= box.bottom
        )

    def note(self, control: Any, event: Any) -> None:
        """Call before the redraw, while the control is still there."""
        if self._covering:
            self._covering.cancel()
        needs_cover = event.detail and control.matches(_MOVES_ON)  # a key press has no detail
        self._covering, self._box = None, control.getBoundingClientRect() if needs_cover else None

    def cover(self) -> None:
        """Call after the redraw, so that a slow one does not use the time up."""
        if box := self._box:
            self._patch.style.cssText = (
                f"left:{box.x}px;top:{box.y}px;width:{box.width}px;height:{box.height}px"
            )
            shown = to_js({"visibility": ["visible", "visible"]})
            self._covering = self._patch.animate(shown, _MILLISECONDS)

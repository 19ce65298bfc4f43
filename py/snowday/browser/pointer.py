"""Puts a lesson's hand on the control that it points at."""

from pyscript import document, window
from pyscript.ffi import create_proxy


class Pointer:
    def __init__(self) -> None:
        aim = create_proxy(lambda _: self.aim())
        for event in ("resize", "scroll", "animationend"):
            window.addEventListener(event, aim)

    def aim(self) -> None:
        if not (hand := document.querySelector(".pointer")):
            return
        action = hand.dataset.at
        selector = f"[data-do={window.CSS.escape(action)}]" if action else ".dock .main"
        if not (control := document.querySelector(selector)):
            return
        box = (control.querySelector("[data-aim]") or control).getBoundingClientRect()
        # It comes from above where there is no room below, and keeps off a wide button's words.
        is_low = box.bottom > window.innerHeight - 60
        x = box.right - min(box.width / 2, 28 if is_low else box.width)
        y = box.top + box.height * (0.4 if is_low else 0.6)
        hand.style.cssText = f"display:block;left:{x}px;top:{y}px;rotate:{180 * is_low}deg"

"""Playing by keyboard: arrows, shortcuts, and a focus that outlives each redraw."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

_CONTROLS = (
    ":is(button:enabled:not([hidden]), [role=button], input, select, textarea):not([inert] *)"
)
_IN_PLAY = f":is(.stage, .dock) {_CONTROLS}"
#: Where the focus goes when its control has gone: to the first of these that there is.
_WHAT_COMES_NEXT = (
    "dialog[open] .body",
    ".ended .prompt",
    f".dock .main:not(.waiting){_CONTROLS}",
    f".dock :is(.value, .asked){_CONTROLS}",
    f".stage :is(.open, .free){_CONTROLS}",
    f":is(.loose, .draft) .die-button{_CONTROLS}",
    f":is(.tray .die-button:not(.used), .lane){_CONTROLS}",
    f".dock {_CONTROLS}",
    f"main {_CONTROLS}",
)


def key_of(event: Any) -> str:
    """Gives the pressed key, or the letter or digit that an English keyboard has in its place.

    A Russian keyboard has no R, and a French one has digits only with Shift.
    """
    key, code = getattr(event, "key", ""), getattr(event, "code", "")
    if key in ("?", "؟"):
        return "?"
    is_foreign_letter = code.startswith("Key") and not key.isascii()
    return code[-1].lower() if is_foreign_letter or code.startswith("Digit") else key


def shortcut(key: str) -> str | None:
    """Gives the action for which a key is the shortcut, if there is one."""
    if not document.querySelector(".table") or document.querySelector("dialog[open]"):
        return None
    control = document.querySelector(f"[data-shortcut={window.CSS.escape(key.lower() or '-')}]")
    if key in set("12345678") and not control:
        dice = document.querySelectorAll('.dock [data-key="keys"] button')
        if not dice.length:
            dice = document.querySelectorAll(".tray button:not(.flower, .tool), .stage .lane")
        control = dice.item(int(key) - 1)
    elif key.lower() == "r" and not control:
        control = document.querySelector(".table:not(.ended) .dock .main")
    action = control and control.getAttribute("data-do")
    return action if isinstance(action, str) else None


def callers_roll() -> str | None:
    """Gives the action of the caller's Roll button, if that is on show."""
    control = document.querySelector("body:not(:has(dialog[open])) .caller [data-roll]")
    return str(control.getAttribute("data-do")) if control else None


def move_focus(origin: Any, key: str) -> bool:
    """Moves the focus by an arrow key, and says whether it moved.

    Left and right go in reading order, so that they reach everything; up and down go by eye.
    """
    controls = list(document.querySelectorAll(_IN_PLAY))
    if origin not in controls:
        return False
    if key in ("ArrowLeft", "ArrowRight"):
        step = 1 if key == "ArrowRight" else -1
        controls[(controls.index(origin) + step) % len(controls)].focus()
        return True
    here, down = _centre(origin), 1 if key == "ArrowDown" else -1
    ways = [(_centre(control) - here, control) for control in controls]
    ahead = [
        (abs(way.imag) + 2 * abs(way.real), n)
        for n, (way, _) in enumerate(ways)
        if way.imag * down > 8
    ]
    if ahead:
        controls[min(ahead)[1]].focus()
    return bool(ahead)


def is_focused() -> bool:
    """Whether a key, and not a finger, has put the focus on a control."""
    return bool(document.querySelector(":focus-visible"))


def focus_the_offer() -> None:
    """Focuses the button that is there to be accepted, even if it is not ready yet."""
    document.querySelector(".dock .main").focus(to_js({"preventScroll": True}))


def is_on_the_offer() -> bool:
    return bool(document.activeElement.matches(".dock .main"))


def keep_focus() -> None:
    if not document.activeElement.matches(f":is({_CONTROLS}, [tabindex]):not(.waiting, [inert] *)"):
        for selector in _WHAT_COMES_NEXT:
            if control := document.querySelector(selector):
                control.focus()
                return


def _centre(control: Any) -> complex:
    box = (control.querySelector("text, .mark") or control).getBoundingClientRect()
    return complex(box.x + box.width / 2, box.y + box.height / 2)

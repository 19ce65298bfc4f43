"""Dice, with pips."""

from functools import cache

from snowday.draw.markup import Child, Markup, Value, h, join
from snowday.draw.svg import path, svg

_CORNERS = ((28, 28), (72, 72), (72, 28), (28, 72))
_MIDDLE = ((50, 50),)
_PIPS = {
    1: _MIDDLE,
    2: _CORNERS[2:],
    3: _CORNERS[2:] + _MIDDLE,
    4: _CORNERS,
    5: _CORNERS + _MIDDLE,
    6: ((29, 26), (29, 50), (29, 74), (71, 26), (71, 50), (71, 74)),
}


def pips(face: int) -> str:
    """Path data in a box of 100: a stroke with round ends makes each step a pip."""
    return "".join(f"M{x} {y}h.01" for x, y in _PIPS[face])


@cache
def die(face: int, spoken: bool = False) -> Markup:
    label = str(face) if spoken else None
    return svg("0 0 100 100", path(pips(face)), label=label, cls=f"die face{face}")


def dice(*faces: int) -> Markup:
    """Small dice to stand in a line of text."""
    return h("span.dice", join(die(face, spoken=True) for face in faces))


def die_button(
    face: int, key: str, action: str, label: str, *caption: Child, **attributes: Value
) -> Markup:
    """A die to tap. It is seen to travel to wherever the same `key` turns up next."""
    return h(
        "button.die-button",
        h("span.traveller", die(face), data_travels=key),
        caption,
        type="button",
        data_key=key,
        data_do=action,
        aria_label=label,
        **attributes,
    )

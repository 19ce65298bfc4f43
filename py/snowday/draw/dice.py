"""Dice: cubes with pips, and eight-sided ones with numerals."""

from collections.abc import Sequence
from functools import cache, lru_cache

from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.markup import Child, Markup, Value, h, join, plain
from snowday.draw.svg import path, stroke, svg, text

BLANK = h("span.blank")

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
    """Gives a face's pips as path data in a box of 100. Stroke it with round ends."""
    return "".join(f"M{x} {y}h.01" for x, y in _PIPS[face])


def octahedron(face: int) -> Markup:
    """Draws an eight-sided die face on, in a box of 100: a triangle, and three sloping away."""
    edges: dict[str, Value] = {"stroke": "#232a45", "stroke_linejoin": "round"}
    return join(
        path("M50 1 94 25V75L50 99 6 75V25z", "#aab8dc", stroke_width=2, **edges),
        path("M50 1 94 25V75z", "#d3dcf3", stroke_width=1.5, **edges),
        path(
            "M50 1 94 75H6z", None, style="fill:var(--die-colour,#fffefa)", stroke_width=2, **edges
        ),
        text(face, 50, 68, 50, "#232a45"),
    )


@cache
def die(face: int, spoken: bool = False, sides: int = 6) -> Markup:
    label = str(face) if spoken else None
    if sides == 8:
        return svg("0 0 100 100", octahedron(face), label=label, cls="die d8")
    return svg("0 0 100 100", path(pips(face)), label=label, cls=f"die face{face}")


def dice(*faces: int, sides: int = 6) -> Markup:
    """Draws small dice to stand in a line of text."""
    return h("span.dice", join(die(face, True, sides) for face in faces))


def typed_dice(faces: Sequence[int], count: int, sides: int = 6) -> Markup:
    """Draws a real roll that is being tapped in, with blanks for the dice to come."""
    typed, blanks = [die(face, True, sides) for face in faces], [BLANK] * (count - len(faces))
    return h("div.typed", typed, blanks, cls=count > 6 and "many")


@lru_cache(maxsize=256)
def scene_die(face: int, x: float, y: float, size: float, colour: str = "#fffefa") -> Markup:
    """Draws a die inside a drawing, centred on (x, y)."""
    ink, width = ("#cf3344", 26) if face == 1 else ("#232a45", 18)
    return h(
        "g",
        h("rect", width=100, height=100, rx=22, fill=colour, stroke="#232a4566", stroke_width=4),
        stroke(pips(face), ink, width),
        transform=f"translate({x - size / 2} {y - size / 2}) scale({size / 100})",
    )


def die_button(
    picture: Markup, key: str, action: Do, label: str, *caption: Child, **attributes: Value
) -> Markup:
    """Draws a die to tap. It is seen to travel to wherever the same `key` turns up next."""
    if (words := plain(caption).unescape()) not in label:  # what is seen must be in what is heard
        label = say("{name}: {caption}", name=label, caption=words)
    return h(
        "button.die-button",
        h("span.traveller", picture, data_travels=key),
        " ",  # or a numeral on the die and the caption would read as one word
        caption,
        type="button",
        data_key=key,
        data_do=action,
        aria_label=label,
        **attributes,
    )

"""A mouse in pencil strokes, which can be drawn one after another."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from snowday.draw.markup import Markup, h, join
from snowday.draw.svg import path, stroke, svg

BOX = "0 0 200 150"
_PENCIL, _FUR, _PINK = "#3a3550", "#cfc6c4", "#f7a9b4"


class Stroke(NamedTuple):
    outline: str
    fill: str = "none"
    colour: str = _PENCIL
    width: float = 3


def _round(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 1 {2 * r} 0a{r} {r} 0 1 1 {-2 * r} 0"


#: By die face, from the back of the picture to the front.
STROKES = {
    1: (
        Stroke("M136 124c30 8 52-6 48-28s-30-18-24-40c3-11 16-14 23-6", colour="#e07f92", width=5),
    ),
    2: (
        Stroke(_round(48, 38, 25), _FUR),
        Stroke(_round(132, 38, 25), _FUR),
        Stroke(_round(48, 38, 15), _PINK, _PINK),
        Stroke(_round(132, 38, 15), _PINK, _PINK),
    ),
    6: (
        Stroke("M90 34c30 0 42 26 49 56 7 32-14 48-49 48s-56-16-49-48c7-30 19-56 49-56", _FUR),
        Stroke("M66 124c6-22 42-22 48 0-10 12-38 12-48 0", "#f3ede6", "#f3ede6"),
        Stroke("M54 138a12 7 0 1 1 24 0a12 5 0 1 1-24 0", _PINK),
        Stroke("M102 138a12 7 0 1 1 24 0a12 5 0 1 1-24 0", _PINK),
    ),
    4: (
        Stroke("M72 85Q46 74 20 76M71 90Q44 88 16 93M72 95Q48 99 24 110", width=2),
        Stroke("M108 85q26-11 52-9M109 90q27-2 55 3M108 95q24 4 48 15", width=2),
    ),
    3: (
        Stroke(_round(74, 69, 5.5), _PENCIL),
        Stroke(_round(106, 69, 5.5), _PENCIL),
        Stroke("M76 66.5h.1M108 66.5h.1", colour="#fff", width=4),
    ),
    5: (
        Stroke("M82 83q8-5 16 0-1 9-8 10-7-1-8-10", "#ec7188"),
        Stroke("M79 99q7 6 11-5 4 11 11 5", width=2.4),
    ),
}


def mouse(parts: Collection[int], newest: int = 0) -> Markup:
    """Parts that are missing are dotted in. The newest is drawn before one's eyes."""
    return join(
        (_part(face, face == newest) if face in parts else _dotted(face)) for face in STROKES
    )


@cache
def key_picture(face: int) -> Markup:
    """One part, on a faint mouse."""
    body = path(STROKES[6][0].outline, "#eee6d8")
    layers = (_part(face, False), body) if face in (1, 2) else (body, _part(face, False))
    return svg("10 5 184 145" if face not in (3, 5) else "50 44 80 63", layers)


@cache
def _part(face: int, is_new: bool) -> Markup:
    strokes = [
        path(
            s.outline,
            s.fill,
            stroke=s.colour,
            stroke_width=s.width,
            pathLength=1,
            style=is_new and f"--order:{order}",
        )
        for order, s in enumerate(STROKES[face])
    ]
    return h(
        "g", strokes, cls=is_new and "drawing", stroke_linecap="round", stroke_linejoin="round"
    )


@cache
def _dotted(face: int) -> Markup:
    outlines = STROKES[face][: 1 if face in (5, 6) else 2]
    return stroke("".join(s.outline for s in outlines), "#c4b596", 2, stroke_dasharray="1 6")

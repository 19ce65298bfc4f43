"""SVG helpers. A point is a complex number, x + yj, so turning is multiplying."""

import cmath
import math
from binascii import b2a_base64
from collections.abc import Iterable

from snowday.draw.markup import Child, Markup, Value, h, with_long

NAMESPACE = "http://www.w3.org/2000/svg"
FONT = "Fredoka, ui-rounded, system-ui, sans-serif"
#: The font of a language that has letters which Fredoka lacks.
LETTERS = "SnowdayLetters"
_LONG_PATH = 1_000


def turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def line(points: Iterable[complex]) -> str:
    """Gives path data through these points."""
    return "M" + "L".join(map(xy, points))


def polygon(points: Iterable[complex]) -> str:
    return line(points) + "Z"


def svg(box: str, *children: Child, label: str | None = None, **attributes: Value) -> Markup:
    """Makes a drawing: a named image if it has a `label`, else decoration."""
    if label:
        return h("svg", children, viewBox=box, role="img", aria_label=label, **attributes)
    return h("svg", children, viewBox=box, aria_hidden=True, **attributes)


def document(box: str, *children: Child, **attributes: Value) -> Markup:
    """Makes a drawing that stands alone in a file."""
    return h("svg", children, xmlns=NAMESPACE, viewBox=box, font_family=FONT, **attributes)


def path(data: str, fill: str | None = None, **attributes: Value) -> Markup:
    if len(data) < _LONG_PATH:
        return h("path", d=data, fill=fill, **attributes)
    return with_long("path", "d", data, fill=fill, **attributes)


def stroke(data: str, colour: str | None, width: float, **attributes: Value) -> Markup:
    """Draws an unfilled path with round ends."""
    rounded: dict[str, Value] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(data, "none", stroke=colour, stroke_width=width, **rounded, **attributes)


def circle(x: float, y: float, r: float, fill: str | None = None, **attributes: Value) -> Markup:
    return h("circle", cx=x, cy=y, r=r, fill=fill, **attributes)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: str | None = None, **attributes: Value
) -> Markup:
    return h("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def text(words: Child, x: float, y: float, size: float, fill: str, **attributes: Value) -> Markup:
    """Draws bold text, centred on x."""
    look: dict[str, Value] = {"font_size": size, "font_weight": 600, "text_anchor": "middle"}
    return h("text", words, x=x, y=y, fill=fill, **look, **attributes)


def star(x: float, y: float, radius: float, fill: str) -> Markup:
    points = (
        complex(x, y) + radius * (0.48 if n % 2 else 1) * turn(36 * n - 90) for n in range(10)
    )
    return path(
        polygon(points), fill, stroke=fill, stroke_width=radius / 5, stroke_linejoin="round"
    )


def at(x: float, y: float, *children: Child, scale: float = 1, **attributes: Value) -> Markup:
    return h("g", children, transform=f"translate({x} {y}) scale({scale})", **attributes)


def mirrored(axis: float, *children: Child) -> Markup:
    """Draws the children, and their mirror image about the vertical line x = axis."""
    return h("g", children, h("g", children, transform=f"matrix(-1 0 0 1 {2 * axis} 0)"))


def data_url(drawing: str) -> str:
    return "data:image/svg+xml," + str(drawing).replace("%", "%25").replace("#", "%23")


def with_font(drawing: str, woff2: bytes, own_weights: str = "") -> str:
    """Embeds a font in a drawing, since an image can use only a font that it holds.

    The font is Fredoka, unless `own_weights` gives the weights of a language's own. Until it is
    ready another stands in, so that the words are never missing.
    """
    source = f"url(data:font/woff2;base64,{b2a_base64(woff2, newline=False).decode()})"
    family, weights = (LETTERS, own_weights) if own_weights else (FONT.split(",")[0], "300 700")
    face = (
        f"@font-face{{font-family:{family};font-weight:{weights};font-display:swap;src:{source}}}"
    )
    face += f"svg{{font-family:{LETTERS},{FONT}}}" if own_weights else ""
    return str(drawing).replace(">", f"><style>{face}</style>", 1)

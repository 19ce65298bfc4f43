"""SVG helpers. A point is a complex number, x + yj, so turning is multiplying."""

import cmath
import math
from collections.abc import Iterable

from snowday.draw.markup import Child, Markup, Value, h

NAMESPACE = "http://www.w3.org/2000/svg"


def turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def line(points: Iterable[complex]) -> str:
    """Path data through these points."""
    return "M" + "L".join(map(xy, points))


def polygon(points: Iterable[complex]) -> str:
    return line(points) + "Z"


def svg(box: str, *children: Child, label: str | None = None, **attributes: Value) -> Markup:
    """A drawing: a named image if it has a `label`, else decoration."""
    if label:
        return h("svg", children, viewBox=box, role="img", aria_label=label, **attributes)
    return h("svg", children, viewBox=box, aria_hidden=True, **attributes)


def document(box: str, *children: Child, **attributes: Value) -> Markup:
    """A drawing that stands alone in a file."""
    return h("svg", children, xmlns=NAMESPACE, viewBox=box, **attributes)


def path(data: str, fill: str | None = None, **attributes: Value) -> Markup:
    return h("path", d=data, fill=fill, **attributes)


def stroke(data: str, colour: str | None, width: float, **attributes: Value) -> Markup:
    """An unfilled path with round ends."""
    rounded: dict[str, Value] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(data, "none", stroke=colour, stroke_width=width, **rounded, **attributes)


def circle(x: float, y: float, r: float, fill: str | None = None, **attributes: Value) -> Markup:
    return h("circle", cx=x, cy=y, r=r, fill=fill, **attributes)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: str | None = None, **attributes: Value
) -> Markup:
    return h("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def mirrored(axis: float, *children: Child) -> Markup:
    """The children, and their mirror image about the vertical line x = axis."""
    return h("g", children, h("g", children, transform=f"matrix(-1 0 0 1 {2 * axis} 0)"))


def data_url(drawing: str) -> str:
    return "data:image/svg+xml," + str(drawing).replace("%", "%25").replace("#", "%23")

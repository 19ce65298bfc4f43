"""Things that stand in more than one of the games' scenes."""

from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.svg import at, circle, document, path, stroke, svg

INK = "#232a45"
SNOW = "#f4f9ff"
GOLD = "#ffc94d"
RED = "#d8434b"
GREEN = "#2f8f5b"

#: The box that a scene must show. Backdrops reach far beyond it, to fill a frame of any shape.
BOX = "0 0 360 260"


def sign(*children: Child) -> Markup:
    """Draws a small picture in colour, in a box of 24."""
    return svg("0 0 24 24", children, cls="sign")


MITTEN = sign(
    path("M7 18 2.5 12q0-4 4.5-1V8a6.5 6.5 0 0 1 13 0v5l-2 5z", RED),
    stroke("M13.5 6.5v7M10.5 8.2l6 3.6M10.5 11.8l6-3.6", SNOW, 1.2),
    stroke("M8 20.5h9", "#e3a621", 4.5),
)
FLAG = sign(
    path("M5 3h16v12H5z", "#fff", stroke=INK),
    path("M5 3h4v12H5zM13 3h4v12h-4zM5 7h16v4H5z", INK, fill_rule="evenodd"),
    stroke("M4 2v21", "#9c6a38", 2),
)
HOURGLASS = sign(
    path("M6 3q0 6 5 9-5 3-5 9h12q0-6-5-9 5-3 5-9z", SNOW),
    path("M9 8h6l-3 3.5zM7 21l5-5.5 5 5.5z", "#e39a10"),
    stroke("M5 2.5h14M5 21.5h14", GOLD, 2.5),
)
CROSS = sign(circle(12, 12, 11, "#c9333f", stroke="#fff"), stroke("M8 8l8 8M16 8l-8 8", "#fff", 3))


def scenery(label: str, *children: Child, box: str = BOX, tags: Child = None) -> Markup:
    """Draws a scene. Its `tags` are HTML, since lettering in a drawing would shrink with it."""
    width, height = box.split()[2:]
    layer = h("div.tags", tags, style=f"--width:{width};--height:{height}", aria_hidden=True)
    return h("div.scenery", svg(box, children, label=label), layer, data_key="scenery")


def tag(kind: str, x: float, y: float, words: str) -> Markup:
    """Places a tag, in the scene's units from its top left corner. Its `kind` is a CSS class."""
    return h("span.tag", words, cls=kind, style=f"--x:{x};--y:{y}", data_key=f"{kind}-{y}")


def cover(*children: Child) -> Markup:
    return document("-37 0 434 260", children)


def band(top: float, bottom: float, fill: str) -> Markup:
    """Draws a stripe of backdrop, right across."""
    return path(f"M-900 {top}H1260V{bottom}H-900z", fill)


def stars(top: int, bottom: int) -> Markup:
    places = ((n * 137 % 700 - 170, top + n * n * 31 % (bottom - top)) for n in range(46))
    return stroke("".join(f"M{x} {y}h.01" for x, y in places), "#fff", 2, opacity=0.6)


def fir(x: float, y: float, scale: float, fill: str) -> Markup:
    outline = "M0-84 17-54H9l18 28H15L36 4H4v10h-8V4h-32l21-30h-12l18-28h-8z"
    return at(x, y, path(outline, fill), path("M0-84 11-65 4-68 0-62l-4-6-7 3z", SNOW), scale=scale)


def moon(x: float, y: float) -> Markup:
    return join(circle(x, y, 27, "#fff6d6", opacity=0.14), circle(x, y, 17, "#fff6d6"))


def present(x: float, y: float, width: float, height: float, paper: str, ribbon: str) -> Markup:
    """Draws a present that stands with the middle of its base on (x, y)."""
    half = width / 2
    return at(
        x,
        y - height,
        stroke("M0 0C-17-17-19 3 0 0 19 3 17-17 0 0", ribbon, 3),
        h("rect", x=-half, width=width, height=height, rx=3, fill=paper),
        h("rect", x=-half, y=7, width=width, height=3, fill=INK, opacity=0.18),
        h("rect", x=-half - 2, width=width + 4, height=7, rx=2, fill=paper),
        h("rect", x=-3.5, width=7, height=height, fill=ribbon),
    )

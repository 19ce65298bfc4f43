"""A whole snowflake, drawn from a sheet."""

from collections.abc import Iterable
from functools import cache, lru_cache

from snowday.draw.markup import Markup, h, join
from snowday.draw.svg import circle, document, path, polygon, turn
from snowday.games.snowflakes.art import symbols
from snowday.games.snowflakes.art.colourways import COLOURWAYS, OUTLINE
from snowday.games.snowflakes.art.ice import Layers, blade, grown, layers, needle, sixfold
from snowday.games.snowflakes.rules.sections import SEGMENTS, Section
from snowday.games.snowflakes.rules.sheet import Sheet, Symbol

BOX = "-500 -500 1000 1000"
CENTRE_RADIUS = 78
ARM = 490

#: Where each ring starts and ends along an arm, and how far its side branches reach. The reach
#: swells and falls again, which gives every arm the outline of a leaf.
RING_CELLS = {
    2: (78, 150, 80),
    3: (150, 230, 134),
    4: (230, 314, 156),
    5: (314, 392, 120),
    6: (392, 458, 74),
}


def flake(sheet: Sheet, colourway: str) -> Markup:
    """The crystal alone, for an SVG whose viewBox is BOX."""
    return _crystal(sheet.ticked, frozenset(sheet.drawing), sheet.centre_symbol, colourway)


def picture(sheet: Sheet, colourway: str, title: str) -> Markup:
    """The crystal on its sky, as an SVG file."""
    art = join(h("title", title), sky(colourway, 560), flake(sheet, colourway))
    return document("-560 -560 1120 1120", art, width=1024, height=1024)


@cache
def sky(colourway: str, radius: int) -> Markup:
    colours = COLOURWAYS[colourway]
    name = f"sky-{colourway}-{radius}"
    # Specks on a golden-angle spiral look scattered, and are the same in every picture.
    specks = ((n, radius * (n / 70) ** 0.5 * 1.38 * turn(137.5 * n)) for n in range(14, 70))
    return join(
        gradient(name, round(1.2 * radius), colours.sky),
        h("rect", x=-radius, y=-radius, width=2 * radius, height=2 * radius, fill=f"url(#{name})"),
        h(
            "g",
            [circle(round(at.real), round(at.imag), 1.5 + n * 7 % 4) for n, at in specks],
            fill=colours.rim,
            opacity=0.22,
        ),
    )


@lru_cache(maxsize=16)
def _crystal(
    ticked: frozenset[Section],
    drawing: frozenset[tuple[int, Symbol]],
    star: Symbol | None,
    colourway: str,
) -> Markup:
    # (name, shape, the segments that show it). Equal names mean equal shapes, so several flakes
    # can share a page.
    parts: list[tuple[str, Layers, tuple[int, ...]]] = [("arms", arms(), (1,))]
    for number, symbol in sorted(drawing):
        segments = tuple(segment for segment in SEGMENTS if (number, segment) in ticked)
        parts.append((f"ice{number}{symbol.column}{symbol.row}", ring(number, symbol), segments))
    if star:
        parts.append((f"centre{star.row}", centre(star.row), (1,)))

    def layer(field: str) -> Iterable[Markup]:
        return (_copies(f"{name}-{field}", segments) for name, _, segments in parts)

    colours, ice = COLOURWAYS.get(colourway, OUTLINE), f"ice-{colourway}"
    return h(
        "g",
        h("defs", gradient(ice, ARM, colours.ice), [_paths(name, art) for name, art, _ in parts]),
        path(veil(), colours.ice[1], fill_opacity=0.09, stroke=colours.ice[1], stroke_opacity=0.3),
        # Every rim goes under every body, so only the crystal's outer edge shows: it is one piece.
        h("g", layer("outline"), stroke=colours.ice[1], stroke_width=18, opacity=0.13),
        h("g", layer("outline"), stroke=colours.rim, stroke_width=4.4),
        h("g", layer("outline"), fill=f"url(#{ice})"),
        h("g", layer("shade"), fill=colours.shade, opacity=0.36),
        h("g", layer("ridges"), stroke=colours.rim, stroke_width=2, stroke_linecap="round"),
        fill="none",
        stroke_linejoin="round",
    )


@cache
def veil() -> str:
    """Thin plates between the arms, which hold a flake with gaps together."""
    return "".join(
        polygon((radius * (waist if n % 2 else 1)) * turn(30 * n - 90) for n in range(12))
        for radius, waist in ((150, 0.866), (314, 0.62))
    )


@cache
def arms() -> Layers:
    """The plain line of every section, which joins the symbols."""
    return layers(sixfold(blade(ARM - 20, 8, 1.5), *grown(ARM - 52, 1, [needle(52, 17)])))


@cache
def ring(number: int, symbol: Symbol) -> Layers:
    start, end, reach = RING_CELLS[number]
    return layers(grown(start, 1, symbols.ring(symbol, end - start, reach)))


@cache
def centre(row: int) -> Layers:
    return layers(symbols.centre(row, CENTRE_RADIUS))


@cache
def _paths(name: str, shape: Layers) -> Markup:
    return join(path(data, id=f"{name}-{field}") for field, data in shape._asdict().items())


@lru_cache(maxsize=256)
def _copies(name: str, segments: tuple[int, ...]) -> Markup:
    return join(h("use", href=f"#{name}", transform=f"rotate({60 * s - 60})") for s in segments)


def gradient(name: str, radius: int, colours: tuple[str, ...]) -> Markup:
    last = len(colours) - 1
    stops = [h("stop", offset=n / last, stop_color=colour) for n, colour in enumerate(colours)]
    return h("radialGradient", stops, id=name, gradientUnits="userSpaceOnUse", cx=0, cy=0, r=radius)

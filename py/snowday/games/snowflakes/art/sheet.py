"""The round sheet of 31 sections."""

from collections.abc import Collection
from functools import cache, lru_cache
from math import asin, degrees

from snowday.draw.markup import Markup, Value, h, join
from snowday.draw.svg import circle, line, path, svg, turn, xy
from snowday.games.snowflakes.rules.sections import CENTRE, RINGS, SECTIONS, SEGMENTS, Section
from snowday.games.snowflakes.taps import TapSection, tap

_CENTRE_RADIUS = 15
_RING_WIDTH = 24.4
_GAP = 1.1
_SPOKEN = {"ticked": "ticked", "picked": "chosen", "open": "can be chosen", "blank": "empty"}


def sheet(
    ticked: Collection[Section],
    picked: Collection[Section] = (),
    open_: Collection[Section] = (),
    numbered: bool = False,
    can_pick: bool = True,
) -> Markup:
    """`picked` sections are about to be ticked, and `open_` ones may be picked instead.

    Only extra dice care which segment is which, so the segments are seldom `numbered`.
    Until they `can_pick`, open sections only show where the next die will act.
    """

    def state(section: Section) -> str:
        if section in ticked:
            return "ticked"
        return "picked" if section in picked else "open" if section in open_ else "blank"

    return h(
        "svg.sheet",
        numbered and _segment_numbers(),
        [_section(section, state(section), can_pick and section in open_) for section in SECTIONS],
        viewBox="-138 -148 276 296" if numbered else "-138 -138 276 276",
        role="group",
        aria_label="Sheet",
    )


@lru_cache(maxsize=64)
def thumbnail(ticked: frozenset[Section], picked: frozenset[Section] = frozenset()) -> Markup:
    """A small sheet: each section is one thick stroke."""
    marked = (("ticked", ticked), ("picked", picked))
    strokes = [
        path("".join(map(_stroke, sorted(sections))), cls=style) for style, sections in marked
    ]
    return svg("-138 -138 276 276", circle(0, 0, 138), strokes, _rulings(), cls="thumbnail")


def spoken_name(section: Section) -> str:
    return (
        "Ring 1, the centre"
        if section == CENTRE
        else f"Ring {section.ring}, segment {section.segment}"
    )


@cache
def _section(section: Section, state: str, is_open: bool) -> Markup:
    middle = _at(section.segment, _inner_radius(section.ring) + _RING_WIDTH / 2)
    if section == CENTRE:
        middle = 0
    if state == "ticked":
        mark = path(
            "".join(line([middle + _at(n, 7), middle - _at(n, 7)]) for n in (1, 2, 3)), cls="mark"
        )
    elif state == "picked":
        mark = path(f"M{xy(middle)}m-5 0h10m-5-5v10", cls="mark")
    else:
        mark = _numeral(section.ring, middle)
    role: dict[str, Value] = {"role": "button", "tabindex": 0} if is_open else {"role": "img"}
    return h(
        f"g.section.{state}.ring{section.ring}",
        path(_outline(section), cls="area"),
        mark,
        data_do=tap(TapSection(str(section))),
        aria_label=f"{spoken_name(section)}: {_SPOKEN[state]}",
        **role,
    )


@cache
def _outline(section: Section) -> str:
    if section == CENTRE:
        r = _CENTRE_RADIUS - _GAP
        return f"M{-r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"
    inner = _inner_radius(section.ring) + _GAP
    outer = inner + _RING_WIDTH - 2 * _GAP

    def corner(radius: float, side: int) -> str:
        half_angle = 30 - degrees(asin(1.4 * _GAP / radius))
        return xy(_at(section.segment, radius) * turn(side * half_angle))

    return (
        f"M{corner(outer, -1)}A{outer:.1f} {outer:.1f} 0 0 1 {corner(outer, 1)}"
        f"L{corner(inner, 1)}A{inner:.1f} {inner:.1f} 0 0 0 {corner(inner, -1)}Z"
    )


@cache
def _rulings() -> Markup:
    radii = [round(_inner_radius(ring)) for ring in RINGS]
    rings = "".join(f"M{-r} 0a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0" for r in radii)
    spokes = "".join(line([_CENTRE_RADIUS * turn(60 * n), 138 * turn(60 * n)]) for n in range(6))
    return path(rings + spokes, cls="rulings")


@cache
def _stroke(section: Section) -> str:
    if section == CENTRE:
        return "M-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0"
    radius = _inner_radius(section.ring) + _RING_WIDTH / 2
    start, end = (_at(section.segment, radius) * turn(side * 30) for side in (-1, 1))
    return f"M{xy(start)}A{radius:.0f} {radius:.0f} 0 0 1 {xy(end)}"


@cache
def _segment_numbers() -> Markup:
    numbers = join(_numeral(segment, _at(segment, 143)) for segment in SEGMENTS)
    return h("g.segment-numbers", numbers, aria_hidden=True)


def _numeral(value: int, at: complex) -> Markup:
    return h("text", value, x=round(at.real, 1), y=round(at.imag, 1))


def _inner_radius(ring: int) -> float:
    return _CENTRE_RADIUS + (ring - 2) * _RING_WIDTH


def _at(segment: int, radius: float) -> complex:
    return radius * turn(60 * segment - 150)

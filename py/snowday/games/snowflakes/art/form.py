"""The sheet on paper, to be filled in: 31 sections, and a column of symbols for each die face."""

from collections.abc import Collection
from math import asin, degrees

from snowday.draw.dice import die
from snowday.draw.markup import Markup, classes, h
from snowday.draw.svg import line, path, svg, turn, xy
from snowday.games.snowflakes.art.icons import symbol_icon
from snowday.games.snowflakes.rules.sections import CENTRE, SECTIONS, SEGMENTS, Section
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet, Symbol

_CENTRE_RADIUS = 15
_RING_WIDTH = 24.4
_GAP = 1.1


def rings(ticked: Collection[Section]) -> Markup:
    numbers = [_numeral(segment, _at(segment, 143)) for segment in SEGMENTS]
    sections = [_section(section, section in ticked) for section in SECTIONS]
    return svg("-138 -148 276 296", numbers, sections, cls="ring-form")


def grid(sheet: Sheet) -> Markup:
    def column(face: int) -> Markup:
        depth = sheet.depth(face)
        tiles = [
            h("span.tile", symbol_icon(Symbol(face, row)), cls=classes(earned=row <= depth))
            for row in range(1, ROWS + 1)
        ]
        return h("div", die(face), tiles, h("span.spares", [h("i")] * (depth - ROWS)))

    return h("div.grid", map(column, COLUMNS))


def _section(section: Section, is_ticked: bool) -> Markup:
    middle = _at(section.segment, _inner_radius(section.ring) + _RING_WIDTH / 2)
    if section == CENTRE:
        middle = 0
    star = "".join(line([middle + _at(n, 7), middle - _at(n, 7)]) for n in (1, 2, 3))
    mark = path(star, cls="mark") if is_ticked else _numeral(section.ring, middle)
    return h("g", path(_outline(section), cls=classes(ticked=is_ticked)), mark)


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


def _numeral(value: int, at: complex) -> Markup:
    return h("text", value, x=round(at.real, 1), y=round(at.imag, 1))


def _inner_radius(ring: int) -> float:
    return _CENTRE_RADIUS + (ring - 2) * _RING_WIDTH


def _at(segment: int, radius: float) -> complex:
    return radius * turn(60 * segment - 150)

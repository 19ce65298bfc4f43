"""The sheet on paper, to be filled in: 31 sections, and a column of symbols for each die face."""

from collections.abc import Callable, Collection
from math import asin, degrees

from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.dice import die
from snowday.draw.markup import Markup, Value, classes, h
from snowday.draw.svg import circle, line, path, svg, turn, xy
from snowday.games.snowflakes.art.line_symbols import line_symbol
from snowday.games.snowflakes.rules.sections import CENTRE, RINGS, SECTIONS, SEGMENTS, Section
from snowday.games.snowflakes.rules.sheet import COLUMNS, ROWS, Sheet, Symbol

_CENTRE_RADIUS = 15
_RING_WIDTH = 24.4
_GAP = 1.1


def rings(ticked: Collection[Section], action: Callable[[Section], Do] | None = None) -> Markup:
    """Draws the sections. With an `action` for each, they can be tapped."""
    numbers = [_numeral(segment, _at(segment, 143)) for segment in SEGMENTS]
    sections = [_section(s, s in ticked, action and action(s)) for s in SECTIONS]
    return h(
        "svg.ring-form", numbers, sections, viewBox="-138 -148 276 296", aria_hidden=not action
    )


def grid(sheet: Sheet, action: Callable[[Symbol], Do] | None = None) -> Markup:
    def tile(symbol: Symbol) -> Markup:
        is_earned = symbol.row <= sheet.depth(symbol.column)
        role = _button(action and action(symbol), is_earned)
        return h("span.tile", line_symbol(symbol), cls=classes(earned=is_earned), **role)

    def column(face: int) -> Markup:
        tiles = [tile(Symbol(face, row)) for row in range(1, ROWS + 1)]
        spares = h("span.spares", [h("i")] * (sheet.depth(face) - ROWS))
        return h("div", die(face), tiles, not action and spares)

    return h("div.symbol-grid", map(column, COLUMNS))


def drawing_grid() -> Markup:
    """Draws six arms and the rings' edges, with their numbers."""
    edges = [circle(0, 0, _inner_radius(ring + 1)) for ring in (1, *RINGS)]
    tip = _inner_radius(RINGS[-1] + 1)
    arms = path("".join(line([_at(n, _CENTRE_RADIUS), _at(n, tip)]) for n in SEGMENTS))
    numbers = [_numeral(ring, _inner_radius(ring) + _RING_WIDTH / 2) for ring in RINGS]
    numbers += [_numeral(segment, _at(segment, tip + 5)) for segment in SEGMENTS]
    label = say("Six arms to draw on")
    return svg("-138 -147 276 294", edges, arms, numbers, label=label, cls="drawing-grid large")


def _button(action: Do | None, is_pressed: bool) -> dict[str, Value]:
    if not action:
        return {}
    return {"role": "button", "tabindex": 0, "data_do": action, "aria_pressed": is_pressed}


def _section(section: Section, is_ticked: bool, action: Do | None) -> Markup:
    ring, segment = section
    middle = _at(segment, _inner_radius(ring) + _RING_WIDTH / 2) if segment else 0
    star = "".join(line([middle + _at(n, 7), middle - _at(n, 7)]) for n in (1, 2, 3))
    mark = path(star, cls="mark") if is_ticked else _numeral(ring, middle)
    label = say("Ring {ring}, segment {segment}", ring=ring, segment=segment)
    return h(
        "g",
        path(_outline(section), cls=classes(ticked=is_ticked)),
        mark,
        aria_label=action and (label if segment else say("Ring 1, the centre")),
        **_button(action, is_ticked),
    )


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

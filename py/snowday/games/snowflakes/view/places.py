"""The three places that dice are put in, and the key to the Segment die above them."""

from collections.abc import Sequence
from functools import lru_cache

from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h
from snowday.games.snowflakes.art.icons import arm_icon, pattern_icon, ring_icon, symbol_icon
from snowday.games.snowflakes.rules.sheet import ROWS, Sheet, Symbol
from snowday.games.snowflakes.taps import TapDrop, tap
from snowday.games.snowflakes.view.keys import ROLES, pattern_strip


def places(wells: Sequence[Child], pictures: Sequence[Markup], segment: int = 0) -> Markup:
    """Draws the three places, holding `wells`, under the key with the face `segment` lit."""
    return h("div.placing", pattern_strip(segment), _row(wells, pictures), data_key="placing")


def extra_places(wells: Sequence[Child], sheet: Sheet, face: int) -> Markup:
    """Draws an extra die's places: it ticks along a ring or an arm, or counts twice as a symbol."""
    ring, _, symbol = job_pictures(sheet, (face, 0, face), dice=2)
    return h("div.placing", _row(wells, [ring, arm_icon(face), symbol]), data_key="placing")


@lru_cache(maxsize=16)
def empty_well(role: int, action: Do | None = None, is_next: bool = False) -> Markup:
    if not action:
        return h("span.well")
    # Translators: {job} is Ring, Segment or Symbol.
    label = say("The empty place for the {job} die", job=ROLES[role])
    return button("well", action, aria_label=label, aria_pressed=is_next)


def job_pictures(sheet: Sheet, faces: Sequence[int] = (0, 0, 0), dice: int = 1) -> list[Markup]:
    """Shows what the die in each place would do. So many `dice` go into a Symbol die's column."""
    ring, segment, column = faces
    won = Symbol(column, min(sheet.depth(column) + dice, ROWS)) if column else None
    return [ring_icon(ring), pattern_icon(segment), symbol_icon(won) if won else icon("flake")]


def draggable(die: int) -> Do:
    """Gives the field that the page fills in with the place where this die is dropped."""
    return Do(tap(TapDrop(die)).rpartition(" ")[0])


def _row(wells: Sequence[Child], pictures: Sequence[Markup]) -> Markup:
    row = [
        h("div.place", well, _caption(role, picture), data_drop=role)
        for role, (well, picture) in enumerate(zip(wells, pictures, strict=True))
    ]
    return h("div.places", row)


@lru_cache(maxsize=64)
def _caption(role: int, picture: Markup) -> Markup:
    return h("span.job", picture, h("small", ROLES[role]), aria_hidden=True)

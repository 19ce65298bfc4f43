"""A sheet in a few strokes, for where it is too small for symbols."""

from functools import cache, lru_cache

from snowday.draw.markup import Markup
from snowday.draw.svg import line, path, svg, turn
from snowday.games.snowflakes.art.ice import SIDE
from snowday.games.snowflakes.rules.sections import CENTRE, SEGMENTS, Section

_ARMS = path("".join(line([0, 48 * turn(60 * n - 90)]) for n in SEGMENTS), cls="arms")
_REACH = {2: 6, 3: 10, 4: 13, 5: 12, 6: 9}


@lru_cache(maxsize=64)
def thumbnail(ticked: frozenset[Section], picked: frozenset[Section] = frozenset()) -> Markup:
    marked = (("ticked", ticked), ("picked", picked))
    twigs = [
        path("".join(map(_twig, sorted(where))), cls=style) for style, where in marked if where
    ]
    return svg("-54 -54 108 108", _ARMS, twigs, cls="thumbnail", preserveAspectRatio="xMidYMin")


@cache
def _twig(section: Section) -> str:
    if section == CENTRE:
        return "M-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0"
    root, branch = 8.5 * section.ring - 8, _REACH[section.ring] * SIDE
    heading = turn(60 * section.segment - 150)
    return line(heading * point for point in (root + branch, root, root + branch.conjugate()))

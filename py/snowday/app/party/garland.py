"""Three ornaments that stand for a party, so that anyone can see that two phones match."""

from functools import lru_cache
from hashlib import sha256

from snowday.core.words import listed, psay, say
from snowday.draw.markup import Markup, h, join
from snowday.draw.svg import at, path, stroke, svg

WIDTH, HEIGHT = 108, 40

#: Each ornament's name, and its outline in a box of 24.
_ORNAMENTS = (
    (
        psay("ornament", "star"),
        "M12 1l3.2 7.2 7.8.8-5.8 5.2 1.6 7.8-6.8-4-6.8 4 1.6-7.8L1 9l7.8-.8z",
    ),
    (psay("ornament", "tree"), "M12 0l6 8h-3l5.5 6H17l5 6h-8v4h-4v-4H2l5-6H3.5L9 8H6z"),
    (psay("ornament", "heart"), "M12 6C8-1 1 2 1 8c0 6 6 10 11 15 5-5 11-9 11-15 0-6-7-9-11-2z"),
    (psay("ornament", "moon"), "M13 1a11 11 0 1 0 9 17A10 10 0 0 1 13 1z"),
    (psay("ornament", "bell"), "M12 1c9 0 5 12 10 16v2H2v-2C7 13 3 1 12 1zM9 21h6a3 3 0 0 1-6 0z"),
    (psay("ornament", "mitten"), "M7 18 1 11q1-4 6-1V7a7 7 0 0 1 14 0v6l-2 5zM7 20h12v4H7z"),
    (
        psay("ornament", "present"),
        "M2 8h9v15H2zM13 8h9v15h-9zM12 7C2 7 5-3 12 5 19-3 22 7 12 7z",
    ),
    (psay("ornament", "stocking"), "M9 1h13v4H9zM10 7h11v9q0 3-3 5l-9 3c-7 0-8-7-3-8l4-2z"),
)
_COLOURS = "#ff6b76", "#ffc94d", "#62d28a", "#6db4ff", "#ffffff", "#d59bff"


@lru_cache(maxsize=16)
def garland(party: str) -> Markup:
    names = listed([name for name, _, _ in _chosen(party)])
    label = say("The party’s picture: {ornaments}", ornaments=names)
    return svg(f"0 0 {WIDTH} {HEIGHT}", ornaments(party), label=label, cls="garland")


def ornaments(party: str) -> Markup:
    return join(
        h("rect", width=WIDTH, height=HEIGHT, rx=9, fill="#16295c"),
        stroke("M4 5q17 5 33 0 17 5 34 0 16 5 33 0M21 8v5M54 8v5M87 8v5", "#9db4e6", 1),
        [
            at(9 + 33 * place, 11, path(outline, colour))
            for place, (_, outline, colour) in enumerate(_chosen(party))
        ],
    )


def _chosen(party: str) -> list[tuple[str, str, str]]:
    """Picks a party's three ornaments and their colours.

    Phones with different releases must agree, so this may never change.
    """
    luck, left = sha256(party.encode()).digest(), list(_ORNAMENTS)
    return [(*left.pop(luck[n] % len(left)), _COLOURS[luck[3 + n] % 6]) for n in range(3)]

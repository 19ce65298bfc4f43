"""Santa's workshop: points at risk are a wobbling pile of presents, and saved ones fill a sack."""

from functools import cache, lru_cache

from snowday.draw.markup import Markup, h, join
from snowday.draw.svg import at, circle, path, stroke
from snowday.games.race.props import GOLD, GREEN, INK, RED, SNOW, band, present, sign

BOX = "0 0 360 130"
_FLOOR = 116
_PAPERS = ((RED, GOLD), ("#3d86d6", SNOW), (GOLD, RED), (GREEN, SNOW), ("#8a5bd0", GOLD))
#: The points at which the pile grows by a present, and where that one stands.
_PILE = (
    (50, 0, 0), (200, 4, 1), (350, -3, 2), (500, 5, 3), (750, -42, 0),
    (1000, -40, 1), (1500, -45, 2), (2500, -39, 3),
)  # fmt: skip

_SACK = join(
    path(
        "M-16-58c-20 12-30 34-25 49 3 9 16 9 41 9s38 0 41-9c5-15-5-37-25-49l7-12q-23 7-46 0z",
        "#c9333f",
    ),
    path("M16-58c20 12 30 34 25 49-2 6-9 8-20 9 10-14 6-38-5-58z", "#a72633"),
    stroke("M-17-58q17 5 34 0M8-56l6 14M10-56l12 9", GOLD, 3.5),
)
_LOCK = h("rect", x=-14, y=-30, width=28, height=22, rx=4, fill=GOLD), stroke("M0-22v6", INK, 4)
_PADLOCK = join(stroke("M-8-30v-6a8 8 0 0 1 16 0v6", SNOW, 4), _LOCK)

SACK = sign(at(12, 22, _SACK, scale=0.29))
LOCKED_SACK = sign(at(12, 22, _SACK, _PADLOCK, scale=0.29))
OPEN_LOCK = sign(at(9, 27, stroke("M8-30v-8a8 8 0 0 1 16 0v4", SNOW, 4), _LOCK, scale=0.52))
FLAME = sign(
    path("M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0q0-4 3-7 0 3 2 3 0-6 3-10z", "#d8341f"),
    path("M12 12q4 4 4 6a4 4 0 0 1-8 0q0-2 4-6z", "#ffe9a8"),
)


@cache
def workshop() -> Markup:
    planks = "".join(f"M{x}-600V{_FLOOR}" for x in range(-880, 1260, 45))
    garland = "M-360-2" + "q45 22 90 0" * 12
    bulbs = [circle(x, 12, 3.5, _PAPERS[x // 45 % 5][0]) for x in range(-315, 720, 90)]
    return join(
        band(-600, _FLOOR, "#1d4a4a"),
        stroke(planks, "#173d3f", 2),
        band(_FLOOR, 900, "#a8703f"),
        band(_FLOOR, _FLOOR + 3, "#c58c55"),
        stroke(garland, "#3c9a68", 4),
        bulbs,
    )


@lru_cache(maxsize=32)
def pile(points: int, has_fallen: bool = False) -> Markup:
    gifts = []
    for n, (needs, shift, level) in enumerate(_PILE):
        if points >= needs:
            gift = present(0, 0, 38 - 3 * level, 22, *_PAPERS[n % len(_PAPERS)])
            place = f"translate:{62 + shift}px {_FLOOR - 22 * level}px"
            if has_fallen:
                x, y, tilt = 30 + n * 37 % 60, _FLOOR - n % 3 * 7, (-1) ** n * (20 + 17 * n)
                place = f"translate:{x}px {y}px;rotate:{tilt}deg"
            gifts.append(h("g.glides", h("g.appears", gift), style=place, data_key=f"gift-{n}"))
    return h("g", gifts, cls=not has_fallen and points >= 350 and "wobbles")


def sack(fullness: float, is_locked: bool = False) -> Markup:
    gift = fullness > 0 and present(-2, -58, 24, 22, "#3d86d6", SNOW)
    scale = round(0.95 + 0.3 * min(1, fullness), 2)
    return at(309, _FLOOR + 3, gift, _SACK, is_locked and _PADLOCK, scale=scale)


@cache
def full_sack() -> Markup:
    """Draws the winner's sack, huge and overflowing."""
    heap = (
        (180, -58, 4), (154, -30, -14), (206, -30, 12), (180, -20, 0),
        (66, 116, 0), (70, 90, -4), (26, 116, 0), (294, 116, 0), (334, 116, 0), (312, 90, 5),
    )  # fmt: skip
    gifts = [
        h("g.appears", present(x, y, 36, 26, *_PAPERS[n % len(_PAPERS)]), style=f"rotate:{tilt}deg")
        for n, (x, y, tilt) in enumerate(heap)
    ]
    return join(gifts, at(180, _FLOOR + 6, _SACK, scale=2.2))

"""A warm room: matching dice gather on the tree, and each row wins a bigger present."""

from functools import cache, lru_cache

from snowday.core.dice import Dice
from snowday.core.words import figure
from snowday.draw.dice import scene_die
from snowday.draw.markup import Markup, classes, h, join, steady
from snowday.draw.svg import at, circle, ellipse, path, star, stroke
from snowday.games.race.props import GOLD, RED, SNOW, band, moon, present, sign, tag
from snowday.games.three_or_more.presents import WRAPPINGS
from snowday.games.three_or_more.rules import PRIZES

_HOOKS = ((72, 184), (120, 191), (168, 184), (120, 137), (120, 88))
#: The height of each present's shelf, by the size of the set that wins it.
_SHELVES = {3: 232, 4: 158, 5: 80}
_PRIZES_X = 292
BOX = "0 0 360 322"  # with the floor on which presents pile up
PRIZE = sign(at(12, 23, present(0, 0, 34, 27, "#8a5bd0", SNOW), scale=0.6))


@cache
def room() -> Markup:
    stripes = "".join(f"M{x}-600V236" for x in range(-880, 1260, 40))
    lights = ((92, 112), (147, 112), (74, 152), (166, 152), (44, 207), (196, 207), (120, 58))
    window = (
        h("rect", width=92, height=92, rx=6, fill="#1b3474", stroke="#f3e2c3", stroke_width=6),
        moon(66, 26),
        path("M3 78q22-12 44-4t42-2v17H3z", SNOW),
        stroke("M46 0v92M0 46h92", "#f3e2c3", 3.5),
    )
    return join(
        band(-600, 236, "#7c2d3b"),
        stroke(stripes, "#8a3744", 16),
        band(236, 900, "#a8703f"),
        band(230, 238, "#f3e2c3"),
        at(8, 14, window, scale=0.68),
        ellipse(120, 249, 92, 9, "#8a5730"),
        path("M108 205h24v24h-24z", "#5d3a20"),
        path("M98 226h44l-5 24h-34z", RED),
        path("M120 110c26 40 62 80 100 100-50 20-150 20-200 0 38-20 74-60 100-100z", "#1f6e47"),
        path("M120 66c20 36 48 72 78 92-40 16-116 16-156 0 30-20 58-56 78-92z", "#278254"),
        path("M120 32c14 30 32 58 54 77-28 12-80 12-108 0 22-19 40-47 54-77z", "#31975f"),
        [(circle(x, y, 7, GOLD, opacity=0.25), circle(x, y, 3, "#ffe9a8")) for x, y in lights],
        star(120, 28, 17, GOLD),
    )


@lru_cache(maxsize=32)
def gathering(dice: Dice) -> Markup:
    """Draws the dice on the tree, and the prizes. The dice must all show one face."""
    return join(
        [h("g", _bauble(*hook, dice[n] if n < len(dice) else 0)) for n, hook in enumerate(_HOOKS)],
        [_prize(size, size == len(dice), dice[0] if dice else 4) for size in PRIZES],
    )


@cache
def prices(alike: int) -> Markup:
    """Tags each present with its points, and lights the one that so many dice win."""

    def price(size: int) -> Markup:
        kind = classes(price=True, earned=size == alike, bounces=size == alike)
        return tag(kind, _PRIZES_X + 12, _middle(size), figure(PRIZES[size]))

    return join(map(price, PRIZES))


def _middle(size: int) -> float:
    return _SHELVES[size] - WRAPPINGS[size][1] / 2 + 3


def _bauble(x: int, y: int, face: int) -> Markup:
    if not face:
        return circle(x, y, 19, "#0003", stroke="#fff8", stroke_width=1.5, stroke_dasharray="4 4")
    ball = (
        stroke(f"M{x} {y - 24}v4", "#e3a621", 7),
        circle(x, y, 21, GOLD),
        scene_die(face, x, y, 28),
    )
    return h("g.appears", ball, data_key=f"bauble-{x}-{y}-{face}")


@cache
def _prize(size: int, is_won: bool, face: int) -> Markup:
    shelf, (width, height, paper) = _SHELVES[size], WRAPPINGS[size]
    x, middle = _PRIZES_X, _middle(size)
    gift = present(x, shelf, width, height, paper, GOLD)
    row = [scene_die(face, x + 19 * n - 9.5 * (size - 1), shelf + 10, 16) for n in range(size)]
    glow = circle(x, middle - 3, 46, GOLD, opacity=0.35), star(x + 42, middle - 22, 9, GOLD)
    return h(
        "g",
        h("g", is_won and glow),
        steady(h("g", gift, cls=is_won and "bounces", data_key=f"prize-{size}")),
        h(
            "rect",
            x=x - 50,
            y=shelf,
            width=100,
            height=20,
            rx=5,
            fill=GOLD if is_won else "#f3e2c3",
        ),
        steady(h("g", row, data_key=f"alike-{size}")),
    )

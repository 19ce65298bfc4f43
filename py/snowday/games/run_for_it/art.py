"""A ladder up to a snowy roof. Its rungs are the faces of a die, and a run lights them."""

from functools import cache, lru_cache

from snowday.core.dice import Dice
from snowday.core.words import figure
from snowday.draw.dice import scene_die
from snowday.draw.markup import Markup, h, join
from snowday.draw.svg import circle, path, star, stroke
from snowday.games.race.props import (
    GOLD,
    GREEN,
    RED,
    SNOW,
    band,
    fir,
    moon,
    present,
    sign,
    stars,
    tag,
)
from snowday.games.run_for_it.rules import FULL_RUN, worth

MIDDLE = 150
_WOOD, _DARK_WOOD = "#d9a566", "#9c6a38"
_LADDER = "M7 2 5 22M17 2l2 20M7 6h10M6.5 12h11M6 18h12"
PRIZE = sign(stroke(_LADDER, "#5d3a20", 4), stroke(_LADDER, "#f0c58a", 2))
#: Presents, on their way down the chimney.
ROOFTOP = join(
    present(303, 2, 28, 22, GREEN, GOLD),
    present(272, 32, 24, 18, "#8a5bd0", SNOW),
    present(332, 34, 20, 16, RED, GOLD),
)


def height_of(face: int) -> int:
    return 268 - 37 * face


@cache
def house() -> Markup:
    planks = "".join(f"M84 {y}H350" for y in range(84, 250, 16))
    rails = f"M{MIDDLE - 34} 254V22M{MIDDLE + 34} 254V22"
    rungs = "".join(f"M{MIDDLE - 34} {height_of(face)}h68" for face in range(1, 7))
    return join(
        band(-600, 900, "#1d3a80"),
        stars(-120, 170),
        moon(30, 38),
        path("M-900 230H-200Q-40 170 120 214T700 200H1260V900H-900z", "#9dbbe8"),
        fir(28, 232, 1.15, "#1c5a52"),
        fir(-34, 226, 0.8, "#17494b"),
        fir(402, 230, 1.2, "#1c5a52"),
        path("M286 6h34v50h-34z", "#8e4a3c"),
        stroke("M284 6h38", SNOW, 9),
        path("M84 66H350V250H84z", "#8c3540"),
        stroke(planks, "#762b36", 1.5),
        path("M98 30H336l28 42H70z", "#50304a"),
        path(
            "M96 24H338l26 38q-10 12-24 3-18 12-40 1-24 11-48 0-22 10-46 0"
            "-24 11-48 0-22 10-44 0-28 12-44-4z",
            SNOW,
        ),
        circle(298, 190, 44, GOLD, opacity=0.12),
        h(
            "rect",
            x=274,
            y=164,
            width=48,
            height=54,
            rx=5,
            fill="#ffdf8e",
            stroke=SNOW,
            stroke_width=4,
        ),
        stroke("M298 164v54M274 190h48", "#8c3540", 3),
        path("M-900 246H0q90-12 180-2t190 0H1260V900H-900z", SNOW),
        stroke(rails + rungs, _DARK_WOOD, 10),
        stroke(rails + rungs, _WOOD, 6.5),
    )


@lru_cache(maxsize=32)
def rungs(run: Dice, can_grow: bool) -> Markup:
    """Draws the rungs with the run lit, and a frame round each die that would extend it."""
    next_ones = _next_ones(run, can_grow)
    faces = [h("g", _rung(face, run, face in next_ones)) for face in range(1, 7)]
    return join(faces, worth(run) == FULL_RUN and star(MIDDLE, 14, 13, GOLD))


@lru_cache(maxsize=32)
def points(run: Dice, can_grow: bool) -> Markup:
    """Tags the house with what the run is worth, and each next rung with what it would bring."""

    def gain(face: int) -> Markup:
        more = worth(tuple(sorted((*run, face)))) - worth(run)
        return tag("next-rung", MIDDLE + 42, height_of(face), f"+{more}")

    return join(
        tag("run-total", 298, 117, figure(worth(run))), map(gain, _next_ones(run, can_grow))
    )


def _next_ones(run: Dice, can_grow: bool) -> list[int]:
    ends = (run[0] - 1, run[-1] + 1) if run and can_grow else ()
    return [face for face in ends if 1 <= face <= 6]


def _rung(face: int, run: Dice, would_extend: bool) -> Markup:
    y = height_of(face)
    if face in run:
        lit = stroke(f"M{MIDDLE - 34} {y}h68", GOLD, 10), scene_die(face, MIDDLE, y, 32, "#ffe08a")
        return h("g.appears", lit, data_key=f"rung-{face}")
    if not would_extend:
        return scene_die(face, MIDDLE, y, 21, "#c9b295")
    return h(
        "g",
        h(
            "rect",
            x=MIDDLE - 18,
            y=y - 18,
            width=36,
            height=36,
            rx=9,
            fill="#1d3a80",
            stroke="#fff",
            stroke_width=2,
            stroke_dasharray="5 4",
        ),
        scene_die(face, MIDDLE, y, 26),
    )

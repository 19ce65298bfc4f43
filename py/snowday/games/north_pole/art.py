"""Sleighs racing over the snow, under the northern lights, to a striped pole."""

from functools import cache

from snowday.core.words import figure
from snowday.draw.markup import Child, Markup, join
from snowday.draw.players import Player, scene_face
from snowday.draw.svg import at, circle, ellipse, path, star, stroke
from snowday.games.race.props import (
    GOLD,
    GREEN,
    RED,
    SNOW,
    band,
    fir,
    present,
    sign,
    stars,
    tag,
)

START, FINISH = 52, 322
_FIRST_LANE, _LAST_LANE = 124, 246


def lane(seat: int, players: int) -> tuple[float, float]:
    """Gives the height of a seat's track, and the scale of its sleigh."""
    spacing = min(48, (_LAST_LANE - _FIRST_LANE) / max(1, players - 1))
    y = (_FIRST_LANE + _LAST_LANE) / 2 + spacing * (seat - (players - 1) / 2)
    return round(y, 1), round(min(1.15, 0.38 + spacing / 62), 2)


def distance(points: int, target: int) -> float:
    """Gives the x of a sleigh with these points. Past the pole there is room for only a little."""
    share = points / target
    return round(
        START + (FINISH - START) * min(share, 1) + 30 * max(0, 1 - 1 / max(share, 1) ** 5), 1
    )


@cache
def tundra() -> Markup:
    def curtain(y: int, colour: str) -> Markup:
        wave = f"M-420 {y}q100-50 200-8t200 0 200-6 200-4 200 0"
        return join(stroke(wave, colour, width, opacity=0.13) for width in (44, 26, 10))

    return join(
        band(-600, 110, "#14265e"),
        stars(-140, 70),
        curtain(40, "#4ff0b5"),
        curtain(8, "#b08cff"),
        path(
            "M-900 100h620l70-40 60 30 90-50 80 46 50-28 60 32 56-44 70 46 60-26 70 34 "
            "90-44 80 44h704z",
            "#5f83c7",
        ),
        path("M-60 40l22 13-14-1-8 9-7-9-14 0zM186 46l19 13-12-1-7 7-6-7-11 1z", SNOW),
        [
            fir(x, 98, scale, "#1c5a52")
            for x, scale in ((-30, 0.5), (14, 0.4), (36, 0.3), (132, 0.34), (236, 0.4), (388, 0.5))
        ],
        path("M-900 98H-100q140-12 280-2t300 0H1260V900H-900z", "#e3eefc"),
        stroke(f"M{FINISH} 104V900", RED, 4, stroke_dasharray="1 9"),
        stroke(f"M{FINISH} 102V36", SNOW, 10),
        stroke("".join(f"M{FINISH - 3.5} {y}l7-5" for y in range(48, 104, 13)), RED, 4),
        circle(FINISH, 28, 17, GOLD, opacity=0.25),
        circle(FINISH, 28, 9, GOLD),
        ellipse(FINISH, 104, 15, 5, "#fff"),
    )


@cache
def tracks(players: int) -> Markup:
    lines = "".join(f"M-900 {lane(seat, players)[0]}H1260" for seat in range(players))
    return stroke(lines, "#bfd4f2", 5)


def signpost(target: int) -> Markup:
    return tag("signpost", FINISH, 56, figure(target))


def sleigh(rider: Child, colour: str = "var(--tint)") -> Markup:
    """Draws a sleigh with its nose at the origin, which is on the snow."""
    return join(
        rider,
        stroke("M-46 0H-6q8 0 6-8M-37 0v-6M-15 0v-6", "#b97c0a", 2.6),
        path(
            "M-48-28q9-2 10 7 2 6 11 6 12 0 14-7 2-6 8-4-1 20-14 21h-17q-11-2-12-23z",
            style=f"fill:{colour}",
        ),
        stroke("M-41-13q2 4 7 4h13", "#fff", 1.5, opacity=0.7),
    )


PRIZE = sign(at(23.5, 21, sleigh(present(-25, -14, 20, 17, GREEN, SNOW), RED), scale=0.47))


def flag(x: float, y: float, points: int) -> tuple[Markup, Markup]:
    """Gives the pole and the tag that show where the dice on the table would take the sleigh."""
    return stroke(f"M{x + 1} {y}v-26", "#b97c0a", 2), tag("pennant", x, y - 13, f"+{points}")


#: Where the other sleighs stand in the last picture.
PARKING = (104, 232), (62, 196), (124, 176), (54, 254), (352, 252), (58, 160), (302, 256)
LOAD = at(-44, -22, present(0, 0, 30, 30, GREEN, GOLD), scale=0.45)


@cache
def welcome() -> Markup:
    """Draws Santa's house at the pole, with bunting, and Santa at its door."""
    pennants = [
        path(f"M{x} {y}l13 5-11 10z", (RED, GOLD, GREEN)[n % 3])
        for n, (x, y) in enumerate([(188, 54), (204, 66), (221, 76), (239, 84), (258, 90)])
    ]
    return join(
        stroke("M183 50q44 40 112 46", "#fff", 1.5),
        pennants,
        path("M252 132h88v56h-88z", "#8c3540"),
        stroke("M244 138 296 96l52 42", SNOW, 13),
        path("M256 136l40-32 40 32z", "#8c3540"),
        path("M280 188v-30a16 16 0 0 1 32 0v30z", "#ffdf8e"),
        star(296, 124, 8, GOLD),
        scene_face(Player("", "santa", "red"), 296, 186, 22, "happy"),
    )

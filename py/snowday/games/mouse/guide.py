"""The cover and rules of Mouse."""

from collections.abc import Sequence

from snowday.draw.dice import scene_die
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter
from snowday.draw.svg import at, circle, path, stroke, svg
from snowday.games.guide import Guide, Result
from snowday.games.mouse import art
from snowday.games.mouse.rules import PARTS, Mouse
from snowday.games.mouse.view import THEME, picture_key
from snowday.games.race import props
from snowday.games.race.guide import result


def _cover() -> Markup:
    ruled = "".join(f"M-40 {y}H400" for y in range(20, 260, 24))
    cheese = (
        path("M0 0 62-26l18 22v34H0z", "#f3b93c"),
        path("M0 0 62-26l18 22z", "#ffd976"),
        [circle(x, y, r, "#d9962a") for x, y, r in ((18, 16, 6), (46, 9, 4), (62, 19, 7))],
    )
    return props.cover(
        props.band(0, 260, "#fdf1d7"),
        stroke(ruled, "#c9ddf0", 1.2),
        at(36, 10, art.mouse(PARTS), scale=1.6),
        at(300, 210, cheese),
        scene_die(6, 16, 210, 50),
        scene_die(2, 344, 44, 40),
    )


def _how_to_play(position: Mouse) -> Markup:
    return join(
        chapter(
            "Draw a mouse",
            h("div.mouse", svg(art.BOX, art.mouse(PARTS))),
            "Take turns to roll one die. Each number draws one part. You need a 6 first, for "
            "the body, and after that the parts can come in any order.",
        ),
        picture_key(0),
        h("p", "A part that you have already draws nothing. The first whole mouse wins."),
    )


def _result(history: Sequence[Mouse], seat: int) -> Result:
    return result(history, seat, THEME.achievement(history[-1], seat))


GUIDE = Guide(_cover, _how_to_play, _result)

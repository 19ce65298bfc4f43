"""The cover and rules of Mouse."""

from collections.abc import Sequence

from snowday.core.words import nsay, say
from snowday.draw.dice import scene_die
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter
from snowday.draw.svg import at, stroke, svg
from snowday.games.guide import Guide, Result
from snowday.games.mouse import art
from snowday.games.mouse.rules import PARTS, Mouse
from snowday.games.mouse.view import picture_key
from snowday.games.race import props
from snowday.games.race.guide import result, turns_taken


def _cover() -> Markup:
    ruled = "".join(f"M-40 {y}H400" for y in range(20, 260, 24))
    return props.cover(
        props.band(0, 260, "#fdf1d7"),
        stroke(ruled, "#c9ddf0", 1.2),
        at(44, 28, art.mouse(PARTS, "grey santa"), scale=1.5),
        at(300, 210, art.CHEESE),
        at(28, 112, art.CRAYON, scale=1.6),
        scene_die(6, 16, 210, 50),
        scene_die(2, 344, 44, 40),
    )


def _how_to_play(position: Mouse) -> Markup:
    return join(
        chapter(
            say("Draw a mouse"),
            h("div.mouse", svg(art.BOX, art.mouse(PARTS))),
            say(
                "Take turns to roll one die. Each number draws one part. You need a 6 first, for "
                "the body, and after that the parts can come in any order."
            ),
        ),
        picture_key(),
        h("p.not-on-paper", say("Draw each part with your finger, or stamp it.")),
        h("p", say("A part that you have already draws nothing. The first whole mouse wins.")),
    )


def _result(history: Sequence[Mouse], seat: int) -> Result:
    usual, turns = result(history, seat), turns_taken(history, seat)
    if usual.merit:
        text = nsay("a whole mouse in {count} turn", "a whole mouse in {count} turns", turns)
    else:
        text = nsay("part of a mouse in {count} turn", "part of a mouse in {count} turns", turns)
    return Result(usual.merit, text, brief=usual.brief)


def _goal(position: Mouse) -> str:
    return say("Roll each part, until your mouse is whole.")


GUIDE = Guide(_cover, _how_to_play, _result, goal=_goal)

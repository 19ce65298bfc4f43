"""The cover, the rules as players read them, and a result."""

from collections.abc import Sequence

from snowday.core.position import Position
from snowday.core.words import nsay, say
from snowday.draw.dice import die, scene_die
from snowday.draw.markup import Markup
from snowday.draw.rulebook import chapter
from snowday.draw.svg import document
from snowday.games.guide import Guide, Result


def _cover() -> Markup:
    return document("0 0 500 300", scene_die(1, 250, 150, 200))


def _how_to_play(position: Position) -> Markup:
    return chapter(say("Pig"), die(1), say("Roll on or hold. A 1 loses the pot."))


def _result(history: Sequence[Position], seat: int) -> Result:
    points = nsay("{count} point", "{count} points", history[-1].scores[seat])
    return Result(merit=(-len(history),), text=points)  # a shorter game is a better one


GUIDE = Guide(_cover, _how_to_play, _result)

"""Flutter By for a room, at the levels that need no neighbours."""

from snowday.draw.markup import Child, h
from snowday.games.caller import Call, Caller
from snowday.games.flutter_by.art import flowers
from snowday.games.flutter_by.guide import turn_in_brief
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, Level
from snowday.games.flutter_by.rules.position import DICE

_LEVELS = tuple(Level.of(number, 1) for number in (1, 2, 6))
_WILD = "Everyone writes it in the middle of their flower. That number is wild."


def _call(way: int, number: int) -> Call:
    level = _LEVELS[way]
    news = "Everyone takes a token!" if level.brings_token(number) else "No token this round."
    wheel = level.tokens and (flowers.wheel(number), h("p", news))
    return Call(f"Round {number}", DICE, level.sides, wheel)


def _key(way: int) -> Child:
    level, wilting = _LEVELS[way], "skip dice that show your last crossed petal’s number."
    return (
        turn_in_brief(),
        level.wilting and h("p", f"From the next round, {wilting}"),
        level.tokens and h("p", f"Each petal costs a token. You can hold {MOST_TOKENS}."),
    )


CALLER = Caller(
    tuple(f"Level {level.number}" for level in _LEVELS),
    _call,
    _key,
    opening=Call("Flower die", 1, picture=h("p", _WILD)),
)

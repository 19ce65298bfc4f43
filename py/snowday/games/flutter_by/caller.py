"""Flutter By for a room, at the levels that need no neighbours."""

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, h
from snowday.games.caller import Call, Caller, Marks, MarkSheet, PlayAlong, mark
from snowday.games.flutter_by.art import board, flowers, wings
from snowday.games.flutter_by.guide import turn_in_brief
from snowday.games.flutter_by.rules.butterfly import MOST_SIDES, Butterfly
from snowday.games.flutter_by.rules.cards import LADDER
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, Level
from snowday.games.flutter_by.rules.position import DICE

_NUMBERS = 1, 2, 6
_LEVELS = tuple(Level.of(number, 1) for number in _NUMBERS)
_WILD = say("Everyone writes it in the middle of their flower. That number is wild.")


def _call(way: int, number: int) -> Call:
    level = _LEVELS[way]
    news = (
        say("Everyone takes a token!")
        if level.brings_token(number)
        else say("No token this round.")
    )
    wheel = level.tokens and (flowers.wheel(number), h("p", news))
    return Call(say("Round {round}", round=number), DICE, level.sides, wheel)


def _key(way: int, called: int) -> Child:
    level = _LEVELS[way]
    wilting = say("From the next round, skip dice that show your last crossed petal’s number.")
    tokens = say("Each petal costs a token. You can hold {most}.", most=MOST_TOKENS)
    return (
        turn_in_brief(),
        level.wilting and h("p", wilting),
        level.tokens and h("p", tokens),
    )


def _butterfly(marks: Marks) -> Butterfly:
    butterfly = Butterfly.blank(LADDER[marks.get("card", 0) % len(LADDER)])
    for square in range(len(butterfly.card.spots)):
        if 0 < (value := marks.get(str(square), 0)) <= MOST_SIDES:
            butterfly = butterfly.mark(square, value)
    return butterfly


def _sheet(marks: Marks) -> Child:
    butterfly = _butterfly(marks)
    species = wings.SPECIES[butterfly.card]
    squares = board.form(butterfly, lambda square: mark(MarkSheet(str(square))))
    is_blank = not butterfly.marked
    other = is_blank and button("pill", mark(MarkSheet("card")), species.title, icon("next"))
    return h("div.to-mark", board.sheet(butterfly.card, squares)), other


def _tapped(marks: Marks, place: str, faces: Dice, sides: int) -> Marks:
    """Writes the number of a square's twins, or else steps through the dice, the rest, and none."""
    if place == "card":
        return {place: (marks.get(place, 0) + 1) % len(LADDER)}
    twins_value = _butterfly({**marks, place: 0}).value_at(int(place))
    values = (
        [0, twins_value] if twins_value else [*dict.fromkeys([0, *faces, *range(1, sides + 1)])]
    )
    now = marks.get(place, 0)
    return {**marks, place: values[(values.index(now) + 1) % len(values)] if now in values else 0}


CALLER = Caller(
    tuple(say("Level {level}", level=level.number) for level in _LEVELS),
    _call,
    _key,
    PlayAlong(_sheet, _tapped, lambda start: {"card": LADDER.index(start.card)}),
    opening=Call(say("Flower die"), 1, picture=h("p", _WILD)),
    of_a_party=lambda start: (_NUMBERS.index(start.level.number), (start.flowers[0].wild,)),
)

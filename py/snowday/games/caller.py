"""The interface of a game whose dice can be called out to a room that plays on paper."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from snowday.core.dice import Dice
from snowday.draw.actions import Action, Actions
from snowday.draw.markup import Child


class Call(NamedTuple):
    """One roll for the whole room."""

    title: str
    dice: int
    sides: int = 6
    picture: Child = None
    question: str = ""  # for the room to answer before it is rolled


class MarkSheet(Action):
    place: str


mark = Actions(MarkSheet)
#: What the teacher has written on the large sheet, by place.
Marks = Mapping[str, int]


class PlayAlong(NamedTuple):
    """A large copy of the printed sheet. Like paper, it checks no move."""

    draw: Callable[[Marks], Child]
    #: Gives the marks after a tap on a place, from the last roll's faces and its dice's sides.
    tapped: Callable[[Marks, str, Dice, int], Marks]
    #: Gives the marks that a party's start fixes, such as its card.
    of_a_party: Callable[[Any], Marks] = lambda start: {}


class Caller(NamedTuple):
    ways: tuple[str, ...]
    #: Gives the call for a way of playing and a roll's number, from 1; None after the last roll.
    call: Callable[[int, int], Call | None]
    #: Draws what the room needs to remember for a way of playing, after so many rolls.
    key: Callable[[int, int], Child]
    sheet: PlayAlong
    #: The roll that is made once, to set the sheets up.
    opening: Call | None = None
    #: Gives, from a party's start, the way that it is played and what the opening roll must show.
    of_a_party: Callable[[Any], tuple[int, Dice]] = lambda start: (0, ())

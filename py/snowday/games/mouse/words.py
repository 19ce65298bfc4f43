"""What is said of each part of a mouse, by the face that draws it."""

from typing import NamedTuple

from snowday.core.words import psay, say


class PartWords(NamedTuple):
    name: str
    wanted: str
    to_draw: str
    drawn: str
    repeated: str


WORDS = {
    6: PartWords(
        psay("mouse", "body"),
        say("Roll a 6 for the body!"),
        say("Draw the body!"),
        say("The body!"),
        say("That mouse has its body already."),
    ),
    5: PartWords(
        psay("mouse", "nose"),
        say("Roll a 5 for the nose!"),
        say("Draw the nose!"),
        say("The nose!"),
        say("That mouse has its nose already."),
    ),
    4: PartWords(
        psay("mouse", "whiskers"),
        say("Roll a 4 for the whiskers!"),
        say("Draw the whiskers!"),
        say("The whiskers!"),
        say("That mouse has its whiskers already."),
    ),
    3: PartWords(
        psay("mouse", "eyes"),
        say("Roll a 3 for the eyes!"),
        say("Draw the eyes!"),
        say("The eyes!"),
        say("That mouse has its eyes already."),
    ),
    2: PartWords(
        psay("mouse", "ears"),
        say("Roll a 2 for the ears!"),
        say("Draw the ears!"),
        say("The ears!"),
        say("That mouse has its ears already."),
    ),
    1: PartWords(
        psay("mouse", "tail"),
        say("Roll a 1 for the tail!"),
        say("Draw the tail!"),
        say("The tail!"),
        say("That mouse has its tail already."),
    ),
}

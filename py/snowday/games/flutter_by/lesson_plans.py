"""The lesson plan for palindromes. The rules work out every figure on it."""

from itertools import product

from snowday.core.words import say
from snowday.draw.svg import svg
from snowday.games.flutter_by.art import board, wings
from snowday.games.flutter_by.guide import EXAMPLE, EXAMPLE_ROW, with_row
from snowday.games.lesson_plans import LessonPlan, page_of

_CARD = EXAMPLE.card


def palindromes(length: int) -> int:
    """Counts the palindromes of this length that a six-sided die can make."""
    return sum(digits == digits[::-1] for digits in product(range(6), repeat=length))


def _palindromes() -> LessonPlan:
    species, other = wings.SPECIES[_CARD], with_row(_CARD, EXAMPLE_ROW, (2, 5, 1))
    shown, asked = EXAMPLE.digits_of(EXAMPLE_ROW), other.digits_of(EXAMPLE_ROW)
    return LessonPlan(
        ages=(6, 10),
        to_print=say("Print two {butterfly} cards for each pupil.", butterfly=species.title),
        steps=(
            (
                5,
                say(
                    "Write 11, 242 and {digits}. Read each from both ends. What is special?",
                    digits=shown,
                ),
            ),
            (5, say("Show the worked example, and play the first round together.")),
            (15, say("Call the dice. Whoever fills a row reads it aloud, both ways.")),
            (
                15,
                say(
                    "Play again. Anyone who is stuck fills the rest with palindromes of their own."
                ),
            ),
            (5, say("Try the questions.")),
        ),
        words=(
            (say("Palindrome"), say("a number that reads the same from both ends")),
            (say("Twins"), say("squares with the same symbol get the same number")),
        ),
        example=(
            svg(species.box, board.form(EXAMPLE)),
            say(
                "This row begins {start}. Its twins decide the rest, so it must be {digits}.",
                start=shown[:3],
                digits=shown,
            ),
        ),
        questions=(
            (
                say("A palindrome of five digits begins {start}. What is it?", start=asked[:3]),
                asked,
            ),
            (say("How many palindromes of two digits can a die make?"), str(palindromes(2))),
            (say("And of three digits?"), str(palindromes(3))),
            (
                say(
                    "This card has {squares} squares. How many numbers do you get to choose?",
                    squares=len(_CARD.spots),
                ),
                str(len(set(_CARD.twins))),
            ),
        ),
    )


PALINDROMES = page_of(say("Palindromes"), "butterfly", _palindromes)

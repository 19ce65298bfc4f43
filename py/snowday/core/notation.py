"""Reading and writing the words of a move."""

from collections.abc import Sequence

from snowday.core.errors import IllegalMove
from snowday.core.words import say

# A lookup refuses all that int() would let through: "06", "+6", other scripts' digits.
_NUMBERS = {str(value): value for value in range(100)}


def write(*words: object) -> str:
    return " ".join(map(str, words))


def is_roll(move: str) -> bool:
    return move.lower().split()[:1] == ["roll"]


def number(word: str, low: int, high: int, what: str) -> int:
    value = _NUMBERS.get(word)
    if value is None or not low <= value <= high:
        raise IllegalMove(
            # Translators: {what} is a message such as "A die", which is only ever this subject.
            say("{what} must be a number from {low} to {high}.", what=what, low=low, high=high)
        )
    return value


def faces(words: Sequence[str], sides: int = 6) -> tuple[int, ...]:
    what = say("A die")
    return tuple(number(word, 1, sides, what) for word in words)


def nothing_more(words: Sequence[str]) -> None:
    if words:
        raise IllegalMove(say("That move needs nothing after its first word."))

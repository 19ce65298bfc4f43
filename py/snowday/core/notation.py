"""Reading and writing the words of a move."""

import re
from collections.abc import Sequence
from functools import lru_cache

from snowday.core.errors import IllegalMove
from snowday.core.words import say

# int() would let more through: "06", "+6", other scripts' digits.
_is_plain = re.compile("0|[1-9][0-9]{0,8}").fullmatch


def write(*words: object) -> str:
    return " ".join(map(str, words))


def is_roll(move: str) -> bool:
    return move.lower().split()[:1] == ["roll"]


def number(word: str, low: int, high: int, what: str) -> int:
    if not (_is_plain(word) and low <= (value := int(word)) <= high):
        raise IllegalMove(
            # Translators: {what} is a message such as "A die", which is only ever this subject.
            say("{what} must be a number from {low} to {high}.", what=what, low=low, high=high)
        )
    return value


def faces(words: Sequence[str], sides: int = 6) -> tuple[int, ...]:
    return _faces(tuple(words), sides)


@lru_cache(maxsize=1024)  # replays and searches read the same rolls again and again
def _faces(words: tuple[str, ...], sides: int) -> tuple[int, ...]:
    # Translators: it fills {what} in “{what} must be a number…”.
    what = say("A die")
    return tuple(number(word, 1, sides, what) for word in words)


def nothing_more(words: Sequence[str]) -> None:
    if words:
        raise IllegalMove(say("That move needs nothing after its first word."))

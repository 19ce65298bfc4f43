"""The interface of the game whose dailies fill the calendar."""

from collections.abc import Callable
from typing import NamedTuple


class Calendar(NamedTuple):
    """What the calendar, and all that leads to it, calls the game."""

    title: str
    today: str
    first_try_counts: str
    ending: str  # the prompt at the end, where no scores are compared
    #: Both take the date in words. The second also takes a result, such as "31 points".
    wall_title: Callable[[str], str]
    result_title: Callable[[str, str], str]

"""Work that can be paused, so that the page never freezes."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

#: It yields every few milliseconds, and returns its result.
Thought = Generator[None, None, T]


def finish(thought: Thought[T]) -> T:
    try:
        while True:
            next(thought)
    except StopIteration as end:
        result: T = end.value
        return result

"""The interface of a game that leaves a picture to keep."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from snowday.core.position import Position
from snowday.draw.markup import Markup

P = TypeVar("P", bound=Position)


class Picture(NamedTuple):
    """Three seats, which differ only where pictures change hands."""

    number: int  # where it began; its colourway is kept with that seat
    maker: int  # who finished it
    holder: int


class Keepsake(NamedTuple, Generic[P]):
    noun: str
    #: Titles by name, the usual one first.
    colourways: Mapping[str, str]
    #: Those that are finished.
    pictures: Callable[[P], Sequence[Picture]]
    #: From a position, a picture, its colourway and its title, to an SVG file.
    draw: Callable[[P, Picture, str, str], Markup]

    def colourway(self, chosen: str) -> str:
        return chosen if chosen in self.colourways else next(iter(self.colourways))

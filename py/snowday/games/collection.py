"""The interface of a game whose cards can be collected by winning them."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from snowday.core.position import Position
from snowday.draw.markup import Markup

P = TypeVar("P", bound=Position)


class Specimen(NamedTuple):
    id: str  # in what is stored, and of its file in the site
    value: str  # of the option
    title: str
    #: Draws the specimen as an SVG file.
    draw: Callable[[], Markup]

    @property
    def file(self) -> str:
        return f"specimens/{self.id}.svg"


class CollectionWords(NamedTuple):
    title: str
    today: str
    when_empty: str
    #: Takes how many have been won, and how many there are.
    progress: Callable[[int, int], str]
    #: Takes a specimen's title, and gives the label of the button that tries it.
    next: Callable[[str], str]


class Collection(NamedTuple, Generic[P]):
    option: str
    #: The specimens are in order, the easiest first.
    specimens: Sequence[Specimen]
    #: Gives the specimen's id and its stars, for a seat that has finished its picture.
    caught: Callable[[P, int], tuple[str, int]]
    #: Draws what lies behind a specimen in one of the keepsake's colourways, as an SVG file.
    backdrop: Callable[[str], Markup]
    #: Gives the specimen for a date's number. Every device must agree, so this may never change.
    of_a_day: Callable[[int], Specimen]
    words: CollectionWords

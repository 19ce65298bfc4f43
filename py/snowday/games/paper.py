"""The interface of a game's printed sheets, and the layout that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from snowday.core.position import Position
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player

P = TypeVar("P", bound=Position)


class Leaf(NamedTuple):
    """One page. It is drawn only when it is chosen."""

    title: str
    draw: Callable[[], Markup]


class Call(NamedTuple):
    """One roll for a whole room."""

    title: str
    dice: int
    sides: int = 6
    picture: Child = None


class Paper(ABC, Generic[P]):
    #: The ways in which its dice can be called out to a room; none if they cannot.
    calling: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def blanks(self) -> Sequence[Leaf]: ...

    def of_a_game(self, position: P, players: Sequence[Player]) -> Sequence[Leaf]:
        return ()

    def call(self, way: int, number: int) -> Call | None:
        """Roll `number`, from 1; None after the last."""
        return None

    def callers_key(self, way: int) -> Child:
        return None


def leaf(style: str, title: Child, *body: Child, is_named: bool = True) -> Markup:
    """Sized to fit both A4 and Letter."""
    head = h("header", h("h2", title), is_named and h("p.write-in", "Name"), h("small", "Snowday"))
    return h("div.leaf", h(f"div.print.{style}", head, body), data_key=style)


def panel(title: str, *body: Child, cls: str | None = None) -> Markup:
    return h("section.panel", h("h3", title), body, cls=cls)


def tick_boxes(labels: Sequence[object]) -> Markup:
    return h("span.tick-boxes", [h("i", str(label)) for label in labels])


def score_box(*lines: str) -> Markup:
    return panel("Score", h("table.sums", [h("tr", h("td", line), h("td")) for line in lines]))


def rules_leaf(title: str, rules: Child, size: float) -> Leaf:
    """Short rules are set large, to be read across a table."""
    text = h("div", rules, style=f"font-size:{size}em")
    return Leaf("Rules", lambda: leaf("rules", f"{title}: how to play", text, is_named=False))

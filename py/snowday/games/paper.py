"""The interface of a game's printed sheets, and the layout that they share."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from snowday.core.position import Position
from snowday.core.words import say
from snowday.draw.controls import icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player

P = TypeVar("P", bound=Position)


THIS_GAME = say("This game")


class PrintedPage(NamedTuple):
    """One page. It is drawn only when it is chosen."""

    title: str
    draw: Callable[[], Markup]
    picture: int | None = None  # the number of the keepsake that it is the way to print
    group: str = say("Sheets")  # the list shows one group at a time
    thumbnail: Child = icon("pad")
    rank: int = 0  # orders the list, since addresses fix the order of `blanks`


class Paper(NamedTuple, Generic[P]):
    #: Lists the blank pages, under a position's house rules.
    blanks: Callable[[P], Sequence[PrintedPage]]
    of_a_game: Callable[[P, Sequence[Player]], Sequence[PrintedPage]] = lambda position, players: ()


def leaf(style: str, title: Child, *body: Child, is_named: bool = True) -> Markup:
    """Lays out one printed page, sized to fit both A4 and Letter."""
    head = h(
        "header", h("h2", title), is_named and h("p.write-in", say("Name")), h("small", "Snowday")
    )
    return h("div.leaf", h(f"div.print.{style}", head, body), data_key=style)


def panel(title: str, *body: Child, cls: str | None = None) -> Markup:
    return h("section.panel", h("h3", title), body, cls=cls)


def tick_boxes(labels: Sequence[object]) -> Markup:
    return h("span.tick-boxes", [h("i", str(label)) for label in labels])


def score_box(*lines: str) -> Markup:
    return panel(say("Score"), h("table.sums", [h("tr", h("td", line), h("td")) for line in lines]))


def rules_leaf(title: str, rules: Child, size: float) -> PrintedPage:
    """Gives the page of rules, at `size` em. Short rules are set large, to read across a table."""
    text = h("div", rules, style=f"font-size:{size}em")
    heading = say("{game}: how to play", game=title)
    return PrintedPage(
        say("Rules"),
        lambda: leaf("rules", heading, text, is_named=False),
        thumbnail=icon("rules"),
        rank=1,
    )


def greeting_card(picture: Markup, credit: Child, greeting: str) -> Markup:
    """Lays out a greeting card, to be folded in half."""
    back = h("div.back", h("p", credit), h("small", "Snowday"))
    front = h(
        "div.front",
        picture,
        h("h2", greeting or say("Warm winter wishes"), dir="auto", translate="no"),
    )
    return h("div.leaf", h("div.print.greeting", back, front), data_key="greeting")

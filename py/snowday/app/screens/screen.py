"""What every screen is, and the frames that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.table import Table
from snowday.draw.controls import button, icon
from snowday.draw.markup import NOTHING, Child, Markup, h


class Screen(ABC):
    title = "Snowday"

    def __init__(self, context: Context) -> None:
        self.context = context
        #: The game on show, if there is one.
        self.shown: Table | None = None
        #: Draws the dialog that is open, if one is.
        self.dialog: Callable[[], Markup] | None = None

    @abstractmethod
    def render(self) -> Markup: ...

    @abstractmethod
    def act(self, words: Sequence[str]) -> Place | None:
        """Answer an action; to leave the screen, return where to."""

    def type(self, field: str, text: str) -> None:
        return

    def catch_up(self) -> bool:
        """Take in what another tab has done. True if the game on show has moved on."""
        return False

    def spoken(self) -> Child:
        """For the live region, after `render`."""
        return None

    def pause(self) -> float | None:
        """The seconds until it wants a `tick`, if it does."""
        return None

    def tick(self) -> None:
        return

    def sprites(self) -> Markup:
        return NOTHING


def tool(action: str, name: str, label: str, disabled: bool = False) -> Markup:
    return button("tool", action, icon(name), h("span", label), disabled=disabled)


def progress(what: str, done: int, total: int) -> Markup:
    return h(
        "label.card.working", what, h("progress", value=done, max=max(total, 1)), data_key="working"
    )


def menu_item(action: str, name: str, label: str) -> Markup:
    return button("item", action, icon(name), h("span", label))


def title_bar(title: str, *tools: Child) -> Markup:
    return h("header.bar", tool("go home", "home", "Home"), h("h1", title), tools)

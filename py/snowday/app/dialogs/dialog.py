"""What every dialog is, and what it looks like."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Never, TypeAlias, TypeVar

from snowday.app.actions import Close, common
from snowday.app.places import Place
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h

A = TypeVar("A", bound=Action)

CLOSE = common(Close())


class Given(NamedTuple):
    """Something that a player has handed in, to be opened."""

    content: str | bytes  # a link, or a file
    page: str = ""  # to print


#: What follows an action: another screen, a dialog, no dialog, something opened, or just a redraw.
Next: TypeAlias = "Place | Dialog[Any] | Close | Given | None"


class Panel(ABC, Generic[A]):
    """A screen or a dialog. `A` is the union of its own actions, all of which `update` answers."""

    actions: Actions[A] | None = None

    @abstractmethod
    def update(self, action: A) -> Next: ...

    @abstractmethod
    def render(self) -> Markup:
        """It changes nothing."""

    def read(self, spelt: str) -> A | None:
        return self.actions.read(spelt) if self.actions else None


class Dialog(Panel[A]):
    """While one is open, the screen behind it takes no taps, and its computers wait."""


class Note(Dialog[Never]):
    """A dialog with no actions of its own."""

    def __init__(self, draw: Callable[[], Markup]) -> None:
        self._draw = draw

    def update(self, action: Never) -> None: ...

    def render(self) -> Markup:
        return self._draw()


def dialog(title: Child, *body: Child, buttons: Child = None) -> Markup:
    close = button("bare", CLOSE, icon("close"), aria_label=say("Close"))
    return h(
        "div.dialog",
        h("header", h("h2", title, id="dialog-title"), close),
        h("div.body", body, tabindex=0),
        buttons and h("footer.buttons", buttons),
        data_key="dialog",
    )


def to_copy(label: str, text: str, rows: int = 3) -> Markup:
    """Text that can be selected by hand, where the clipboard is out of reach."""
    return h("textarea.to-copy", text, readonly=True, rows=rows, aria_label=label, dir="ltr")

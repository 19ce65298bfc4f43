"""What every dialog looks like, and the kind that has a mind of its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from snowday.app.places import Place
from snowday.app.work import Work
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h


class Dialog(ABC):
    """While it is open, actions and typing go to it and not to the screen."""

    #: What it is busy with, which the app keeps going.
    work: Work[Any] | None = None

    @abstractmethod
    def __call__(self) -> Markup: ...

    @abstractmethod
    def act(self, words: Sequence[str]) -> Place | None: ...

    def type(self, field: str, text: str) -> None:
        return


def dialog(title: Child, *body: Child, buttons: Child = None) -> Markup:
    close = button("bare", "close", icon("close"), aria_label="Close")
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

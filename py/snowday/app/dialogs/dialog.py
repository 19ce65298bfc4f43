"""What every dialog is, and what it looks like."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Never, TypeAlias, TypeVar

from snowday.app.actions import Close, common
from snowday.app.places import Place
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button, pill
from snowday.draw.markup import Child, Markup, h

A = TypeVar("A", bound=Action)

CLOSE = common(Close())


class Incoming(NamedTuple):
    """Something that a player has handed in, to be opened."""

    content: str | bytes  # a link, or a file
    page: str = ""  # to print
    keeps_dialog: bool = False  # if it only adds to the party that is on show


#: What follows an action: another screen, a dialog, no dialog, something opened, or just a redraw.
Next: TypeAlias = "Place | Dialog[Any] | Close | Incoming | None"


class Signals(NamedTuple):
    """What the markup on show needs from the browser, besides being shown."""

    has_camera: bool = False
    has_drawing_area: bool = False
    has_pointer: bool = False  # a lesson's hand, which has to be placed on its control
    has_offer: bool = False  # the main button is there to be accepted, and takes the focus


class Panel(ABC, Generic[A]):
    """A screen or a dialog. `A` is the union of its own actions, all of which `update` answers."""

    actions: Actions[A] | None = None

    @abstractmethod
    def update(self, action: A) -> Next: ...

    @abstractmethod
    def render(self) -> Markup:
        """Draws the panel. It must not change any state."""

    def signals(self) -> Signals:
        return Signals()

    def read(self, action_text: str) -> A | None:
        return self.actions.read(action_text) if self.actions else None


class Dialog(Panel[A]):
    """Lies over a screen, which meanwhile takes no taps, and whose computer players wait."""


class Note(Dialog[Never]):
    """A dialog with no actions of its own."""

    def __init__(self, draw: Callable[[], Markup]) -> None:
        self._draw = draw

    def update(self, action: Never) -> None: ...

    def render(self) -> Markup:
        return self._draw()


class Yes(Action):
    pass


class No(Action):
    pass


class Question(Dialog[Yes | No]):
    """Asks before something that would be hard to take back, or is likely to be a slip."""

    actions: Actions[Yes | No] = Actions(Yes | No)

    def __init__(
        self, title: Child, text: Child, yes: str, then: Callable[[], Next], back: Next = None
    ) -> None:
        self._title, self._text, self._yes, self._then, self._back = title, text, yes, then, back

    def update(self, action: Yes | No) -> Next:
        return (self._then() if isinstance(action, Yes) else self._back) or Close()

    def render(self) -> Markup:
        no = pill(self.actions(No()), icon("back"), say("No"))
        yes = main_button(self.actions(Yes()), icon("check"), self._yes)
        return dialog(self._title, h("p.lead", self._text), buttons=(no, yes))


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
    """Draws text that can be selected by hand, where the clipboard is out of reach."""
    return h(
        "textarea.to-copy",
        text,
        readonly=True,
        rows=rows,
        aria_label=label,
        dir="ltr",
        translate="no",
    )

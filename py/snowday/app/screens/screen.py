"""What every screen is."""

from typing import TYPE_CHECKING

from snowday.app.context import Context
from snowday.app.dialogs.dialog import A, Panel
from snowday.app.places import Place
from snowday.app.work import Tick
from snowday.draw.markup import NOTHING, Child, Markup

if TYPE_CHECKING:
    from snowday.store.save import Save


class Screen(Panel[A]):
    title = "Snowday"
    keeps_awake = False  # the device's screen, since people look at it without touching it

    def __init__(self, context: Context, place: Place, save: "Save | None" = None) -> None:
        self.context, self._place = context, place
        #: The game on show, if there is one. The loop keeps it up with other tabs.
        self.save = save

    @property
    def place(self) -> Place:
        return self._place._replace(save=self.save.key) if self.save else self._place

    def refresh(self) -> None:
        """Gathers what is to be shown. It is called after every event, before `render`."""

    def leave(self) -> None:
        """Tidies up just before another screen takes its place."""

    def is_overtaken(self) -> bool:
        """Whether another tab has changed what its place means, as by beginning a game there."""
        return False

    def spoken(self) -> Child:
        """Gives the words for the live region, which screen readers read out."""
        return None

    def next_tick(self) -> Tick | None:
        """Gives what it would do next by itself: a slice of long work, or a computer's move."""
        return None

    def sprites(self) -> Markup:
        return NOTHING

"""What all screens and dialogs share: the store, the notice, and effects on the world outside."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from snowday.app.actions import OwnTab, Update, common
from snowday.app.host import Host
from snowday.app.work import Work
from snowday.core import bot_data
from snowday.core.jobs import Job
from snowday.core.words import length_of, say
from snowday.draw.actions import Do
from snowday.games import Game
from snowday.store.preferences import Preferences, Switch
from snowday.store.store import Store

if TYPE_CHECKING:
    from snowday.store.backup import Restore

T = TypeVar("T")
#: A button's label, and its action.
Offer = tuple[str, Do]

_SECONDS_TO_NOTICE, _SECONDS_A_LETTER, _SECONDS_TO_REACH_A_BUTTON = 3, 0.07, 8


class Notice(NamedTuple):
    """Holds a message, which belongs to the screen or dialog that it came up in."""

    text: str
    is_problem: bool = False
    offer: Offer | None = None


class Context:
    def __init__(self, host: Host) -> None:
        self.host, self.device = host, host.device
        self.store = Store(host.storage, host, host.device.is_embedded)
        self.saves = self.store.saves
        self.notice: Notice | None = None
        #: The restore of a backup, which goes on whichever screen is on show.
        self.restoring: Work[Restore] | None = None

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences.value

    @property
    def way_out(self) -> Offer:
        """Offers what is on show outside the frame, or the app, that the page is in."""
        if self.device.is_in_an_app:
            return say("Open in your browser"), common(OwnTab())
        return say("Open in its own tab"), common(OwnTab())

    def shows_scores(self, game: Game) -> bool:
        return self.preferences.is_on(Switch.SHOW_SCORES) or not game.view.scores_are_optional

    def shows_ranks(self, game: Game) -> bool:
        """Whether a wall ranks this game's results. A picture is worth showing without a score."""
        return self.preferences.is_on(Switch.SHOW_SCORES) or not game.has("keepsake")

    def toggle(self, switch: Switch) -> None:
        is_on = not self.preferences.is_on(switch)
        self.store.preferences.edit(lambda now: now.with_switch(switch, is_on))

    def tell(self, news: str, offer: Offer | None = None) -> None:
        """Shows news until the next tap."""
        self.notice = Notice(news, False, offer)

    def confirm(self, good_news: str, offer: Offer | None = None) -> None:
        """Shows news that needs no answer, for as long as it takes to read."""
        notice = self.notice = Notice(good_news, False, offer)

        def take_away() -> None:
            if self.notice is notice:
                self.notice = None

        seconds = _SECONDS_TO_NOTICE + _SECONDS_A_LETTER * length_of(good_news)
        self.host.set_timer(seconds + _SECONDS_TO_REACH_A_BUTTON * bool(offer), take_away)

    def warn(self, problem: str, offer: Offer | None = None) -> None:
        """Shows a problem until it is dismissed, or its screen or dialog is left."""
        self.notice = Notice(problem, True, offer)

    def start(self, job: Job[T], needs: Sequence[str] = ()) -> Work[T]:
        """Makes work that can advance once the bots' files that it `needs` have been fetched."""
        work = Work(job)
        work.awaited = {name for name in needs if not bot_data.is_at_hand(name)}

        def loaded(name: str, has_worked: bool) -> None:
            if has_worked:
                work.awaited.discard(name)
            else:
                problem = say(
                    "The computer’s notes on this game did not load. Check your connection."
                )
                self.warn(problem, (say("Reload"), common(Update())))

        for name in sorted(work.awaited):
            self.host.load_bot_data(name, partial(loaded, name))
        return work

    def print_page(self) -> None:
        if self.device.is_in_an_app:
            self.tell(say("The browser inside this app cannot print."), self.way_out)
        elif self.device.is_embedded or self.device.is_sandboxed:
            self.tell(say("Snowday can print only from a tab of its own."), self.way_out)
        else:
            self.host.print_page()
            if self.device.is_framed:
                self.tell(say("If nothing happened, this page blocks printing."), self.way_out)

    def share(self, text: str) -> None:
        self.host.share(text, lambda has_worked: None if has_worked else self.copy(text))

    def copy(self, text: str) -> None:
        by_hand = say("Copying is blocked here. Select the text and copy it yourself.")
        self.host.copy(
            text,
            lambda has_worked: self.confirm(say("Copied!")) if has_worked else self.tell(by_hand),
        )

"""The news that stands above a screen or a dialog, and all that is said about saving."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from snowday.app.actions import (
    BackUp,
    Dismiss,
    Go,
    Install,
    Share,
    Undelete,
    Update,
    common,
)
from snowday.app.context import Context, Notice, Offer
from snowday.app.host import Device
from snowday.app.places import ScreenName
from snowday.core.words import nsay, say, sentences
from snowday.draw.controls import button, icon
from snowday.draw.markup import NOTHING, Markup, h, join
from snowday.draw.players import with_name_tags
from snowday.store import free_space
from snowday.store.bin import DAYS, Deleted
from snowday.store.preferences import Switch
from snowday.table.record import digest

if TYPE_CHECKING:
    from snowday.store.backup import Restore

_UPDATE = Notice(
    say("A new Snowday is ready. Your games will be kept."), offer=(say("Update"), common(Update()))
)
_BACK_UP = say("Back up everything"), common(BackUp())
_MAKE_ROOM = say("Make room"), common(Go(ScreenName.GAMES))
_SET_ASIDE = say("A saved game cannot be opened, and has been set aside untouched.")
_PLAY_ON = say("You can play on, but closing the page will lose your latest changes.")
_WOULD_LOSE = say("That would reload the page, and lose what could not be saved.")
_SECONDS_TO_SEE = 3


class Notices:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._has_put_off_update = False
        self._has_asked_to_keep = context.device.is_framed or context.device.asks_about_storage
        self._warning: Notice | None = None  # that saving fails, for as long as it does
        self._warned_of: set[str] = set()  # the keys of the unsaved games
        self._is_nearly_full = False
        self._had_room_with = 0  # the number of games when storage was last tried for room
        self._on_show = ScreenName.HOME
        self._drawn: Notice | None = None
        self._owner: object = None  # the screen or dialog in which that came up
        self._said_once: tuple[Notice | None, float] = None, 0  # and when it will have been seen

    def refresh(self, on_show: ScreenName, screen: object, dialog: object) -> None:
        context, self._on_show = self._context, on_show
        is_left_behind = context.notice is self._drawn and self._owner not in (screen, dialog)
        if is_left_behind and not self._is_unseen:
            context.notice = None
        self._report_set_aside()
        self._report_unsaved()
        if on_show in (ScreenName.HOME, ScreenName.PARTY):
            self._try_for_room()
        if context.saves.has_stored and not self._has_asked_to_keep:
            self._has_asked_to_keep = True
            context.host.ask_to_keep_storage()
        if context.device.forgets_if_idle:
            self._warn_of_erasing()
        if context.notice is not self._drawn or is_left_behind:
            self._drawn, self._owner = context.notice, dialog or screen

    def drop_news(self) -> None:
        notice = self._context.notice
        if notice and not (notice.is_problem or self._is_unseen):
            self._context.notice = None

    @property
    def _is_unseen(self) -> bool:
        """Whether the notice is one that is given only once, and has only just come up."""
        once, seen_at = self._said_once
        return bool(once and self._context.notice is once and self._context.host.now() < seen_at)

    def dismiss(self) -> None:
        context = self._context
        self._has_put_off_update |= context.notice is None and context.device.has_update
        context.notice = None

    def refuses_update(self) -> bool:
        if problem := self._context.store.problem:
            self._context.warn(sentences(_WOULD_LOSE, problem), _BACK_UP)
        return bool(problem)

    def report_fault(self, error: Exception) -> None:
        context = self._context
        state = say("Your games are saved up to the last move.")
        if context.store.problem or context.device.forgets_soon:
            state = say("Your games are still here, but not all of them are saved.")
        fault = f"{type(error).__name__}: {error}"
        context.warn(sentences(say("Something went wrong ({error}).", error=fault), state))

    def report_restored(self, restore: "Restore", is_on_show: bool) -> None:
        if restore.problem and not is_on_show:
            self._context.warn(sentences(summary_of(restore), shortfall_of(restore)))
        elif not is_on_show:
            self._context.confirm(summary_of(restore))

    def above(self, screen: object) -> Markup:
        """Draws what stands above the screen. A dialog's own notice is not among it."""
        notice = self._context.notice if self._owner is screen else None
        return join(self._about_saving(), _notice_box(notice or self._about_update()))

    def within(self, dialog: object) -> Markup:
        return _notice_box(self._context.notice if self._owner is dialog else None)

    def _about_saving(self) -> Markup:
        """Draws the banner above the screen while anything is unsaved, or room is short."""
        context, unsaved = self._context, len(self._context.saves.unsaved)
        if self._cannot_save:
            return _banner(say("Snowday cannot save here."), context.way_out)
        if context.store.problem or context.store.preferences.problem:
            words = nsay("{count} game is not saved.", "{count} games are not saved.", unsaved)
            can_make_room = context.saves.index.entries and self._on_show is not ScreenName.GAMES
            offer = _MAKE_ROOM if can_make_room else _BACK_UP
            return _banner(words if unsaved else say("Not saved."), offer)
        if self._is_nearly_full and self._on_show in (ScreenName.HOME, ScreenName.PARTY):
            return _banner(say("This browser has little room left to save."), _MAKE_ROOM)
        return NOTHING

    @property
    def _cannot_save(self) -> bool:
        """Whether a frame cannot save at all. Storage with games is only full: room can be made."""
        device = self._context.device
        return device.is_framed and not (device.can_save or self._context.saves.index.entries)

    def _report_unsaved(self) -> None:
        """Warns of each game that storage refuses, after any news that would pass for success."""
        context, problem, notice = self._context, self._context.store.problem, self._context.notice
        is_new = not self._warning or context.saves.unsaved.keys() - self._warned_of
        self._warned_of = set(context.saves.unsaved)
        if problem and is_new and not self._cannot_save:
            news = notice.text if notice and notice is not self._warning else ""
            offer = say("Keep it as a link or file"), common(Share())
            self._warning = context.notice = Notice(
                sentences(news, problem not in news and problem, _PLAY_ON),
                True,
                offer if len(context.saves.unsaved) == 1 else _BACK_UP,
            )
        elif self._warning and not problem:
            context.notice, self._warning = None if notice is self._warning else notice, None

    def _try_for_room(self) -> None:
        games = len(self._context.saves.index.entries)
        if self._is_nearly_full or games > self._had_room_with:
            self._is_nearly_full = not free_space.holds(
                self._context.host.storage, free_space.LITTLE
            )
            self._had_room_with = games

    def _about_update(self) -> Notice | None:
        if not self._context.device.has_update or self._has_put_off_update:
            return None
        if self._context.store.problem:
            return Notice(
                say("A new Snowday is ready, but must wait: not everything is saved."),
                offer=_BACK_UP,
            )
        return _UPDATE

    def _warn_of_erasing(self) -> None:
        """Warns once that Safari erases saves, when there is a finished game to lose."""
        context = self._context
        if context.notice or context.preferences.is_on(Switch.KNOWS_OF_ERASING):
            return
        if any(entry.over for _, entry in context.saves.newest_first()):
            context.toggle(Switch.KNOWS_OF_ERASING)
            offer = say("Install or back up"), common(Install())
            context.tell(how_long_saves_last(context.device), offer)
            self._said_once = context.notice, context.host.now() + _SECONDS_TO_SEE

    def _report_set_aside(self) -> None:
        """Reports each damaged save once. The home screen goes on listing them."""
        context, reported = self._context, self._context.preferences.reported
        damaged = context.saves.index.damaged
        marks = {key: digest(text) for key, (text, _) in damaged.items()}
        if new := [cause for key, (_, cause) in damaged.items() if reported.get(key) != marks[key]]:
            context.store.preferences.edit(
                lambda now: now._replace(reported={**now.reported, **marks})
            )
            context.warn(sentences(_SET_ASIDE, new[0]))


def _notice_box(notice: Notice | None) -> Markup:
    if notice is None:
        return NOTHING
    return h(
        "section.notice",
        h("p", with_name_tags(notice.text), role="alert" if notice.is_problem else "status"),
        notice.offer and button("pill", notice.offer[1], notice.offer[0]),
        button("bare", common(Dismiss()), icon("close"), aria_label=say("Dismiss")),
        cls=notice.is_problem and "problem",
        aria_label=say("Notice"),
        data_key=notice.text,
    )


def _banner(words: str, offer: Offer) -> Markup:
    parts = h("p", words), button("link", offer[1], offer[0])
    # Translators: names a notice about storing games.
    return h("section.cannot-save", parts, aria_label=say("Saving"), data_key="cannot-save")


def report_deleted(context: Context, deleted: Sequence[Deleted]) -> None:
    if not deleted:
        context.tell(say("That game had been deleted already."))
        return
    names = [item.name for item in deleted]
    news = nsay("The game has been deleted.", "{count} games have been deleted.", len(deleted))
    until = nsay("You can undo that for {count} day.", "You can undo that for {count} days.", DAYS)
    undo = say("Undo"), common(Undelete(" ".join(names)))
    if all(is_kept(context, name) for name in names):
        context.confirm(sentences(news, until), undo)
    else:
        context.tell(sentences(news, say("You can undo that only until you close the page.")), undo)


def how_long_saves_last(device: Device) -> str:
    if device.is_in_an_app:
        return say("Games played here stay inside this app, where they cannot be backed up.")
    if device.forgets_soon:
        return say("Safari soon forgets a game in this page. To keep it, open it in its own tab.")
    if device.forgets_if_idle:
        return say(
            "Safari erases your games if you stay away for a week. "
            "The installed app keeps them, and so does a backup."
        )
    return say("Games live in this browser alone, and browsers sometimes tidy up.")


def is_kept(context: Context, deleted: str) -> bool:
    """Whether a game in the bin will outlast the page."""
    return not (deleted in context.saves.bin.unstored or context.device.forgets_soon)


def summary_of(restore: "Restore") -> str:
    known, unreadable = restore.known, restore.unreadable
    return sentences(
        nsay("{count} game brought back.", "{count} games brought back.", restore.added),
        known and nsay("{count} you had already.", "{count} you had already.", known),
        unreadable
        and nsay(
            "{count} set aside, as unreadable.", "{count} set aside, as unreadable.", unreadable
        ),
    )


def shortfall_of(restore: "Restore") -> str:
    advice = nsay(
        "Keep the backup: {count} game could not be stored.",
        "Keep the backup: {count} games could not be stored.",
        restore.total - restore.done,
    )
    return sentences(restore.problem, advice)

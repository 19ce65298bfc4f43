"""The app: actions in, markup out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from snowday.app import daily, router
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog
from snowday.app.host import Host
from snowday.app.notices import Notices
from snowday.app.places import Place
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.app.work import Work
from snowday.core.errors import BadRecord, IllegalMove, explained
from snowday.draw.markup import NOTHING, Markup, join, plain


class Page(NamedTuple):
    """The page's regions, by the id of their elements. Only those that change are redrawn."""

    sprites: Markup
    screen: Markup
    dialog: Markup
    notice: Markup
    spoken: Markup


class App:
    """What is seldom needed is imported when it is, to keep start-up short."""

    def __init__(self, host: Host) -> None:
        self.context = Context(host)
        self.screen: Screen = Home(self.context)
        self._place = Place()
        self._notices = Notices(self.context)

    def arrive(self, place: Place) -> None:
        """Show the place that the address or the history already names."""
        if self.screen.dialog:  # Back closes a dialog, and goes no further
            self.screen.dialog = None
            self.context.host.record_visit(self._place, replace=False)
        else:
            self._show(place, replace=True)

    def open_link(self, link: str) -> None:
        """The address has a game in it."""
        from snowday.app import links

        if not self._take_in("link", lambda: links.read(link), replace=True):
            self._show(Place(), replace=True)

    def open_file(self, file: bytes) -> None:
        from snowday.app import files

        self._take_in("file", lambda: files.read(files.text_of(file)))

    def catch_up(self) -> bool:
        """With other tabs. True if the game on show has moved on in one."""
        self.context.preferences.refresh()
        try:
            return self.screen.catch_up()
        except (BadRecord, IllegalMove):
            self._show(Place(), replace=True)
            return True

    def act(self, action: str) -> None:
        context, words = self.context, action.split()
        self._notices.before(action)
        if self.catch_up() and words[0] not in ("go", "menu", "dismiss", "close"):
            return  # the tap was meant for dice that are gone
        match words:
            case ["go", *where]:
                self._show(Place(*where))
            case ["resume", game, save]:
                self._show(Place("table", game, save=save))
            case ["daily"]:
                self._show(Place("table", daily.GAME, context.host.today()))
            case ["dismiss"]:
                self._notices.dismiss()
            case ["close"]:
                self.screen.dialog = None
            case ["update"]:
                context.host.update()
            case ["switch", name]:
                context.preferences.set(name, not context.preferences.is_on(name))
                if name == "sound":
                    context.play_sound("dice")
            case ["delete", *key]:
                context.delete(" ".join(key))
                self._show(
                    self._place if self._place.screen == "gallery" else Place(), replace=True
                )
            case ["undelete"] if context.deleted:
                context.undelete()
                self._show(self._place, replace=True)
            case ["share" | "own-tab" | "open-pasted"]:
                self._reach_out(action)
            case _:
                self._pass_on(words)

    def type(self, field: str, text: str) -> None:
        self.context.preferences.refresh()
        self._listener().type(field, text)

    def pause(self) -> float | None:
        """The seconds until it wants a `tick`, if it does."""
        if work := self._dialogs_work():
            return 0 if work.can_advance else None
        return self.screen.pause()

    def tick(self) -> None:
        if work := self._dialogs_work():
            work.advance()
        elif not self.catch_up():
            self.screen.tick()

    def render(self) -> Page:
        screen = self.screen
        shown = screen.render()
        self.context.report_set_aside()
        notice = self._notices.render()
        return Page(
            screen.sprites(),
            join(self._notices.banner(), shown),
            # An open dialog shuts out all that is not in it.
            join(screen.dialog(), notice) if screen.dialog else NOTHING,
            NOTHING if screen.dialog else notice,
            plain(screen.spoken()),
        )

    def _listener(self) -> Screen | Dialog:
        return self.screen.dialog if isinstance(self.screen.dialog, Dialog) else self.screen

    def _dialogs_work(self) -> Work[Any] | None:
        return self.screen.dialog.work if isinstance(self.screen.dialog, Dialog) else None

    def _pass_on(self, words: Sequence[str]) -> None:
        if place := self._listener().act(words):
            # Back should not return to a set-up that has done its job.
            self._show(place, replace=self._place.screen == "setup")

    def _reach_out(self, action: str) -> None:
        from snowday.app import files, links
        from snowday.app.dialogs.opening import Opening
        from snowday.app.dialogs.sharing import Sharing, open_in_own_tab

        context, screen, dialog = self.context, self.screen, self.screen.dialog
        context.notice = None
        if action == "own-tab":
            screen.dialog = open_in_own_tab(context, screen.shown, self._place.game)
        elif action == "share" and (table := screen.shown or context.last_saved):
            screen.dialog = Sharing(context, table)
        elif isinstance(dialog, Opening):
            if place := links.place_in(dialog.text):
                self._show(place)
            else:
                self._take_in("link", lambda: files.read(dialog.text))

    def _take_in(self, what: str, read: Callable[[], object], replace: bool = False) -> bool:
        from snowday.app.arrivals import welcome
        from snowday.app.backup import is_backup
        from snowday.app.dialogs.restoring import Restore

        self.context.notice = None
        try:
            if is_backup(data := read()) and not replace:
                self.screen.dialog = Restore(self.context, data)
            else:
                self._show(welcome(self.context, data), replace)
        except (BadRecord, IllegalMove) as error:
            self.context.warn(f"That {what} cannot be opened. {explained(error)}")
            return False
        return True

    def _show(self, place: Place, replace: bool = False) -> None:
        try:
            self.screen, shown = router.screen_for(self.context, place)
        except (BadRecord, IllegalMove) as error:
            self.context.warn(f"That game cannot be opened. {explained(error)}")
            self.screen, shown = Home(self.context), Place()
        self.context.host.record_visit(shown, replace or shown == self._place)
        self._place = shown

"""The app: actions in, markup out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from snowday.app import daily, router
from snowday.app.context import Context, Notice
from snowday.app.dialogs.dialog import Dialog
from snowday.app.host import Host
from snowday.app.places import Place
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.core.errors import BadRecord, IllegalMove, explained
from snowday.draw.controls import button, icon
from snowday.draw.markup import NOTHING, Markup, h, join

_UPDATE = Notice("A new Snowday is ready. Your games will be kept.", offer=("Update", "update"))


class Page(NamedTuple):
    """The page's regions, by the id of their elements. Only those that change are redrawn."""

    sprites: Markup
    screen: Markup
    dialog: Markup
    notice: Markup


class App:
    def __init__(self, host: Host) -> None:
        self.context = Context(host)
        self.screen: Screen = Home(self.context)
        self._place = Place()
        self._has_put_off_update = False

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

    def act(self, action: str) -> None:
        context = self.context
        if action != "dismiss" and context.notice and not context.notice.is_problem:
            context.notice = None
        match action.split():
            case ["go", *where]:
                self._show(Place(*where))
            case ["resume", game, save]:
                self._show(Place("table", game, save=save))
            case ["daily"]:
                self._show(Place("table", daily.GAME, context.host.today()))
            case ["dismiss"]:
                self._has_put_off_update |= context.notice is None and context.device.has_update
                context.notice = None
            case ["close"]:
                self.screen.dialog = None
            case ["update"]:
                context.host.update()
            case ["share"]:
                from snowday.app.dialogs.sharing import Sharing

                context.notice = None
                if table := self.screen.shown or context.saves.latest():
                    self.screen.dialog = Sharing(context, table)
            case ["own-tab"]:
                from snowday.app.dialogs.sharing import open_in_own_tab

                self.screen.dialog = open_in_own_tab(context, self.screen.shown, self._place.game)
            case words:
                self._pass_on(words)

    def type(self, field: str, text: str) -> None:
        dialog = self.screen.dialog
        (dialog if isinstance(dialog, Dialog) else self.screen).type(field, text)

    def render(self) -> Page:
        screen, notice = self.screen, self._notice()
        return Page(
            screen.sprites(),
            join(self._cannot_save(), screen.render()),
            # An open dialog shuts out all that is not in it.
            join(screen.dialog(), notice) if screen.dialog else NOTHING,
            NOTHING if screen.dialog else notice,
        )

    def _pass_on(self, words: Sequence[str]) -> None:
        dialog = self.screen.dialog
        try:
            place = (dialog if isinstance(dialog, Dialog) else self.screen).act(words)
        except (BadRecord, IllegalMove) as error:
            self.context.warn(f"That cannot be opened. {explained(error)}")
            return
        if place:  # Back should not return to a set-up that has done its job.
            self._show(place, replace=self._place.screen == "setup")

    def _take_in(self, what: str, read: Callable[[], object], replace: bool = False) -> bool:
        from snowday.app.arrivals import welcome

        self.context.notice = None
        try:
            place = welcome(self.context, read())
        except (BadRecord, IllegalMove) as error:
            self.context.warn(f"That {what} cannot be opened. {explained(error)}")
            return False
        self._show(place, replace)
        return True

    def _show(self, place: Place, replace: bool = False) -> None:
        try:
            self.screen, self._place = router.screen_for(self.context, place)
        except (BadRecord, IllegalMove) as error:
            self.context.warn(f"That game cannot be opened. {explained(error)}")
            self.screen, self._place = Home(self.context), Place()
        self.context.host.record_visit(self._place, replace)

    def _notice(self) -> Markup:
        offers_update = self.context.device.has_update and not self._has_put_off_update
        notice = self.context.notice or (_UPDATE if offers_update else None)
        if notice is None:
            return NOTHING
        return h(
            "div.notice",
            h("p", notice.text, role="alert" if notice.is_problem else "status"),
            button("bare", "dismiss", icon("close"), aria_label="Dismiss"),
            notice.offer and button("pill", notice.offer[1], notice.offer[0]),
            cls=notice.is_problem and "problem",
            data_key=notice.text,
        )

    def _cannot_save(self) -> Markup:
        device = self.context.device
        if not device.is_embedded or device.can_save:
            return NOTHING
        way_out = button("link", "own-tab", "Open in its own tab")
        return h(
            "aside.cannot-save",
            h("p", "Snowday cannot save here."),
            way_out,
            data_key="cannot-save",
        )

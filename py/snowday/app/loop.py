"""The loop: an event becomes an action, the action changes the state, and the state is drawn."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from snowday.app import router
from snowday.app.actions import (
    ChooseLanguage,
    Close,
    Common,
    Delete,
    Dismiss,
    Go,
    Separate,
    Toggle,
    Update,
    common,
)
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Incoming, Next, Signals
from snowday.app.host import Host
from snowday.app.loading import load_game
from snowday.app.parts.notices import Notices, report_deleted
from snowday.app.places import Place, ScreenName
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.errors import BadRecord, IllegalMove, explained
from snowday.core.words import say, sentences
from snowday.draw.actions import filled_in, is_offered
from snowday.draw.markup import NOTHING, Markup, escape, join, plain
from snowday.games import GAMES
from snowday.store.migrations import at_launch


class Page(NamedTuple):
    """The page's regions, by the id of their elements. Only those that change are redrawn."""

    sprites: Markup = NOTHING
    screen: Markup = NOTHING
    dialog: Markup = NOTHING
    notice: Markup = NOTHING
    spoken: Markup = NOTHING

    @property
    def live(self) -> str:
        """Gives the markup that takes input. An open dialog shuts out all that is not in it."""
        return self.dialog or "".join([self.screen, self.notice])


class App:
    """Answers each event with a new `page`. What is seldom needed is imported on first use."""

    def __init__(self, host: Host) -> None:
        self.context = Context(host)
        self.screen: Screen[Any] = Home(self.context)
        self.dialog: Dialog[Any] | None = None
        self.page = Page()
        self._notices = Notices(self.context)
        self._recorded = Place()
        self._wanted: Place | None = None  # the place to show once its game has been loaded
        self.date = host.today()
        self.context.store.refresh()
        at_launch.run(self.context.store)

    @property
    def signals(self) -> Signals:
        return (self.dialog or self.screen).signals()

    def arrive(self, place: Place) -> None:
        """Shows the place that the address or the history already names."""
        self._notices.drop_news()
        self._catch_up()
        if self.dialog:  # Back closes a dialog, and goes no further
            self.dialog = None
            self.context.host.record_visit(self._recorded, replace=False)
        else:
            self._show(place, replace=True)
        self._settle()

    def open_link(self, link: str, page: str = "") -> None:
        """Opens the game in the address, which may also name a `page` of it to print."""
        self._catch_up()
        if not self._take_in(Incoming(link, page), replace=True):
            self._show(Place(), replace=True)
        self._settle()

    def open_file(self, file: bytes) -> None:
        self.run(lambda: self._take_in(Incoming(file)))

    def act(self, action_text: str) -> None:
        """Carries out an action, but only if the page offers it."""
        if not is_offered(action_text, self.page.live):
            return
        if action_text != common(Dismiss()):
            self._notices.drop_news()
        has_moved_on = self._catch_up()
        if action := common.read(action_text):
            self._answer(partial(self._update, action))
        elif not has_moved_on:  # or the tap was meant for dice that are gone
            self._pass_on(action_text)
        self._settle()

    def type(self, field: str, text: str) -> None:
        if f' data-field="{escape(field)}"' in self.page.live:
            if not self._catch_up():
                self._pass_on(filled_in(field, text))
            self._settle()

    def run(self, change: Callable[[], object]) -> None:
        """Makes any other change, such as taking in an answer from the host, and redraws."""
        self._catch_up()
        change()
        self._settle()

    def follow_other_tabs(self) -> None:
        """Catches up with other tabs. It tidies nothing, so two cannot keep each other busy."""
        self.context.saves.index.verify()  # where storage is full, the index itself is not written
        self._catch_up()
        self.context.store.retry()
        self._redraw()

    def follow_the_date(self) -> None:
        """Moves on to a new date. A game of the day that is untouched becomes the new day's."""
        self._catch_up()
        save, place, today = self.screen.save, self.screen.place, self.context.host.today()
        is_untouched = save and save.is_draft and not self.dialog
        if save and is_untouched and place.seed == save.table.game.seed_of(self.date) != "":
            self._show(
                Place(ScreenName.TABLE, place.game, save.table.game.seed_of(today)), replace=True
            )
        self.date = today
        self._settle()

    def fail(self, error: Exception) -> None:
        """Starts again from the home screen after a fault of ours, and reports it."""
        self.context.restoring = None
        self._show(Place())
        self._notices.report_fault(error)
        self._settle()

    def pause(self) -> float | None:
        """Gives the seconds until the next `tick` is due, or None if there is to be none."""
        if self.context.restoring:
            return 0
        tick = self._next_tick()
        return tick.seconds if tick else None

    def tick(self) -> None:
        if restoring := self.context.restoring:
            restoring.advance()
            if restoring.result is None:
                if self.screen.save:  # lists wait for the end, or a restore would be quadratic
                    self.screen.refresh()
                self.page = self.render()
                return
            from snowday.app.dialogs.restoring import RestoreDialog

            self.context.restoring = None
            self._notices.report_restored(restoring.result, isinstance(self.dialog, RestoreDialog))
        elif not self._catch_up() and (tick := self._next_tick()):
            tick.run()
        self._settle()

    def render(self) -> Page:
        """Draws the page without changing any state."""
        screen, dialog, notices = self.screen, self.dialog, self._notices
        return Page(
            screen.sprites(),
            screen.render(),
            join(notices.within(dialog), dialog.render()) if dialog else NOTHING,
            notices.above(screen),
            plain(screen.spoken()),
        )

    def _next_tick(self) -> Tick | None:
        return None if self.dialog else self.screen.next_tick()

    def _update(self, action: Common) -> Next:
        context = self.context
        match action:
            case Go(screen, game, save, page, party, month):
                return Place(screen, game, save=save, page=page, party=party, month=month)
            case Close() | ChooseLanguage() | Update() if context.restoring:  # those two reload
                self.dialog = None
                context.tell(say("The restore goes on. Keep this page open until it is done."))
            case Close():
                self.dialog = None
            case Dismiss():
                self._notices.dismiss()
            case Toggle(switch):
                context.toggle(switch)
            case Delete(save):
                self._delete(save)
            case Separate(person):
                context.store.people.separate(person)
            case ChooseLanguage():
                from snowday.app.dialogs.languages import LanguageDialog

                return LanguageDialog(context)
            case Update():
                context.store.retry()
                if not self._notices.refuses_update():
                    context.host.update()
            case _:
                from snowday.app import commands

                return commands.run(context, self.screen, action)
        return None

    def _pass_on(self, action_text: str) -> None:
        for panel in (self.dialog, self.screen):  # a notice above a dialog may be the screen's
            if panel and (action := panel.read(action_text)):
                self._answer(partial(panel.update, action))
                return

    def _answer(self, update: Callable[[], Next]) -> None:
        try:
            self._follow(update())
        except (BadRecord, IllegalMove) as error:  # it is refused, or another tab has been at it
            self.dialog = None
            self.context.warn(explained(error))

    def _follow(self, then: Next) -> None:
        match then:
            case Place() if then.game in GAMES and not self.screen.place.game:
                self._wanted = then
                steps, go = load_game(self.context.saves, then), self._go_if_still_wanted
                self.context.host.load_game(then.game, steps, partial(go, then))
            case Place():
                # Back should not return to a set-up that has done its job.
                self._show(
                    then, replace=self._recorded.screen is ScreenName.SETUP and bool(then.save)
                )
            case Dialog():
                self.dialog = then
            case Close():
                self.dialog = None
            case Incoming():
                self._take_in(then)
            case None:
                pass

    def _go_if_still_wanted(self, place: Place) -> None:
        if place is self._wanted:
            self._show(place)

    def _take_in(self, given: Incoming, replace: bool = False) -> bool:
        from snowday.app import intake

        self.context.notice = None
        try:
            then = intake.take_in(self.context, given, self.screen.place)
        except (BadRecord, IllegalMove) as error:
            is_link = isinstance(given.content, str)
            what = (
                say("That link cannot be opened.")
                if is_link
                else say("That file cannot be opened.")
            )
            self.context.warn(sentences(what, explained(error)))
            return False
        if not isinstance(then, Place):
            self.dialog = then
        elif not (given.keeps_dialog and then.party == self.screen.place.party):
            self._show(then, replace)
        return True

    def _delete(self, key: str) -> None:
        self.dialog = None
        report_deleted(self.context, self.context.store.delete([key]))
        if self.screen.save and self.screen.save.is_deleted:
            from snowday.app.occasions import occasion_of

            place = occasion_of(self.context, self.screen.save).place_after_deletion()
            self._show(place, replace=True)

    def _catch_up(self) -> bool:
        """Catches up with other tabs, and says whether the game on show has moved on or gone."""
        context, save = self.context, self.screen.save
        context.store.refresh()
        if save is None:
            return False
        try:
            has_moved_on = save.catch_up() or self.screen.is_overtaken()
        except (BadRecord, IllegalMove):  # it has been set aside, and that is reported
            self._show(Place(), replace=True)
            return True
        if save.is_deleted:
            self._show(Place(), replace=True)
            context.tell(say("That game has been deleted in another tab."))
        elif has_moved_on:
            self._show(self.screen.place, replace=True)
            context.tell(say("This game has moved on in another tab, and has caught up here."))
        return has_moved_on or save.is_deleted

    def _show(self, place: Place, replace: bool = False) -> None:
        context, index = self.context, self.context.saves.index
        index.write()
        index.verify()
        self.screen.leave()
        try:
            self.screen = router.screen_for(context, place)
        except (BadRecord, IllegalMove) as error:
            context.warn(sentences(say("That game cannot be opened."), explained(error)))
            self.screen = Home(context)
        self.dialog, self._wanted, shown = None, None, self.screen.place
        context.host.record_visit(shown, replace or shown == self._recorded)
        self._recorded = shown

    def _settle(self) -> None:
        self.context.saves.index.write()  # which may make room
        self.context.store.retry()
        self.context.saves.index.write()
        self._redraw()

    def _redraw(self) -> None:
        if self.screen.save:
            self.screen.save.follow_names()
        self.screen.refresh()
        self._notices.refresh(self.screen.place.screen, self.screen, self.dialog)
        if self.screen.place != self._recorded:
            self._recorded = self.screen.place
            self.context.host.record_visit(self._recorded, replace=True)
        self.page = self.render()

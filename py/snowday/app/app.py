"""The app: actions in, markup out."""

from typing import NamedTuple

from snowday.app.context import Context
from snowday.app.host import Host
from snowday.app.places import Place
from snowday.app.screens.home import Home
from snowday.app.screens.screen import Screen
from snowday.app.table import Table, fresh_token
from snowday.core.errors import BadRecord, IllegalMove
from snowday.draw.controls import button, icon
from snowday.draw.markup import NOTHING, Markup, h
from snowday.games import GAMES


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

    def arrive(self, place: Place) -> None:
        """Show the place that the address or the history already names."""
        if self.screen.dialog:  # Back closes a dialog, and goes no further
            self.screen.dialog = None
            self.context.host.record_visit(self._place, replace=False)
        else:
            self._show(place, replace=True)

    def act(self, action: str) -> None:
        match action.split():
            case ["go", *where]:
                self._show(Place(*where))
            case ["resume", game, save]:
                self._show(Place("table", game, save=save))
            case ["dismiss"]:
                self.context.problem = ""
            case ["close"]:
                self.screen.dialog = None
            case words:
                if place := self.screen.act(words):
                    # Back should not return to a set-up that has done its job.
                    self._show(place, replace=self._place.screen == "setup")

    def type(self, field: str, text: str) -> None:
        self.screen.type(field, text)

    def render(self) -> Page:
        screen, problem = self.screen, self.context.problem
        dismiss = button("bare", "dismiss", icon("close"), aria_label="Dismiss")
        return Page(
            screen.sprites(),
            screen.render(),
            screen.dialog() if screen.dialog else NOTHING,
            h("div.problem", h("p", problem, role="alert"), dismiss) if problem else NOTHING,
        )

    def _show(self, place: Place, replace: bool = False) -> None:
        try:
            self.screen, self._place = self._screen_for(place)
        except (BadRecord, IllegalMove) as error:
            self.context.problem = f"That game cannot be opened. {error}"
            self.screen, self._place = Home(self.context), Place()
        self.context.host.record_visit(self._place, replace)

    def _screen_for(self, place: Place) -> tuple[Screen, Place]:
        """Screens are imported when first shown, which keeps them out of start-up."""
        if place.screen == "gallery":
            from snowday.app.screens.gallery import Gallery

            return Gallery(self.context), place
        if place.screen not in ("setup", "table"):
            return Home(self.context), Place()
        if place.game not in GAMES:
            raise BadRecord(f"Snowday has no game called “{place.game[:40]}”.")
        if place.screen == "setup":
            from snowday.app.screens.setup import Setup

            return Setup(self.context, GAMES[place.game], place.seed), place
        from snowday.app.screens.play import Play

        table = self._table_at(place)
        return Play(self.context, table, place.seed), place._replace(save=table.id)

    def _table_at(self, place: Place) -> Table:
        saves = self.context.saves
        if saves.has(place.save):
            return saves.open(place.save)
        save = (
            saves.with_seed(place.game, place.seed) if place.seed else saves.unfinished(place.game)
        )
        if save:
            try:
                return saves.open(save)
            except (BadRecord, IllegalMove) as error:
                self.context.problem = (
                    f"Your last game cannot be opened, so here is a new one. {error}"
                )
        # Saved at its first move, so that merely opening an address leaves nothing behind.
        solo = self.context.preferences.players(1)
        usual = {s.option: s.choices[0][0] for s in GAMES[place.game].view.settings(1)}
        return Table.new(place.game, solo, usual, place.seed or fresh_token())

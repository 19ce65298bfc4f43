"""Set-up: who plays, with which dice, and under which options."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from snowday.app.context import Context
from snowday.app.dialogs.dialog import dialog
from snowday.app.places import Place
from snowday.app.screens.options import OptionsForm, question
from snowday.app.screens.roster import RosterForm
from snowday.app.screens.screen import Screen, title_bar, tool
from snowday.app.screens.shelves import resume_button
from snowday.app.table import Table, fresh_token
from snowday.core.record import LONGEST_NAME
from snowday.draw.controls import main_button, switch
from snowday.draw.markup import Markup, h
from snowday.games import GAMES


class Setup(Screen):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        game, seed = GAMES[place.game], place.seed
        self.title = f"{game.title} · Snowday"
        self._game, self._seed = game, seed
        self._preferences = context.preferences
        self.catch_up()
        self._roster = RosterForm(self._preferences, game.most_players)
        self._options = OptionsForm(game, self._preferences)

    def act(self, words: Sequence[str]) -> Place | None:
        preferences = self._preferences
        match words:
            case ["add" | "seat" | "remove" | "wear", *_]:
                self._roster.act(words)
            case ["dress", seat]:
                self.dialog = partial(self._roster.wardrobe, int(seat))
            case ["dice", kind]:
                preferences.set("real_dice", kind == "real")
            case ["rules"]:
                self.dialog = self._rules
            case ["start"]:
                return self._start()
            case _:
                playing = preferences.playing
                self._options.act(words)
                if preferences.playing > playing:
                    self.context.tell(
                        f"That needs two players, so {preferences.players(2)[1].name} has joined."
                    )
        preferences.store()
        return None

    def catch_up(self) -> bool:
        self._preferences.playing = min(self._preferences.playing, self._game.most_players)
        return False

    def type(self, field: str, text: str) -> None:
        if field.isdigit():
            self._roster.rename(int(field), text)
        else:
            self._options.type(field, text)
        self._preferences.store()

    def sprites(self) -> Markup:
        return self._game.view.sprites()

    def render(self) -> Markup:
        real = self._preferences.is_on("real_dice")
        saves, game = self.context.saves, self._game
        dice = (
            switch("dice app", not real, "Dice on the screen", h("small", "Tap to roll")),
            switch("dice real", real, "We have real dice", h("small", "Tap in what you roll")),
        )
        save = saves.unfinished(game.id)
        return h(
            "main.setup",
            title_bar(game.title, tool("rules", "rules", "Rules")),
            h(
                "div.forms",
                self._roster.render(),
                h("section.card", question("Dice", dice), self._options.render()),
                save
                and h(
                    "section.card.unfinished",
                    h("h2", "Or carry on with"),
                    resume_button(saves, save, game.id),
                ),
            ),
            h("footer.buttons", main_button("start", "Start")),
            data_key="setup",
            data_game=game.id,
        )

    def _table(self) -> Table:
        preferences = self._preferences
        seed = None if preferences.is_on("real_dice") else self._seed or fresh_token()
        players = preferences.players(preferences.playing)
        short = [replace(player, name=player.name[:LONGEST_NAME]) for player in players]
        return Table.new(self._game.id, short, self._options.chosen(), seed)

    def _start(self) -> Place | None:
        self.context.notice = None
        for mistake in (*self._roster.mistakes(), *self._options.mistakes()):
            self.context.warn(mistake)
            return None
        table = self.context.with_chosen_seed(self._table()) if self._seed else self._table()
        self.context.save(table)
        return Place("table", self._game.id, self._seed if table.seed else "", table.key)

    def _rules(self) -> Markup:
        return dialog("How to play", self._game.view.how_to_play(self._table().position))

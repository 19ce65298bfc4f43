"""Playing together, each on a phone of their own: start a party, join one, or go back to one."""

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Incoming, Next
from snowday.app.dialogs.opening import OpenDialog
from snowday.app.parts import options
from snowday.app.parts.bars import title_bar
from snowday.app.parts.options import OptionsForm, Set
from snowday.app.party import listing
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.errors import BadRecord
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.markup import Markup, h
from snowday.games import GAMES
from snowday.table.party import Party


class ChooseGame(Action):
    game: str


class Start(Action):
    pass


class TypeCode(Action):
    text: str = ""


class Join(Action):
    pass


class Scan(Action):
    pass


Own = ChooseGame | Start | TypeCode | Join | Scan
do = Actions(Own)
TogetherAction = Own | Set


class Together(Screen[TogetherAction]):
    title = say("{page} · Snowday", page=say("Play together"))

    def __init__(self, context: Context) -> None:
        super().__init__(context, Place(ScreenName.TOGETHER))
        self._code = ""
        self._games = [game.id for game in GAMES.values() if game.has("party")]
        self._choose(self._games[0])

    def read(self, action_text: str) -> TogetherAction | None:
        return do.read(action_text) or options.do.read(action_text)

    def update(self, action: TogetherAction) -> Next:
        match action:
            case ChooseGame(game):
                self._choose(game)
            case Start():
                self.context.notice = None
                party = Party.fresh(self._game, self._options.chosen())
                return Place(ScreenName.PARTY, party=party.name)
            case TypeCode(text):
                self._code = text
            case Join():
                return self._join()
            case Scan():
                return OpenDialog(
                    say("Join a party"), say("Paste its link here:"), is_scanning=True
                )
            case _:
                self._options.update(action)
        return None

    def refresh(self) -> None:
        self._parties = listing.rows(self.context.store)

    def render(self) -> Markup:
        return h(
            "main.setup",
            title_bar(say("Play together")),
            h("p.news", say("Everyone plays on their own phone, with the same dice.")),
            h("div.forms", self._starting(), h("div.forms", self._joining(), self._parties)),
            data_key="together",
        )

    def _starting(self) -> Markup:
        games = [
            switch(
                do(ChooseGame(game)),
                game == self._game,
                h("img", src=f"covers/{game}.svg", alt="", width=500, height=300),
                GAMES[game].title,
            )
            for game in self._games
        ]
        return h(
            "section.card",
            h("div.choices.covers", games, role="group", aria_label=say("Game")),
            h("div.question", self._options.render()),
            main_button(do(Start()), icon("phones"), say("Start a party")),
        )

    def _joining(self) -> Markup:
        field = h(
            "input.name.code",
            type="text",
            value=self._code,
            placeholder=say("Its code"),
            aria_label=say("The party’s code"),
            autocapitalize="characters",
            autocomplete="off",
            autocorrect="off",
            spellcheck="false",
            enterkeyhint="go",
            data_field=do(TypeCode()),
        )
        return h(
            "section.card",
            h("h2", say("Join a party")),
            h("div.buttons", field, button("pill.join", do(Join()), say("Join"))),
            button("pill", do(Scan()), icon("scan"), say("Scan a QR code")),
        )

    def _choose(self, game: str) -> None:
        self._game, self._options = game, OptionsForm(self.context, GAMES[game], is_alone=True)

    def _join(self) -> Next:
        self.context.notice = None
        if "=" in self._code:  # a link, or the whole invitation
            return Incoming(self._code)
        try:
            return Place(ScreenName.PARTY, party=Party.coded(self._code).name)
        except BadRecord as error:
            self.context.warn(str(error))
            return None

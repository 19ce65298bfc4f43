"""Print and play: choose a game and a page, look at it, and print it."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.screens.screen import Screen, title_bar, tool
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.markup import Markup, h
from snowday.games import GAMES


class Paper(Screen):
    title = "Print and play · Snowday"

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        self.shown = context.saves.open(place.save) if context.saves.has(place.save) else None
        self._choose(place.game)

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["leaf", place]:
                self._leaf = self._leaves[int(place)]
            case ["print"]:
                self.context.print_page()

    def type(self, field: str, text: str) -> None:
        self._choose(text)

    def sprites(self) -> Markup:
        return self._game.view.sprites()

    def render(self) -> Markup:
        game, table = self._game, self.shown
        games = [h("option", g.title, value=g.id, selected=g is game) for g in GAMES.values()]
        leaves = [
            switch(f"leaf {n}", leaf is self._leaf, h("bdi", leaf.title))
            for n, leaf in enumerate(self._leaves)
        ]
        caller = button("pill", f"go caller {game.id}", icon("dice"), "Call the dice for a room")
        return h(
            "main.paper",
            title_bar(
                "Print and play",
                table is not None and tool(f"resume {table.game.id} {table.key}", "dice", "Table"),
            ),
            h(
                "section.card",
                h("select", games, data_field="game", aria_label="Game"),
                h("div.choices", leaves, role="group", aria_label="Page"),
                main_button("print", icon("printer"), "Print"),
                h("p.hint", "One page, on A4 or Letter."),
                bool(game.paper.calling) and caller,
            ),
            h(
                "div.proof",
                h("div", self._leaf.draw(), inert=True),
                role="img",
                aria_label="The page",
            ),
            data_key="paper",
        )

    def _choose(self, game: str) -> None:
        self._game, table = GAMES[game], self.shown
        paper = self._game.paper
        own = (
            paper.of_a_game(table.position, table.players)
            if table and table.game.id == game
            else ()
        )
        self._leaves = [*own, *paper.blanks()]
        self._leaf = self._leaves[0]

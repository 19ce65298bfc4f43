"""Print and play: choose a game and a page, look at it, and print it."""

from collections.abc import Mapping

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.parts.bars import party_tool, table_tool, title_bar
from snowday.app.parts.house_rules import family_rules
from snowday.app.parts.pictures import page_of
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.core.errors import BadRecord
from snowday.core.options import Options
from snowday.core.position import Position
from snowday.core.words import say, sentences
from snowday.draw.actions import Action, Actions, withdrawn
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.markup import Markup, h
from snowday.draw.players import with_name_tags
from snowday.games import GAMES, Game
from snowday.games.paper import PrintedPage


class ChooseGame(Action):
    game: str = ""


class ChoosePage(Action):
    page: str


class Print(Action):
    pass


PaperAction = ChooseGame | ChoosePage | Print
do = Actions(PaperAction)

# It is read out first, so that a player called Rollo does not seem to be the Roll button.
_GROUP = h("span.unseen", say("Pages:"), " ")
_CUT = say("Cut along the edge, and fold along the dashes.")


class PrintScreen(Screen[PaperAction]):
    title = say("{page} · Snowday", page=say("Print and play"))
    actions = do

    def __init__(
        self, context: Context, game: Game, place: Place, first: Mapping[str, PrintedPage]
    ) -> None:
        """Offers the `first` pages ahead of the chosen game's own."""
        save = context.saves.open(place.save) if context.saves.has(place.save) else None
        super().__init__(context, Place(ScreenName.PAPER, party=place.party), save)
        self._first = first
        self._games = {id: other for id, other in GAMES.items() if other.has("paper")}
        self._choose(game, place.page)

    def update(self, action: PaperAction) -> None:
        match action:
            case ChooseGame(game):
                self._choose(self._games.get(game, self._game), "")
            case ChoosePage(page):
                self._place = self._place._replace(page=page)
            case Print():
                self.context.print_page()

    def sprites(self) -> Markup:
        return self._game.view.sprites({})

    def render(self) -> Markup:
        game, save, chosen = self._game, self.save, self._place.page
        page = self._pages[chosen].draw()
        games = [h("option", g.title, value=g.id, selected=g is game) for g in self._games.values()]
        shown = self._pages[chosen].group
        firsts = {sheet.group: name for name, sheet in reversed(self._pages.items())}
        groups = [
            switch(
                do(ChoosePage(firsts[group])),
                group == shown,
                _GROUP,
                h("span", with_name_tags(group)),
            )
            for group in dict.fromkeys(sheet.group for sheet in self._pages.values())
        ]
        pages = [
            switch(
                do(ChoosePage(name)),
                name == chosen,
                sheet.thumbnail,
                h("span", with_name_tags(sheet.title)),
            )
            for name, sheet in self._pages.items()
            if sheet.group == shown
        ]
        calling = (
            common(Go(ScreenName.CALLER, game.id)),
            icon("dice"),
            say("Call the dice for a room"),
        )
        party, is_a_card = self._place.party, ' class="print greeting' in page
        return h(
            "main.paper",
            title_bar(
                say("Print and play"),
                save is not None and table_tool(save.table.game.id, save.key),
                party and party_tool(party),
            ),
            h(
                "section.card",
                h("select", games, data_field=do(ChooseGame()), aria_label=say("Game")),
                len(groups) > 1
                and h("div.choices.tabs", groups, role="group", aria_label=say("Kind of page")),
                h("div.choices.pages", pages, role="group", aria_label=say("Page")),
                main_button(do(Print()), icon("printer"), say("Print")),
                h("p.hint", sentences(say("One page, on A4 or Letter."), is_a_card and _CUT)),
                game.has("caller") and not party and button("pill", *calling),
            ),
            h(
                "div.proof",
                h("div", withdrawn(page), inert=True),
                role="img",
                aria_label=say("The page"),
            ),
            data_key="paper",
        )

    def _start_of(self, game: Game) -> Position:
        """Gives a start for two, under the house rules of the game on show or else the family's."""
        rules = family_rules(self.context, game)
        if self.save and self.save.table.game is game:
            rules = game.guide.house.options(self.save.table.record.options)
        return game.rules.start(2, Options(rules))

    def _choose(self, game: Game, page: str) -> None:
        paper, table = game.paper, self.save.table if self.save else None
        if paper is None:
            raise BadRecord(say("{game} has nothing to print.", game=game.title))
        own = paper.of_a_game(table.position, table.players) if table and table.game is game else ()
        self._game = game
        blanks = enumerate(paper.blanks(self._start_of(game)), 1)
        self._pages = {
            f"own-{n}" if sheet.picture is None else page_of(sheet.picture): sheet
            for n, sheet in enumerate(own, 1)
        } | {str(n): sheet for n, sheet in sorted(blanks, key=lambda pair: pair[1].rank)}
        self._pages = {**self._first, **self._pages}
        page = page if page in self._pages else next(iter(self._pages))
        self._place = self._place._replace(game=game.id, page=page)

"""Everyone's games, wins and bests, and whether the dice are fair."""

from collections.abc import Callable, Mapping

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next
from snowday.app.dialogs.renaming import RenameDialog
from snowday.app.parts.bars import progress, title_bar
from snowday.app.parts.trends import Trends
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.dates import year_of
from snowday.core.words import figure, nsay, say, sentences, series
from snowday.draw.actions import Action, Actions
from snowday.draw.charts import face_bars
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player, face_of, name_of
from snowday.draw.words import rich
from snowday.games import GAMES
from snowday.store.seasons import Season
from snowday.store.tallies import Career, Tallies, fairness


class Mend(Action):
    place: int


class ShowYear(Action):
    year: int


StatsAction = Mend | ShowYear
do = Actions(StatsAction)

_YEARS_OFFERED = 5


class Stats(Screen[StatsAction]):
    title = say("{page} · Snowday", page=say("Stats"))
    actions = do

    def __init__(self, context: Context, card_of_days: Callable[[Context], Child]) -> None:
        super().__init__(context, Place(ScreenName.STATS))
        self._tallies, self._card_of_days = Tallies(context.saves), card_of_days
        self._work = context.start(self._tallies.fill())
        self._trends: Trends | None = None
        self._year = 0  # until one is chosen

    def update(self, action: StatsAction) -> Next:
        if isinstance(action, ShowYear):
            self._year = action.year
            return None
        who, people = self._careers[action.place].seat, [career.seat for career in self._careers]
        others = [seat for seat in people if seat is not who and not seat.own_computer]
        return RenameDialog(self.context, who, others)

    def refresh(self) -> None:
        if self._work.result and not self._trends:
            self._trends = Trends(self.context, self._tallies.unaided)
        self._days = self._card_of_days(self.context)
        store, is_counted = self.context.store, self._work.result
        self._this_year = year_of(store.clock.now(), store.clock.zone())
        self._careers = self._tallies.careers(store.people) if is_counted else []
        self._seasons = self._tallies.seasons(store.people, store.clock) if is_counted else []

    def next_tick(self) -> Tick | None:
        return (self._trends or self._work).next_tick()

    def render(self) -> Markup:
        tallies = self._tallies
        cards: Child = progress(say("Counting your games…"), tallies.counted, len(tallies.keys))
        if self._work.result:
            nobody = h("p", say("Finish a game, and its players will be here."))
            players = [self._career(*numbered) for numbered in enumerate(self._careers)]
            cards = (
                h(
                    "div.forms",
                    self._season_tables(),
                    h("section.card", h("h2", say("Players")), players or nobody),
                ),
                h("div.forms", self._days, self._dice()),
            )
        return h("main.report", title_bar(say("Stats")), h("div.forms", cards), data_key="stats")

    def _season_tables(self) -> Child:
        if not (played := {season.year for season in self._seasons}):
            return None
        # A clock that was wrong may have dated some games in years to come.
        usual = min(self._this_year, max(played))
        years = sorted(sorted(played | {usual}, key=lambda y: abs(y - usual))[:_YEARS_OFFERED])
        year, people = self._year if self._year in years else usual, self.context.store.people
        players = {people.id_of(career.seat.person): career.seat.player for career in self._careers}
        choices = [switch(do(ShowYear(other)), other == year, other) for other in years]
        return h(
            "section.card",
            h("h2", say("The {year} season", year=str(year))),
            len(years) > 1 and h("div.choices", choices, role="group", aria_label=say("Year")),
            [_season_table(season, players) for season in self._seasons if season.year == year]
            or h("p.hint", say("Nothing here yet")),
        )

    def _career(self, place: int, career: Career) -> Markup:
        seat, person = career.seat, self.context.store.people.id_of(career.seat.person)
        bests = [
            h(
                "li",
                rich(
                    "*{game}*: {result}",
                    game=series([GAMES[game].title, contest]) if contest else GAMES[game].title,
                    result=result.text,
                ),
                " ",
                note and h("span.offer", note),
                house_rules and (" ", h("p.hint", house_rules)),
            )
            for (game, contest, house_rules, _), (result, note) in sorted(career.bests.items())
            if self.context.shows_scores(GAMES[game])
        ]
        games = nsay("{count} game", "{count} games", len(career.games))
        wins = nsay("{count} win", "{count} wins", len(career.wins))
        record = series([games, wins]) if career.has_had_rivals else games
        name = name_of(seat.player), seat.own_computer and h("small", " ", say("(computer)"))
        label = say("Mend the name of {name}, or merge two players", name=seat.player.name)
        return h(
            "div.career",
            face_of(seat.player),
            h(
                "div",
                h("h3", name),
                h("p", record),
                # Translators: a player's best results.
                bool(bests) and h("ul", bests, aria_label=say("Bests")),
                self._trends.render(person) if self._trends else None,
            ),
            not seat.own_computer
            and button("bare", do(Mend(place)), icon("pencil"), aria_label=label),
        )

    def _dice(self) -> Markup:
        def count(is_computer: bool, counts: list[int]) -> Child:
            who, total = say("Computer players") if is_computer else say("People"), sum(counts)
            # Translators: {who} is People or Computer players.
            title = nsay("{who}: {count} die", "{who}: {count} dice", total, who=who)
            if len(counts) == 8:
                title = nsay(
                    "{who}: {count} die with eight sides",
                    "{who}: {count} dice with eight sides",
                    total,
                    who=who,
                )
            number = figure(total / len(counts), 1)
            line = say("The line marks the {number} expected of each face.", number=number)
            return h("h3", title), face_bars(counts), h("p.hint", sentences(line, fairness(counts)))

        counts = [count(kind[0], faces) for kind, faces in sorted(self._tallies.faces.items())]
        about = say(
            "Everyone’s dice come from one random seed a game, which no computer player can see."
        )
        return h(
            "section.card",
            h("h2", say("Are the dice fair?")),
            h("p", about),
            counts or h("p.hint", say("None rolled yet.")),
        )


def _season_table(season: Season, players: Mapping[str, Player]) -> Markup:
    def row(person: str, wins: int, games: int) -> Markup:
        leads = 0 < wins == season.standings[0].wins
        name = h(
            "span", face_of(players[person]), name_of(players[person]), leads and icon("crown")
        )
        return h("tr", h("th", name, scope="row"), h("td", figure(wins)), h("td", figure(games)))

    # Translators: heads of columns: how many games were won, and how many played.
    heads = [h("th", t, scope="col") for t in (GAMES[season.game].title, say("Wins"), say("Games"))]
    rows = [row(*standing) for standing in season.standings]
    return h("table.ledger.season", h("thead", h("tr", heads)), h("tbody", rows))

"""Everyone's games, wins and bests, and whether the dice are fair."""

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next
from snowday.app.dialogs.mending import Mending
from snowday.app.parts.bars import progress, title_bar
from snowday.app.places import Place, Room
from snowday.app.screens.screen import Screen
from snowday.app.work import Work
from snowday.core.dice import count_of
from snowday.draw.actions import Action, Actions
from snowday.draw.charts import face_bars
from snowday.draw.controls import button, icon, plural
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import face_of, name_of
from snowday.games import GAMES
from snowday.store.tallies import Career, Tallies, fairness


class Mend(Action):
    place: int


do = Actions(Mend)


class Stats(Screen[Mend]):
    title = "Stats · Snowday"
    actions = do

    def __init__(self, context: Context) -> None:
        super().__init__(context, Place(Room.STATS))
        self._tallies = Tallies(context.saves)
        self._work = Work(context, self._tallies.fill())

    def update(self, action: Mend) -> Next:
        who, people = self._careers[action.place].seat, [career.seat for career in self._careers]
        others = [seat for seat in people if seat is not who and not seat.own_computer]
        return Mending(self.context, who, others)

    def refresh(self) -> None:
        self._careers = (
            self._tallies.careers(self.context.store.people) if self._work.result else []
        )

    def pause(self) -> float | None:
        return 0 if self._work.can_advance else None

    def tick(self) -> None:
        self._work.advance()

    def render(self) -> Markup:
        tallies = self._tallies
        cards: Child = progress("Counting your games…", tallies.counted, len(tallies.keys))
        if self._work.result:
            nobody = h("p", "Finish a game, and its players will be here.")
            players = [self._career(*numbered) for numbered in enumerate(self._careers)]
            cards = h("section.card", h("h2", "Players"), players or nobody), self._dice()
        return h("main.report", title_bar("Stats"), h("div.forms", cards), data_key="stats")

    def _career(self, place: int, career: Career) -> Markup:
        seat = career.seat
        bests = [
            h(
                "li",
                h("b", ", ".join(filter(None, (GAMES[game].title, contest)))),
                f": {result.text} ",
                had_help and h("span.offer", "with hints"),
            )
            for (game, contest), (result, had_help) in sorted(career.bests.items())
            if self.context.shows_scores(GAMES[game])
        ]
        record = f"{plural(len(career.games), 'game')}, {plural(len(career.wins), 'win')}"
        name = name_of(seat.player), seat.own_computer and h("small", " (computer)")
        label = f"Mend the name of {seat.name}, or merge two players"
        return h(
            "div.career",
            face_of(seat.player),
            h(
                "div",
                h("h3", name),
                h("p", record),
                bool(bests) and h("ul", bests, aria_label="Bests"),
            ),
            not seat.own_computer
            and button("bare", do(Mend(place)), icon("pencil"), aria_label=label),
        )

    def _dice(self) -> Markup:
        def count(is_computer: bool, counts: list[int]) -> Child:
            who = "Computer players" if is_computer else "People"
            expected = (
                f"The line marks the {sum(counts) / len(counts):,.1f} expected of each face. "
            )
            title = (
                f"{who}: {count_of(sum(counts))}{' with eight sides' if len(counts) == 8 else ''}"
            )
            return h("h3", title), face_bars(counts), h("p.hint", expected, fairness(counts))

        counts = [count(kind[0], faces) for kind, faces in sorted(self._tallies.faces.items())]
        about = (
            "Everyone’s dice come from one random seed a game, which no computer player can see."
        )
        return h(
            "section.card",
            h("h2", "Are the dice fair?"),
            h("p", about),
            counts or h("p.hint", "None rolled yet."),
        )

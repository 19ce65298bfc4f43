"""Everyone's games, wins and bests, and whether the dice are fair."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.screens.screen import Screen, progress, title_bar
from snowday.app.tallies import Career, Tallies, fairness
from snowday.app.work import Work
from snowday.core.dice import count_of
from snowday.draw.charts import face_bars
from snowday.draw.controls import plural
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import face_of, name_of


class Stats(Screen):
    title = "Stats · Snowday"

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        self._keys = [key for key, _ in context.saves.newest_first()]
        self._tallies = Tallies()
        self._work = Work(context, self._tallies.fill(context.saves, self._keys))

    def act(self, words: Sequence[str]) -> None:
        return

    def pause(self) -> float | None:
        return 0 if self._work.can_advance else None

    def tick(self) -> None:
        self._work.advance()

    def render(self) -> Markup:
        tallies = self._tallies
        cards: Child = progress("Counting your games…", tallies.counted, len(self._keys))
        if self._work.result:
            careers = sorted(tallies.careers.items(), key=lambda item: (item[0][0], -item[1].games))
            nobody = h("p", "Finish a game, and its players will be here.")
            players = [_career(career, is_computer) for (is_computer, _), career in careers]
            cards = h("section.card", h("h2", "Players"), players or nobody), self._dice()
        return h("main.report", title_bar("Stats"), h("div.forms", cards), data_key="stats")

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


def _career(career: Career, is_computer: bool) -> Markup:
    bests = [
        h(
            "li",
            h("b", ", ".join(filter(None, contest))),
            f": {result.text} ",
            had_help and h("span.offer", "with hints"),
        )
        for contest, (result, had_help) in sorted(career.bests.items())
    ]
    record = f"{plural(career.games, 'game')}, {plural(career.wins, 'win')}"
    name = name_of(career.player), is_computer and h("small", " (computer)")
    return h(
        "div.career",
        face_of(career.player),
        h("div", h("h3", name), h("p", record), bool(bests) and h("ul", bests, aria_label="Bests")),
    )

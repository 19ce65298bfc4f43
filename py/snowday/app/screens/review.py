"""After a game: how it went, how much was luck, and the costliest decisions."""

import math
from collections.abc import Sequence

from snowday.app.analysis import Analysis, Slip
from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.screens.replay import exhibit
from snowday.app.screens.screen import Screen, progress, title_bar, tool
from snowday.app.work import Work
from snowday.draw.charts import line_chart
from snowday.draw.controls import button, switch
from snowday.draw.markup import NOTHING, Child, Markup, h
from snowday.draw.players import face_of, name_of

_SLIPS_SHOWN = 3
_TOO_SMALL = {True: 0.0005, False: 0.05}  # to mention, by whether it is a chance


class Review(Screen):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        self.shown = self._table = table = context.saves.open(place.save)
        self.title = f"Review of {table.game.title} · Snowday"
        self._measure = table.game.bot.measure(table.position)
        self._analysis = Analysis.blank(table)
        self._work = Work(
            context, self._analysis.fill(table), table.game.bot.tables(table.position)
        )
        self._slip: Slip | None = None
        self._shows_better = True

    def act(self, words: Sequence[str]) -> None:
        match words:
            case ["slip", *place]:
                self._slip = self._costliest()[int(place[0])] if place else None
                self._shows_better = True
            case ["show", which]:
                self._shows_better = which == "better"

    def pause(self) -> float | None:
        return 0 if self._work.can_advance else None

    def tick(self) -> None:
        self._work.advance()

    def sprites(self) -> Markup:
        return self._table.view.sprites()

    def render(self) -> Markup:
        if self._slip:
            return self._on_the_sheet(self._slip)
        table, analysis = self._table, self._analysis
        back = tool(f"resume {table.game.id} {table.key}", "dice", "Table")
        cards: Child = progress("Going over every move…", len(analysis.outlooks), analysis.steps)
        if self._work.result:
            cards = self._chart(), self._luck(), self._slips()
        return h("main.report", title_bar("Review", back), h("div.forms", cards), data_key="review")

    def _chart(self) -> Markup:
        measure, outlooks = self._measure, self._analysis.outlooks
        marks = {0: "0%", 0.5: "50%", 1: "100%"}
        if not measure.is_chance:
            low, high = min(map(min, outlooks)), max(map(max, outlooks))
            step = next(
                s * 10**n for n in range(7) for s in (1, 2, 5) if s * 10**n * 4 >= high - low
            )
            scale = range(math.floor(low / step), math.floor(high / step) + 2)
            marks = {n * step: f"{n * step:,}" for n in scale}
        label = f"{measure.name}, move by move"
        exactness = "These figures are exact" if measure.is_exact else "These are estimates"
        exactness += (
            ", for Santa’s play from each moment on." if self._table.view.has_decisions else "."
        )
        chart = line_chart(outlooks, self._table.players, marks, label)
        return h("section.card", h("h2", measure.name), chart, h("p.hint", exactness))

    def _luck(self) -> Markup:
        analysis, has_skill = self._analysis, self._table.view.has_decisions
        largest = max(*map(abs, analysis.luck), *analysis.given_away, 1e-9)

        def cell(value: float) -> Markup:
            bar = h(
                "i",
                cls="loss" if value < 0 else None,
                style=f"width:{100 * abs(value) / largest:.0f}%",
            )
            return h("td", self._amount(value, is_signed=True), bar)

        rows = [
            h(
                "tr",
                h("th", h("span", face_of(player), name_of(player)), scope="row"),
                cell(luck),
                has_skill and cell(-lost),
            )
            for player, luck, lost in zip(
                self._table.players, analysis.luck, analysis.given_away, strict=True
            )
        ]
        heads = [
            h("th", head, scope="col") for head in ("Player", "Luck", "Given away")[: 2 + has_skill]
        ]
        unit = "percentage points of chance" if self._measure.is_chance else self._measure.unit
        return h(
            "section.card",
            h("h2", "The dice, or you?" if has_skill else "It was all luck"),
            h("table.ledger", h("thead", h("tr", heads)), h("tbody", rows)),
            h(
                "p.hint",
                "Luck is what your rolls brought, over average ones. ",
                has_skill and "Given away is what your choices cost, against Santa’s. ",
                max(analysis.given_away) > 1
                and self._measure.is_chance
                and "It can pass 100%, since luck keeps bringing the chance back. ",
                f"Figures are {'exact' if self._measure.is_exact else 'estimates'}, in {unit}.",
            ),
        )

    def _slips(self) -> Markup:
        table = self._table
        if not table.view.has_decisions:
            return NOTHING

        def entry(place: int, slip: Slip) -> Markup:
            position, player = table.history[slip.at], table.players[slip.seat]
            played, better = (
                table.view.preview(position, moves).words for moves in (slip.played, slip.better)
            )
            text = h(
                "span",
                h("b", name_of(player), f" gave away {self._amount(slip.cost)}"),
                h("span", "Played: ", played),
                h("span", "Better: ", "the same, on other places" if better == played else better),
                h("u", "Show it on the sheet"),
            )
            return button(
                "resume.slip",
                f"slip {place}",
                h("span.unseen", "Decision: "),
                face_of(player),
                text,
            )

        has_both = len({bool(player.computer) for player in table.players}) > 1
        entries = [entry(*numbered) for numbered in enumerate(self._costliest())]
        return h(
            "section.card",
            h("h2", "Costliest decisions"),
            has_both and h("p.hint", "Of the people at the table."),
            entries or h("p", "None at all. Well played!"),
        )

    def _costliest(self) -> list[Slip]:
        """People's, unless only computers played."""
        table, least = self._table, _TOO_SMALL[self._measure.is_chance]
        slips = [slip for slip in self._analysis.slips if slip.cost >= least]
        if not all(player.computer for player in table.players):
            slips = [slip for slip in slips if not table.was_computer(slip.seat, slip.at)]
        return slips[:_SLIPS_SHOWN]

    def _on_the_sheet(self, slip: Slip) -> Markup:
        is_better = self._shows_better
        choices = h(
            "div.choices",
            switch("show played", not is_better, "What was played"),
            switch("show better", is_better, "The better move"),
        )
        tools = tool("slip", "back", "Review"), NOTHING
        status = f"Worth {self._amount(slip.cost)} more" if is_better else "As it was played"
        return exhibit(
            self._table, slip.at, slip.better if is_better else slip.played, status, choices, tools
        )

    def _amount(self, value: float, is_signed: bool = False) -> str:
        text = f"{100 * abs(value):.1f}%" if self._measure.is_chance else f"{abs(value):,.1f}"
        is_nothing = not text.strip("0.%")
        return text if is_nothing or not is_signed else f"{'−' if value < 0 else '+'}{text}"

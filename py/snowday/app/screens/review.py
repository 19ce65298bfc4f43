"""After a game: how it went, how much was luck, and the costliest decisions."""

import math

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.parts import frame
from snowday.app.parts.bars import progress, table_tool, title_bar, tool
from snowday.app.places import Place, Room
from snowday.app.screens.screen import Screen
from snowday.app.work import Work
from snowday.core.errors import BadRecord
from snowday.draw.actions import Action, Actions
from snowday.draw.charts import line_chart
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import NOTHING, Child, Markup, h
from snowday.draw.players import Player, face_of, name_of
from snowday.store.save import Save
from snowday.table.analysis import Analysis, Slip
from snowday.table.credit import is_owners_move

_SLIPS_SHOWN = 3
_TOO_SMALL = {True: 0.0005, False: 0.05}  # to mention, by whether it is a chance


class ShowBetter(Action):
    """One of the costliest decisions, on the sheet."""

    slip: int


class ShowPlayed(Action):
    slip: int


class ShowReport(Action):
    pass


ReviewAction = ShowBetter | ShowPlayed | ShowReport
do = Actions(ReviewAction)


class Review(Screen[ReviewAction]):
    actions = do
    save: Save

    def __init__(self, context: Context, save: Save) -> None:
        self._table = table = save.table
        super().__init__(context, Place(Room.REVIEW, table.game.id), save)
        if (bot := table.game.bot) is None:
            raise BadRecord(f"{table.game.title} has no review.")
        self.title = f"Review of {table.game.title} · Snowday"
        self._has_decisions = table.game.rules.HAS_DECISIONS
        self._measure = bot.measure(table.position)
        self._analysis = Analysis(table, bot)
        self._work = Work(context, self._analysis.fill(), bot.tables(table.position))
        self._shown: ReviewAction = ShowReport()

    def update(self, action: ReviewAction) -> None:
        self._shown = action

    def pause(self) -> float | None:
        return 0 if self._work.can_advance else None

    def tick(self) -> None:
        self._work.advance()

    def sprites(self) -> Markup:
        return self._table.game.view.sprites()

    def render(self) -> Markup:
        if not isinstance(self._shown, ShowReport):
            return self._on_the_sheet(self._shown.slip, isinstance(self._shown, ShowBetter))
        game, analysis = self._table.game.id, self._analysis
        leave = button("pill", common(Go(Room.TABLE, game, self.save.key)), icon("back"), "Stop")
        working = progress("Going over every move…", len(analysis.outlooks), len(analysis.steps))
        cards: Child = h("div.waiting-room", working, leave)
        if self._work.result:
            cards = self._chart(), self._luck(), self._slips()
        bar = title_bar("Review", table_tool(game, self.save.key))
        return h("main.report", bar, h("div.forms", cards), data_key="review")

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
        exactness += ", for Santa’s play from each moment on." if self._has_decisions else "."
        chart = line_chart(outlooks, self._table.players, marks, label)
        return h("section.card", h("h2", measure.name), chart, h("p.hint", exactness))

    def _luck(self) -> Markup:
        analysis, has_skill = self._analysis, self._has_decisions
        largest = max(
            *map(abs, analysis.luck), *analysis.given_away, *analysis.by_stand_ins.values(), 1e-9
        )

        def cell(value: float) -> Markup:
            bar = h(
                "i",
                cls="loss" if value < 0 else None,
                style=f"width:{100 * abs(value) / largest:.0f}%",
            )
            return h("td", self._amount(value, is_signed=True), bar)

        def row(seat: int, player: Player) -> Child:
            name = h("th", h("span", face_of(player), name_of(player)), scope="row")
            own = h(
                "tr",
                name,
                cell(analysis.luck[seat]),
                has_skill and cell(-analysis.given_away[seat]),
            )
            if (lost := analysis.by_stand_ins.get(seat)) is None:
                return own
            return own, h(
                "tr.stand-in", h("th", "Their stand-in", scope="row"), h("td"), cell(-lost)
            )

        rows = [row(seat, player) for seat, player in enumerate(self._table.players)]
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
        if not self._has_decisions:
            return NOTHING

        def entry(place: int, slip: Slip) -> Markup:
            position, player = table.history[slip.at], table.players[slip.seat]
            is_own = is_owners_move(table.record.seats[slip.seat], slip.at)
            played, better = (
                table.game.view.preview(position, moves).words
                for moves in (slip.played, slip.better)
            )
            text = h(
                "span",
                h(
                    "b",
                    name_of(player),
                    not is_own and "’s stand-in",
                    f" gave away {self._amount(slip.cost)}",
                ),
                h("span", "Played: ", played),
                h("span", "Better: ", "the same, on other places" if better == played else better),
                h("u", "Show it on the sheet"),
            )
            return button(
                "resume.slip",
                do(ShowBetter(place)),
                h("span.unseen", "Decision: "),
                face_of(player),
                text,
            )

        has_both = len(self._deciders()) > 1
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
        if False in self._deciders():
            slips = [
                slip for slip in slips if not table.record.seats[slip.seat].was_computer(slip.at)
            ]
        return slips[:_SLIPS_SHOWN]

    def _deciders(self) -> set[bool]:
        """True for computers, and False for people."""
        seats, history = self._table.record.seats, self._table.history
        decisions = (n for n in self._analysis.steps[:-1] if not history[n].awaits)
        return {seats[history[n].seat or 0].was_computer(n) for n in decisions}

    def _on_the_sheet(self, place: int, is_better: bool) -> Markup:
        slip = self._costliest()[place]
        choices = h(
            "div.choices",
            switch(do(ShowPlayed(place)), not is_better, "What was played"),
            switch(do(ShowBetter(place)), is_better, "The better move"),
        )
        state = frame.State((tool(do(ShowReport()), "back", "Review"), NOTHING), show_scores=True)
        status = f"Worth {self._amount(slip.cost)} more" if is_better else "As it was played"
        moves = slip.better if is_better else slip.played
        return frame.exhibit(self._table, slip.at, moves, status, choices, state)

    def _amount(self, value: float, is_signed: bool = False) -> str:
        text = f"{100 * abs(value):.1f}%" if self._measure.is_chance else f"{abs(value):,.1f}"
        is_nothing = not text.strip("0.%")
        return text if is_nothing or not is_signed else f"{'−' if value < 0 else '+'}{text}"

"""After a game: how it went, how much was luck, and the costliest decisions."""

import math

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Signals
from snowday.app.parts import frame, puzzles
from snowday.app.parts.bars import progress, table_tool, title_bar, tool
from snowday.app.parts.puzzles import PuzzleAction, Puzzles
from snowday.app.parts.slips import Mistake, comparison
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.errors import BadRecord
from snowday.core.words import figure, psay, say, sentences
from snowday.draw.actions import Action, Actions
from snowday.draw.charts import line_chart
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.markup import NOTHING, Child, Markup, h, join
from snowday.draw.players import Player, face_of, name_of
from snowday.games.view import ShowChart, request
from snowday.store.save import Save
from snowday.table.analysis import Analysis
from snowday.table.changes import Tap

_SLIPS_SHOWN, _MOST_PUZZLES = 3, 5
_TOO_SMALL = {True: 0.0005, False: 0.05}  # a cost not worth a mention, by whether it is a chance


class ShowBetter(Action):
    """Shows the better move for one of the costliest decisions, on the sheet."""

    slip: int


class ShowPlayed(Action):
    slip: int


class ShowReport(Action):
    pass


class Practise(Action):
    """Offers the costly decisions again, as puzzles."""


OwnAction = ShowBetter | ShowPlayed | ShowReport | Practise
ReviewAction = OwnAction | PuzzleAction | Tap | ShowChart
do = Actions(OwnAction)


class Review(Screen[ReviewAction]):
    save: Save

    def __init__(self, context: Context, save: Save) -> None:
        self._table = table = save.table
        super().__init__(context, Place(ScreenName.REVIEW, table.game.id), save)
        if not (table.has_coaching and (bot := table.game.bot)):
            raise BadRecord(say("{game} has no review.", game=table.game.title))
        self.title = say("{page} · Snowday", page=say("Review of {game}", game=table.game.title))
        self._analysis = Analysis(table, bot)
        self._measure = self._analysis.measure
        self._players = [seat.player for seat in self._analysis.everyone.seats]
        self._work = context.start(self._analysis.fill(), bot.data_files(table.position))
        self._shown: ShowBetter | ShowPlayed | Puzzles | None = None
        self._cards: Markup | None = None

    def read(self, action_text: str) -> ReviewAction | None:
        if tap := self._table.game.view.taps.read(action_text):
            return Tap(tap)
        wish = request.read(action_text)
        return (
            wish
            if isinstance(wish, ShowChart)
            else do.read(action_text) or puzzles.do.read(action_text)
        )

    def update(self, action: ReviewAction) -> None:
        match action:
            case ShowBetter() | ShowPlayed():
                self._shown = action
            case ShowReport():
                self._shown = None
            case Practise():
                in_order = sorted(
                    self._costliest(_MOST_PUZZLES), key=lambda m: (m.slip.leg, m.slip.at)
                )
                self._shown = Puzzles(self.context, in_order, do(ShowReport()))
            case _:
                if isinstance(self._shown, Puzzles):
                    self._shown.update(action)

    def refresh(self) -> None:
        if self._work.result and not self._cards:
            self._cards = join(self._slips(), self._chart(), self._luck())

    def next_tick(self) -> Tick | None:
        judging = self._shown.next_tick() if isinstance(self._shown, Puzzles) else None
        return judging or self._work.next_tick()

    def signals(self) -> Signals:
        return Signals(has_offer=isinstance(self._shown, Puzzles) and self._shown.is_answered)

    def spoken(self) -> Child:
        return self._shown.spoken() if isinstance(self._shown, Puzzles) else None

    def sprites(self) -> Markup:
        return self._table.game.view.sprites(self._table.record.options)

    def render(self) -> Markup:
        if isinstance(self._shown, Puzzles):
            return self._shown.render()
        if self._shown:
            return self._on_the_sheet(self._shown.slip, isinstance(self._shown, ShowBetter))
        game, analysis = self._table.game.id, self._analysis
        leave = button(
            "pill",
            common(Go(ScreenName.TABLE, game, self.save.key)),
            icon("back"),
            psay("work", "Stop"),
        )
        working = progress(say("Going over every move…"), len(analysis.outlooks), analysis.length)
        cards = self._cards or h("div.waiting-room", working, leave)
        bar = title_bar(say("Review"), table_tool(game, self.save.key))
        return h("main.report", bar, h("div.forms", cards), data_key="review")

    def _chart(self) -> Markup:
        measure, outlooks = self._measure, self._analysis.outlooks
        marks = {share: say("{number}%", number=int(100 * share)) for share in (0, 0.5, 1)}
        if not measure.is_chance:
            low, high = min(map(min, outlooks)), max(map(max, outlooks))
            step = next(
                s * 10**n for n in range(7) for s in (1, 2, 5) if s * 10**n * 4 >= high - low
            )
            scale = range(math.floor(low / step), math.floor(high / step) + 2)
            marks = {n * step: figure(n * step) for n in scale}
        # Translators: {measure} is such as Chance of winning.
        label = say("{measure}, move by move", measure=measure.name)
        exactness = (
            say("These figures are exact, for Santa’s play from each moment on.")
            if measure.is_exact
            else say("These are estimates, for Santa’s play from each moment on.")
        )
        chart = line_chart(outlooks, self._players, marks, label)
        return h("section.card", h("h2", measure.name), chart, h("p.hint", exactness))

    def _luck(self) -> Markup:
        analysis = self._analysis
        others = (
            # Translators: the computer that played this player's seat for a while.
            (say("Their stand-in"), analysis.by_stand_ins),
            # Translators: moves that were the same as the helper's.
            (say("The helper’s way"), analysis.by_helpers),
        )
        losses = (lost for _, by_seat in others for lost in by_seat.values())
        largest = max(*map(abs, analysis.luck), *analysis.given_away, *losses, 1e-9)

        def cell(value: float) -> Markup:
            width = f"width:{100 * abs(value) / largest:.0f}%"
            bar = h("i", cls=value < 0 and "loss", style=width)
            return h("td", self._measure.amount(value, is_signed=True), bar)

        def row(seat: int, player: Player) -> Child:
            name = h("th", h("span", face_of(player), name_of(player)), scope="row")
            return h("tr", name, cell(analysis.luck[seat]), cell(-analysis.given_away[seat])), [
                h("tr.stand-in", h("th", who, scope="row"), h("td"), cell(-lost[seat]))
                for who, lost in others
                if seat in lost
            ]

        rows = [row(seat, player) for seat, player in enumerate(self._players)]
        # Translators: heads of columns. Given away is what poor choices have cost.
        titles = say("Player"), say("Luck"), say("Given away")
        heads = [h("th", title, scope="col") for title in titles]
        return h(
            "section.card",
            h("h2", say("The dice, or you?")),
            h("table.ledger", h("thead", h("tr", heads)), h("tbody", rows)),
            h("p.hint", self._about_luck()),
        )

    def _about_luck(self) -> str:
        measure = self._measure
        unit = psay("unit", "percentage points of chance") if measure.is_chance else measure.unit
        return sentences(
            say("Luck is what your rolls brought, over average ones."),
            say("Given away is what your choices cost, against Santa’s."),
            max(self._analysis.given_away) > 1
            and measure.is_chance
            and say("It can pass 100%, since luck keeps bringing the chance back."),
            say("These figures are exact.") if measure.is_exact else say("These are estimates."),
            say("Unit: {unit}.", unit=unit),
        )

    def _slips(self) -> Markup:
        entries = [
            comparison(mistake, do(ShowPlayed(place)), do(ShowBetter(place)))
            for place, mistake in enumerate(self._costliest(_SLIPS_SHOWN))
        ]
        # Translators: one's costly decisions, as puzzles.
        again = main_button(do(Practise()), icon("again"), say("Try it again"))
        return h(
            "section.card.slips",
            h("h2", say("Costliest decisions")),
            len(self._deciders()) > 1 and h("p.hint", say("Of the people at the table.")),
            (h("div.buttons", again), entries)
            if entries
            else h("p", say("None at all. Well played!")),
        )

    def _costliest(self, most: int) -> list[Mistake]:
        """Lists the costliest mistakes: people's alone, unless only computers played."""
        legs, least = self._analysis.legs, _TOO_SMALL[self._measure.is_chance]
        slips = [slip for slip in self._analysis.slips if slip.cost >= least]
        if False in self._deciders():
            slips = [s for s in slips if not legs[s.leg].record.seats[s.seat].was_computer(s.at)]
        return [Mistake(legs[slip.leg], slip, self._measure) for slip in slips[:most]]

    def _deciders(self) -> set[bool]:
        """Says who made decisions: the set holds True if computers did, and False if people did."""
        return {
            leg.record.seats[leg.history[n].seat or 0].was_computer(n)
            for leg in self._analysis.legs.values()
            for n in leg.decision_starts()[:-1]
            if not leg.history[n].awaits
        }

    def _on_the_sheet(self, place: int, is_better: bool) -> Markup:
        table, slip, _ = self._costliest(_SLIPS_SHOWN)[place]
        choices = h(
            "div.choices",
            switch(do(ShowPlayed(place)), not is_better, say("What was played")),
            switch(do(ShowBetter(place)), is_better, say("The better move")),
        )
        state = frame.State(
            (tool(do(ShowReport()), "back", say("Review")), NOTHING), show_scores=True
        )
        status = (
            # Translators: {amount} is a number: of points, or as the review's unit says.
            say("Worth {amount} more", amount=self._measure.amount(slip.cost))
            if is_better
            else say("As it was played")
        )
        moves = slip.better if is_better else slip.played
        return frame.exhibit(table, slip.at, moves, status, choices, state)

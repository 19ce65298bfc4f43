"""A month of dailies, each with its picture. Any day that has come can be played."""

from snowday.app.actions import Go, common
from snowday.app.context import Context
from snowday.app.daily import figures
from snowday.app.dialogs.dialog import Next
from snowday.app.parts.bars import title_bar
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick, Work
from snowday.core import dates
from snowday.core.jobs import Job
from snowday.core.words import dated, first_weekday, nsay, psay, say, series
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.stars import stars
from snowday.games import CALENDAR_GAME, GAMES
from snowday.store.daily.results import Day

_GAME = GAMES[CALENDAR_GAME]
_FIRST_MONTH = "2000-01"
_LONGEST_WEEKDAY = 6
_A_WEEK = [f"2024-01-0{number}" for number in range(1, 8)]  # from a Monday


class Turn(Action):
    month: str


class OpenDay(Action):
    day: str


CalendarAction = Turn | OpenDay
do = Actions(CalendarAction)


class Calendar(Screen[CalendarAction]):
    title = say("{page} · Snowday", page=_GAME.calendar.title)
    actions = do

    def __init__(self, context: Context, month: str) -> None:
        month = month if dates.number_of(f"{month}-01") else context.host.today()[:7]
        super().__init__(context, Place(ScreenName.CALENDAR, month=month))
        self._today = context.host.today()
        self._finished: dict[str, Day] = {}
        self._flakes: dict[str, Child] = {}
        self._pars: dict[str, int] = {}
        self._work: Work[bool] | None = None

    def update(self, action: CalendarAction) -> Next:
        match action:
            case Turn(month):
                self._place = self._place._replace(month=month)
                return None
            case OpenDay(day):
                return Place(ScreenName.TABLE, _GAME.id, day)

    def refresh(self) -> None:
        today, days = self.context.host.today(), self.context.store.days()
        if self._place.month == self._today[:7]:  # at midnight it may turn to the next month
            self._place = self._place._replace(month=today[:7])
        self._today = today
        self._days = {date: days.get(date) for date in dates.days_of(self._place.month)}
        self._is_today_done = days.get(self._today, Day(None)).points is not None
        self._last_month = max([self._today, *(date for date in days if dates.number_of(date))])[:7]
        self._figures = figures.counts(self.context, days)
        finished = {date: day for date, day in self._days.items() if day and day.points is not None}
        if finished != self._finished:  # it is another month, or another tab has played
            self._finished, self._flakes = finished, {}
            self._work = self.context.start(self._fill_in(finished))

    def next_tick(self) -> Tick | None:
        return self._work.next_tick() if self._work else None

    def render(self) -> Markup:
        month = self._place.month
        title, first = dated(f"{month}-01", "month"), first_weekday()
        week = [dated(day, "weekday") for day in _A_WEEK[first:] + _A_WEEK[:first]]
        if max(map(len, week)) > _LONGEST_WEEKDAY:  # Portugal's short ones are whole words
            week = [name[:3] for name in week]
        earlier = do(Turn(dates.month_after(month, -1))) if month > _FIRST_MONTH else None
        later = do(Turn(dates.month_after(month, 1))) if month < self._last_month else None
        today = do(OpenDay(self._today)), icon("flake"), _GAME.calendar.today
        return h(
            "main.setup.calendar",
            title_bar(_GAME.calendar.title),
            self._figures,
            h(
                "div.bar",
                button("tool", earlier, icon("back"), aria_label=say("The month before")),
                h("h2", title, aria_live="polite"),
                button("tool", later, icon("next"), aria_label=say("The month after")),
            ),
            h(
                "div.month",
                [h("small", name, aria_hidden=True) for name in week],
                [h("i") for _ in range((dates.weekday_of(f"{month}-01") - first) % 7)],
                [self._cell(date, day) for date, day in self._days.items()],
                data_key=month,
            ),
            h("p.news", icon("clock"), say("Missed a day? Tap it, and play it late.")),
            h(
                "footer.buttons",
                button("pill", common(Go(ScreenName.GARDEN)), icon("butterfly"), say("Garden")),
                button("pill", *today) if self._is_today_done else main_button(*today),
            ),
            data_key="calendar",
        )

    def _fill_in(self, finished: dict[str, Day]) -> Job[bool]:
        """Draws the flakes once the month is on show, then plays Santa's games for their stars."""
        from snowday.app.parts.pictures import image_of
        from snowday.store.daily import tries
        from snowday.table.daily import par

        for date, table in tries.counted(self.context.store, finished):
            self._flakes[date] = image_of(table)
            yield

        def play_each() -> Job[bool]:
            for date in finished:
                self._pars[date] = (yield from par.santas_game(date)).position.scores[0]
            return True

        self._work = self.context.start(play_each(), par.needs())
        return True

    def _cell(self, date: str, day: Day | None) -> Markup:
        number = int(date[8:])
        if date > self._today and not day:
            return h("span.day.to-come", h("b", number), data_key=date)
        told = [dated(date, "day")]
        inside: list[Child] = []
        if day and day.points is not None:
            inside, told = self._result(date, day, day.points, told)
        else:
            told.append(psay("day", "begun") if day else psay("day", "not played"))
        cell = button(
            "day",
            do(OpenDay(date)),
            inside,
            h("b", number),
            cls=classes(begun=day and day.points is None, today=date == self._today),
            aria_label=series(told),
            aria_current=date == self._today and "date",
            data_key=date,
        )
        return steady(cell)

    def _result(
        self, date: str, day: Day, points: int, told: list[str]
    ) -> tuple[list[Child], list[str]]:
        """Gives the contents of a finished day's cell, and the words of its label.

        A day whose game has been deleted keeps its result, under a plain flake.
        """
        inside: list[Child] = [
            self._flakes.get(date) or icon("flake"),
            day.is_late and icon("clock"),
        ]
        if not self.context.shows_scores(_GAME):
            return inside, [*told, psay("daily", "done"), *[say("played late")] * day.is_late]
        told.append(nsay("{count} point", "{count} points", points))
        if date in self._pars:
            from snowday.table.daily import par

            count = par.stars(points, self._pars[date])
            inside.append(stars(count, day.had_helper))
            told.append(nsay("{count} star", "{count} stars", count))
        help = [say("with a helper")] if day.had_helper else [say("with hints")] * day.had_hints
        return inside, told + help + [say("played late")] * day.is_late

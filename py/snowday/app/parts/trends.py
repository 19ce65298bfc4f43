"""Whether each person gives away less than they used to, game by game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from snowday.app.context import Context
from snowday.app.work import Work
from snowday.core.words import say, series
from snowday.draw.controls import icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.words import rich
from snowday.games import GAMES
from snowday.store.fields import Fields
from snowday.store.kept import Kept
from snowday.store.storage import COSTS
from snowday.table.analysis import mean_cost
from snowday.table.record import digest
from snowday.table.table import Table

_MOST_COMPARED = 5  # of the first games, and of the latest
_CLEAR_CHANGE = 0.1  # as a share of the larger figure


class Played(NamedTuple):
    table: Table
    seat: int
    key: str  # of its cost


class Trends:
    """It goes over the games one by one, and stores each one's figure for the next time."""

    def __init__(
        self, context: Context, unaided: Mapping[tuple[str, str, bool], Sequence[tuple[Table, int]]]
    ) -> None:
        self._context = context
        self._costs = Kept[dict[str, float]](context.saves.storage, COSTS, _read, dict)
        #: The first games and the latest.
        self._compared = {
            kind: (_keyed(games[-count:]), _keyed(games[:count]))
            for kind, games in sorted(unaided.items())
            if (count := min(len(games) // 2, _MOST_COMPARED))
        }
        games = [game for halves in self._compared.values() for half in halves for game in half]
        self._wanted = {game.key for game in games}
        self._waiting = [game for game in games if game.key not in self._costs.value]
        self._work: Work[float] | None = None

    @property
    def can_advance(self) -> bool:
        return self._work.can_advance if self._work else bool(self._waiting)

    def advance(self) -> None:
        table, seat, key = self._waiting[0]
        if not self._work and (bot := table.game.bot):
            self._work = Work(
                self._context, mean_cost(table, bot, seat), bot.tables(table.position)
            )
        elif self._work:
            self._work.advance()
        if self._work and (cost := self._work.result) is not None:
            self._costs.edit(
                lambda now: (
                    {k: v for k, v in now.items() if k in self._wanted} | {key: round(cost, 5)}
                )
            )
            self._work, self._waiting = None, self._waiting[1:]

    def render(self, person: str) -> Child:
        lines = [
            self._line(game, has_company, *halves)
            for (whose, game, has_company), halves in self._compared.items()
            if whose == person and self._context.shows_scores(GAMES[game])
        ]
        return bool(lines) and h("ul", lines, aria_label=say("Given away"))

    def _line(self, game: str, has_company: bool, *halves: Sequence[Played]) -> Markup:
        costs, table = self._costs.value, halves[0][0].table
        # Translators: it follows a game's name: played with others, and not alone.
        title = series([GAMES[game].title, *[say("in company")] * has_company])
        picture, verdict = "clock", say("Going over every move…")
        if all(one.key in costs for half in halves for one in half) and (bot := table.game.bot):
            then, now = (sum(costs[one.key] for one in half) / len(half) for half in halves)
            picture, verdict = _verdict(
                then, now, *map(bot.measure(table.position).amount, (then, now))
            )
        words = rich("*{game}*: {result}", game=title, result=verdict)
        return h("li.trend", icon(picture), h("span", words), cls=picture == "rising" and "better")


def _verdict(then: float, now: float, before: str, lately: str) -> tuple[str, str]:
    """Gives an icon's name and words. `before` and `lately` are the two figures as shown."""
    if before == lately or abs(then - now) < _CLEAR_CHANGE * max(then, now):
        # Translators: {lately} and {before} are points or percentages that a decision costs.
        return "level", say("giving away as much as before, {lately} a decision", lately=lately)
    if now < then:
        return "rising", say(
            "giving away less! {lately} a decision, and at first {before}",
            lately=lately,
            before=before,
        )
    return "falling", say(
        "giving away more: {lately} a decision, and at first {before}", lately=lately, before=before
    )


def _keyed(games: Sequence[tuple[Table, int]]) -> list[Played]:
    return [
        Played(table, seat, digest(" ".join([table.record.id, str(seat), *table.moves]))[:12])
        for table, seat in games
    ]


def _read(fields: Fields) -> dict[str, float]:
    return {key: fields.number(key) for key in fields}

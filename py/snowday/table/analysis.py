"""Going over a game, to tell what the dice did from what the players did."""

from collections.abc import Sequence
from itertools import pairwise
from math import isclose
from typing import Any, NamedTuple

from snowday.core.jobs import Job
from snowday.core.position import Position
from snowday.games.bot import Bot
from snowday.table.credit import is_owners_move
from snowday.table.player_columns import PlayerColumns
from snowday.table.table import Table

_NOTHING = 1e-6


class Slip(NamedTuple):
    cost: float
    seat: int
    leg: int
    at: int  # the number of that leg's moves before it
    played: tuple[str, ...]
    better: tuple[str, ...]


class Analysis:
    """A game's luck and slips, which `fill` works out bit by bit.

    All figures are in the bot's measure, by column of the pad.
    """

    def __init__(self, table: Table, bot: Bot[Any]) -> None:
        self._bot, self.everyone = bot, PlayerColumns.of(table.record)
        measure = bot.measure(table.position)
        #: The legs by number. Those played alone are measured in points, so cannot join the others.
        self.legs = {
            number: leg
            for number, leg in enumerate(table.legs)
            if bot.measure(leg.position).is_chance == measure.is_chance
        }
        self.measure = measure._replace(is_exact=measure.is_exact and not table.pasts)
        self.length = sum(len(leg.decision_starts()) for leg in self.legs.values())
        self.luck = [0.0] * len(self.everyone.seats)
        self.given_away = [0.0] * len(self.everyone.seats)
        #: What was given away by whoever stood in for a seat's owner.
        self.by_stand_ins: dict[int, float] = {}
        #: What was given away by moves such as a helper proposes, by someone who had one.
        self.by_helpers: dict[int, float] = {}
        self.outlooks: list[list[float]] = []
        self.slips: list[Slip] = []

    def fill(self) -> Job["Analysis"]:
        for number, leg in self.legs.items():
            yield from self._go_over(number, leg)
        self.slips.sort(reverse=True)
        return self

    def _go_over(self, number: int, table: Table) -> Job[None]:
        bot, columns = self._bot, self.everyone.columns[number]

        def spread(values: list[float]) -> list[float]:
            by_column = dict(zip(columns, values, strict=True))
            return [by_column.get(column, 0.0) for column in range(len(self.luck))]

        for start, end in pairwise(table.decision_starts()):
            position, moves = table.history[start], table.moves[start:end]
            self.outlooks.append(spread((yield from bot.outlook(position))))
            gains = yield from bot.gains(position, moves)
            if not position.awaits and (seat := position.seat) is not None:
                cost, gains[seat] = max(0, -gains[seat]), 0
                yield from self._charge(table, Slip(cost, seat, number, start, moves, ()))
            self.luck = [luck + gain for luck, gain in zip(self.luck, spread(gains), strict=True)]
            yield
        self.outlooks.append(spread((yield from bot.outlook(table.position))))

    def _charge(self, table: Table, slip: Slip) -> Job[None]:
        """Puts a decision's cost down to its player, their stand-in, or their helper."""
        seat, column = table.record.seats[slip.seat], self.everyone.columns[slip.leg][slip.seat]
        position, is_own = table.history[slip.at], is_owners_move(seat, slip.at)
        is_helped = is_own and seat.had_helper and slip.cost > _NOTHING
        proposal = table.game.view.proposal(position) if is_helped else ()
        if proposal and isclose(slip.cost, (yield from cost_of(self._bot, position, proposal))):
            self.by_helpers[column] = self.by_helpers.get(column, 0) + slip.cost
            return
        if is_own:
            self.given_away[column] += slip.cost
        else:
            self.by_stand_ins[column] = self.by_stand_ins.get(column, 0) + slip.cost
        if slip.cost > _NOTHING:
            better = (yield from self._bot.options(position))[0].moves
            self.slips.append(slip._replace(better=better))


def cost_of(bot: Bot[Any], position: Position, moves: Sequence[str]) -> Job[float]:
    """Gives what a decision gives away, against Santa's."""
    return max(0, -(yield from bot.gains(position, moves))[position.seat or 0])


def mean_cost(table: Table, bot: Bot[Any], seat: int) -> Job[float]:
    """Gives what a seat gave away by its average decision."""
    costs = []
    for start, end in pairwise(table.decision_starts()):
        position = table.history[start]
        if position.seat == seat and not position.awaits:
            costs.append((yield from cost_of(bot, position, table.moves[start:end])))
        yield
    return sum(costs) / max(len(costs), 1)

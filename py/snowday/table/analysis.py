"""Going over a game, to tell what the dice did from what the players did."""

from itertools import pairwise
from typing import Any, NamedTuple

from snowday.core.thinking import Thought
from snowday.games.bot import Bot
from snowday.table.credit import is_owners_move
from snowday.table.table import Table


class Slip(NamedTuple):
    cost: float
    seat: int
    at: int  # the number of moves before it
    played: tuple[str, ...]
    better: tuple[str, ...]


class Analysis:
    """Filled in as the work goes on. All figures are in the bot's measure."""

    def __init__(self, table: Table, bot: Bot[Any]) -> None:
        self._table, self._bot = table, bot
        self.steps = table.steps()
        self.luck = [0.0] * len(table.players)
        self.given_away = [0.0] * len(table.players)
        #: By seat, what was given away by whoever stood in for its owner.
        self.by_stand_ins: dict[int, float] = {}
        self.outlooks: list[list[float]] = []
        self.slips: list[Slip] = []

    def fill(self) -> Thought["Analysis"]:
        table, bot = self._table, self._bot
        for start, end in pairwise(self.steps):
            position, moves = table.history[start], table.moves[start:end]
            self.outlooks.append((yield from bot.outlook(position)))
            gains = yield from bot.gains(position, moves)
            if not position.awaits and (seat := position.seat) is not None:
                cost, gains[seat] = max(0, -gains[seat]), 0
                if is_owners_move(table.record.seats[seat], start):
                    self.given_away[seat] += cost
                else:
                    self.by_stand_ins[seat] = self.by_stand_ins.get(seat, 0) + cost
                if cost > 1e-6:
                    better = (yield from bot.options(position))[0].moves
                    self.slips.append(Slip(cost, seat, start, moves, better))
            self.luck = [luck + gain for luck, gain in zip(self.luck, gains, strict=True)]
            yield
        self.outlooks.append((yield from bot.outlook(table.position)))
        self.slips.sort(reverse=True)
        return self

"""Going over a game, to tell what the dice did from what the players did."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from snowday.app.table import Table
from snowday.core.thinking import Thought


class Slip(NamedTuple):
    cost: float
    seat: int
    at: int  # the number of moves before it
    played: tuple[str, ...]
    better: tuple[str, ...]


@dataclass
class Analysis:
    """Filled in as the work goes on. All figures are in the bot's measure."""

    steps: int
    luck: list[float]
    given_away: list[float]
    outlooks: list[list[float]] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)

    @classmethod
    def blank(cls, table: Table) -> "Analysis":
        return cls(len(table.steps()), [0.0] * len(table.players), [0.0] * len(table.players))

    def fill(self, table: Table) -> Thought["Analysis"]:
        bot = table.game.bot
        for start, end in pairwise(table.steps()):
            position, moves = table.history[start], tuple(table.moves[start:end])
            self.outlooks.append((yield from bot.outlook(position)))
            gains = yield from bot.gains(position, moves)
            if not position.awaits and (seat := position.seat) is not None:
                cost, gains[seat] = max(0, -gains[seat]), 0
                self.given_away[seat] += cost
                if cost > 1e-6:
                    better = (yield from bot.options(position))[0].moves
                    self.slips.append(Slip(cost, seat, start, moves, better))
            self.luck = [luck + gain for luck, gain in zip(self.luck, gains, strict=True)]
            yield
        self.outlooks.append((yield from bot.outlook(table.position)))
        self.slips.sort(reverse=True)
        return self

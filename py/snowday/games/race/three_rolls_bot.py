"""The best play of a turn of up to three rolls, for any payoff."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import TypeVar

from snowday.core.dice import Dice, handfuls, throws, without
from snowday.core.errors import IllegalMove
from snowday.core.frozen import replace
from snowday.core.jobs import Job
from snowday.core.notation import write
from snowday.core.options import Options
from snowday.core.words import figure, say
from snowday.games.race.bot import Payoff, RaceBot, RollWorth
from snowday.games.race.rules import ROLLS, ThreeRolls

T = TypeVar("T", bound=ThreeRolls)

#: A roll's chance, the points for stopping, and the dice that may be kept.
Outcome = tuple[float, int, tuple[Dice, ...]]

#: Whoever reaches the target gives all the others one more turn.
TOO_SOON = say("It is too soon to finish.")


class ThreeRollsBot(RaceBot[T]):
    def __init__(self, game: str, rules: type[T]) -> None:
        super().__init__()
        self._game, self._blank = game, rules.start(1, Options({}))
        self._outcomes: dict[Dice, list[Outcome]] = {}
        self._overtakes: list[float] = []

    @abstractmethod
    def why_roll(self, position: T, kept: Dice) -> str:
        """Says why to roll on with these dice kept, which include those from earlier rolls."""

    @abstractmethod
    def compare_keeps(self, better: Dice, worse: Dice) -> str:
        """Gives a fact in favour of the dice that stay, if there is one. In a stop, all stay."""

    def canonical(self, kept: Dice, rolled: Dice) -> tuple[Dice, Dice]:
        """Gives one example for all the dice that play alike, which keeps the search small."""
        return kept, rolled

    def table(self, position: T) -> str:
        return self._game

    def decisions(self, position: T) -> list[tuple[str, ...]]:
        return [("stop",), *((move,) for move, _ in _keeps(position))]

    def solve(self, position: T, payoff: Payoff) -> Job[RollWorth[T]]:
        yield from self._chart()
        payoff = cache(payoff)

        @cache
        def value(kept: Dice, rolls: int) -> float:
            if rolls + 1 == ROLLS:
                return sum([chance * payoff(points) for chance, points, _ in self._outcomes[kept]])
            return sum(
                [
                    chance * max([payoff(points), *[value(keep, rolls + 1) for keep in keeps]])
                    for chance, points, keeps in self._outcomes[kept]
                ]
            )

        return lambda now: value(self.canonical(now.kept, ())[0], now.rolls)

    def overtaking(self, position: T) -> Job[Callable[[int, int], float]]:
        chances = self._overtakes
        while not chances or chances[-1] > 0:
            behind = len(chances)
            worth = yield from self.solve(position, partial(_overtakes, behind))
            chances[behind:] = [worth(self._blank)]
            yield
        return lambda _, behind: chances[min(max(behind, 0), len(chances) - 1)]

    def in_hand(self, position: T) -> int:
        return position.points

    def why(self, position: T, moves: Sequence[str]) -> str:
        if moves[0] != "stop":
            return self.why_roll(position, position.play(moves[0]).kept)
        worth, short = self.for_points(position), position.target - position.totals[position.turn]
        if all(worth(after) <= position.points for _, after in _keeps(position)):
            return say("Another roll will hardly help.")
        if position.points < short <= position.MOST_POINTS and not position.turns_left:
            return TOO_SOON
        return say("That is a good place to stop.")

    def compare(self, position: T, better: T, worse: T) -> str:
        if worse.ended and not better.ended:
            if not position.points:
                return say("Stopping scores nothing, and another roll might.")
            locked = without(position.kept + position.rolled, position.choosable) or ()
            newly = without(better.kept, locked) or ()
            if position.reach(newly)[0] >= position.points:
                return say("Rolling on risks nothing: {points} stay safe.", points=position.points)
        kept, other = (
            position.kept + position.rolled if end.ended else end.kept for end in (better, worse)
        )
        if fact := self.compare_keeps(kept, other):
            return fact
        worth = self.for_points(position)
        more, less = (
            round(end.ended.points if end.ended else worth(end), 1) for end in (better, worse)
        )
        if more <= less:
            return ""
        return say(
            "That averages {more} points. The move that was played averages {less}.",
            more=figure(more, 1),
            less=figure(less, 1),
        )

    def _chart(self) -> Job[None]:
        """Finds every roll that can follow every keep, by asking the rules."""
        charted: dict[Dice, list[Outcome]] = {}
        waiting: set[Dice] = set() if self._outcomes else {()}
        while waiting:
            kept = waiting.pop()
            examples = defaultdict[tuple[Dice, Dice], float](float)
            for rolled, chance in throws(self._blank.DICE - len(kept)):
                examples[self.canonical(kept, rolled)] += chance
            merged = defaultdict[tuple[int, tuple[Dice, ...]], float](float)
            for (held, rolled), chance in examples.items():
                now = replace(self._blank, kept=held, rolled=rolled, rolls=1)
                keeps = {self.canonical(after.kept, ())[0] for _, after in _keeps(now)}
                merged[now.points, tuple(sorted(keeps))] += chance
                waiting |= keeps - {kept, *charted}
                yield
            charted[kept] = [(chance, *outcome) for outcome, chance in merged.items()]
        self._outcomes |= charted


def _overtakes(behind: int, points: int) -> float:
    return (points > behind) + (points == behind) / 2


def _keeps(position: T) -> Iterator[tuple[str, T]]:
    for dice in sorted(handfuls(tuple(sorted(position.choosable))), key=len):
        with suppress(IllegalMove):
            move = write("keep", *dice)
            yield move, position.play(move)

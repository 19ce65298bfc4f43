"""Farkle's computer player."""

from collections.abc import Callable, Hashable, Sequence

from snowday.core.dice import handfuls
from snowday.core.notation import write
from snowday.core.thinking import Thought
from snowday.core.words import say
from snowday.games.farkle.bot import turn
from snowday.games.farkle.bot.turn import DICE, REACH, STEP
from snowday.games.farkle.rules.position import OPENING, Farkle
from snowday.games.farkle.rules.scoring import Scoring
from snowday.games.race.bot import Payoff, RaceBot, RollWorth

#: In steps: a turn is searched this far beyond the lead, or for points alone this far in all.
BEYOND, FOR_POINTS = 140, 500
_NOT_OPEN = 6  # the steps that it costs, roughly, to have the opening still to make


class FarkleBot(RaceBot[Farkle]):
    unit, mean, spread = STEP, 500, 600

    def __init__(self) -> None:
        super().__init__()
        self._overtakes: dict[Scoring, list[float]] = {}

    def table(self, position: Farkle) -> str:
        """How the game ends matters more than which table it scores by."""
        return "farkle" if position.has_last_round else "farkle-classic"

    def is_as_tabled(self, position: Farkle) -> bool:
        if position.target != Farkle.TARGET:
            return False
        if not position.has_last_round:
            return position.scoring == Scoring(classic=True) and not position.opening
        return (position.scoring, position.opening, position.opening_ends_turn) == (
            Scoring(),
            OPENING,
            True,
        )

    def place_in_table(self, position: Farkle, total: int) -> int:
        place = super().place_in_table(position, total)
        if position.opening and not total:
            return max(0, place - _NOT_OPEN)
        return place or position.has_last_round  # in that table, place 0 is not yet open

    def variant(self, position: Farkle) -> Hashable:
        opening = position.must_open and position.opening
        return position.scoring, opening, position.opening_ends_turn, position.has_last_round

    def decisions(self, position: Farkle) -> list[tuple[str, ...]]:
        if position.has_kept:
            may_bank = position.may_bank(position.at_risk)
            return [("bank",), ("again",)] if may_bank else [("again",)]
        keeps = [write("keep", *k) for k in handfuls(position.rolled) if position.scoring.worth(k)]
        ends = {keep: position.play(keep) for keep in keeps}
        return [
            (keep, *then)
            for keep, after in ends.items()
            for then in (self.decisions(after) if after.has_kept else [()])
        ]

    def solve(self, position: Farkle, payoff: Payoff) -> Thought[RollWorth[Farkle]]:
        opening = -(-position.opening // STEP) * position.must_open
        must_stop = position.must_open and position.opening_ends_turn
        behind = max(position.target, *position.totals) - position.totals[position.turn]
        top = FOR_POINTS if payoff is float else min(FOR_POINTS, behind // STEP + BEYOND)
        top = opening if must_stop else max(top, opening)
        banked = []
        for steps in range(top + REACH):
            banked.append(payoff(STEP * steps))
            yield
        rolling = yield from turn.solve(position.scoring, banked, banked[0], opening, must_stop)

        def worth(now: Farkle) -> float:
            risked = now.at_risk // STEP
            # Beyond the search, rolling on is never worth it.
            return rolling[risked][DICE - len(now.kept) - 1] if risked < top else banked[0]

        return worth

    def overtaking(self, position: Farkle) -> Thought[Callable[[int, int], float]]:
        if position.has_last_round and position.scoring not in self._overtakes:
            # One search serves every gap: to be n steps behind is to be n short of its goal.
            banked = [0.0] * FOR_POINTS + [0.5] + [1.0] * REACH
            rolling = yield from turn.solve(position.scoring, banked, lost=0)
            self._overtakes[position.scoring] = [values[-1] for values in reversed(rolling)]

        def overtakes(seat: int, behind: int) -> float:
            chances = self._overtakes[position.scoring]
            is_shut = not position.totals[seat] and position.opening > 0
            if is_shut and position.opening_ends_turn and behind > position.opening + 1500:
                return 0
            return chances[min(max(behind, is_shut * position.opening, 0) // STEP, FOR_POINTS)]

        return overtakes

    def outlook(self, position: Farkle) -> Thought[list[float]]:
        if position.rivals:
            return [1 / len(position.totals)] * len(position.totals)
        return (yield from super().outlook(position))

    def gains(self, position: Farkle, moves: Sequence[str]) -> Thought[list[float]]:
        if position.rivals:
            return [0.0] * len(position.totals)
        return (yield from super().gains(position, moves))

    def in_hand(self, position: Farkle) -> int:
        return position.pile(position.scoring.best_keep(position.rolled))

    def why(self, position: Farkle, moves: Sequence[str]) -> str:
        kept = position if position.has_kept else position.play(moves[0])
        if not kept.has_kept:
            return say("That opens your sack.")
        if moves[-1] == "bank":
            return say("A bad roll loses it all.")
        if kept.at_risk < self.in_hand(position):
            return say("Keeping fewer leaves more to roll.")
        if not kept.may_bank(kept.at_risk):
            return say("Your sack needs more to open.")
        if kept.dice_left(()) > 3:
            return say("So many dice will probably score.")
        return say("It is worth the risk.")


BOT = FarkleBot()

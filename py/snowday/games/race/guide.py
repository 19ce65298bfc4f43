"""What the races' guides share: the target, how a game ends, and its result."""

from collections.abc import Sequence

from snowday.draw.controls import plural
from snowday.draw.markup import Markup, h, join
from snowday.games.guide import Result, Setting
from snowday.games.race.rules import Race, target_range

#: More players reach the target in fewer rounds, since only the luckiest has to.
_LUCK = -0.12


def target(
    players: int, full: int, quick: int, points_a_turn: float, seconds_a_turn: int
) -> Setting:
    """Full and Quick games of one kind, and how long they take."""

    def choice(points: int, label: str) -> tuple[int, str, str]:
        seconds = points * seconds_a_turn / points_a_turn * players ** (1 + _LUCK)
        minutes = plural(max(1, round(seconds / 60)), "minute")
        return points, label, f"To {points:,}: about {minutes}"

    choices = choice(full, "Full"), choice(quick, "Quick")
    return Setting("target", "Target", choices, span=target_range(full))


def how_it_ends(position: Race) -> Markup:
    goal = h("b", f"{position.target:,}")
    if len(position.totals) == 1:
        return join("Reach ", goal, " in as few turns as you can.")
    if not position.has_last_round:
        return join("The first to reach ", goal, " wins at once.")
    return join(
        ("When someone reaches ", goal, ", everyone else gets one last turn. "),
        "Then the highest score wins, and a tie is shared.",
    )


def result(history: Sequence[Race], seat: int, achievement: str = "") -> Result:
    """Few turns count first, then points. A game ended by someone else has no merit."""
    end, points = history[-1], history[-1].totals[seat]
    turns = sum(p.ended is not None and p.ended.seat == seat for p in history)
    return Result(
        (-turns, points) if points >= end.target else (),
        f"{achievement or plural(points, 'point')} in {plural(turns, 'turn')}",
        f"to {end.target:,}" if end.HAS_DECISIONS else "",
    )

"""Counting up the saved games: who won, their bests, and how the dice fell."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from snowday.app.saves import Saves
from snowday.app.table import Table
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.thinking import Thought
from snowday.draw.players import COMPUTERS, Player
from snowday.games.view import Result

#: Chi-squared that fair dice exceed one time in twenty, and in a thousand, by their sides.
_UNUSUAL = {6: (11.07, 20.52), 8: (14.07, 24.32)}
_ENOUGH_A_FACE = 5


@dataclass
class Career:
    player: Player
    games: int = 0
    wins: int = 0
    #: By game and contest: the result, and whether it came with help.
    bests: dict[tuple[str, str], tuple[Result, bool]] = field(default_factory=dict)


@dataclass
class Tallies:
    """Filled in as the work goes on."""

    counted: int = 0
    careers: dict[tuple[bool, str], Career] = field(default_factory=dict)
    #: By whether a computer rolled them, and their sides.
    faces: dict[tuple[bool, int], list[int]] = field(default_factory=dict)

    def fill(self, saves: Saves, keys: Sequence[str]) -> Thought["Tallies"]:
        for key in keys:
            self.counted += 1
            try:
                table = saves.open(key)
            except (BadRecord, IllegalMove):
                continue
            yield
            if not table.is_marked("guest"):
                self._count_faces(table)
                for seat in range(len(table.players)) if table.position.over else ():
                    self._count_result(table, seat)
        return self

    def _count_faces(self, table: Table) -> None:
        if table.seed is None or table.is_marked("repeat"):
            return
        for index, (position, move) in enumerate(zip(table.history, table.moves, strict=False)):
            if awaited := position.awaits:
                kind = table.was_computer(position.seat or 0, index), awaited[1]
                counts = self.faces.setdefault(kind, [0] * awaited[1])
                for face in move.split()[1:]:
                    counts[int(face) - 1] += 1

    def _count_result(self, table: Table, seat: int) -> None:
        player = table.players[seat]
        is_computer = any(player.character == computer.character for computer in COMPUTERS.values())
        career = self.careers.setdefault((is_computer, player.name), Career(player))
        career.games += 1
        career.wins += seat in table.position.winners
        result = table.view.result(table.history, seat)
        if is_computer or table.is_marked("repeat") or math.isinf(result.merit):
            return
        had_help = table.had_help(seat)
        best = career.bests.get(contest := (table.game.title, result.contest))
        if best is None or (result.merit, not had_help) > (best[0].merit, not best[1]):
            career.bests[contest] = result, had_help


def fairness(counts: Sequence[int]) -> str:
    expected = sum(counts) / len(counts)
    if expected < _ENOUGH_A_FACE:
        return "Too few rolls to tell yet."
    unevenness = sum((count - expected) ** 2 for count in counts) / expected
    unusual, rare = _UNUSUAL[len(counts)]
    if unevenness < unusual:
        return "About as even as fair dice fall."
    times = "a thousand" if unevenness > rare else "twenty"
    return f"Uneven: fair dice do that less than one time in {times}."

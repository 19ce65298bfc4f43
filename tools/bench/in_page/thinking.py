"""How long Santa thinks in the page, and the longest that he goes without a pause."""

from itertools import count
from time import perf_counter

from snowday.app.seats import read_players
from snowday.app.table import Table
from snowday.core import tables


def milliseconds(
    game: str, options: dict[str, object], files: dict[str, str], decisions: int
) -> tuple[list[float], float]:
    """From a cold start: the first decision pays for reading its table."""
    for name, data in files.items():
        tables.provide(name, bytes.fromhex(data))
    times: list[float] = []
    longest = 0.0
    for seed in count():
        table = Table.new(game, read_players("AB", None), options, str(seed))
        while not table.position.over:
            if table.position.awaits:
                table.roll()
                continue
            thought = table.game.bot.options(table.position)
            start = resumed = perf_counter()
            try:
                while True:
                    next(thought)
                    longest, resumed = max(longest, perf_counter() - resumed), perf_counter()
            except StopIteration as end:
                longest = max(longest, perf_counter() - resumed)
                times.append(1000 * (perf_counter() - start))
                table.play(end.value[0].moves)
        if len(times) >= decisions:
            break
    return times, 1000 * longest

"""Par: what Santa scores on a day's dice. As ever, he sees a roll only once it is made."""

from snowday.core import bot_data
from snowday.core.jobs import Job, finish
from snowday.games import CALENDAR_GAME, GAMES
from snowday.table.changes import ComputerMove, changed
from snowday.table.seats import computer_seat
from snowday.table.table import Table

#: How far below par the second star and the third lie. docs/every-day.md tells how they were set.
_MARGINS = 6, 0
_MOST_KEPT = 62
_played: dict[str, Table] = {}


def stars(points: int, par: int) -> int:
    return 1 + sum(points >= par - margin for margin in _MARGINS)


def needs() -> tuple[str, ...]:
    """Names the data files that Santa plays by."""
    bot = GAMES[CALENDAR_GAME].bot
    return bot.data_files(_start("").position) if bot else ()


def santas_game(day: str) -> Job[Table]:
    table = _played.get(day) or _start(day)
    while not table.position.over and (bot := table.game.bot):
        moves = () if table.position.awaits else (yield from bot.options(table.position))[0].moves
        table = changed(table, ComputerMove(moves))
        yield
    if len(_played) >= _MOST_KEPT:
        _played.clear()
    _played[day] = table
    return table


def without_pausing(day: str) -> int | None:
    """Works out a day's par without pausing. Gives None if Santa's data has not been fetched."""
    is_ready = all(map(bot_data.is_at_hand, needs()))
    return finish(santas_game(day)).position.scores[0] if is_ready else None


def _start(day: str) -> Table:
    return Table.new(CALENDAR_GAME, [computer_seat("santa", [], "red")], {}, day)

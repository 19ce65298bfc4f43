"""Which day a game belongs to. A daily is a game for one, with the dice of one date."""

from snowday.games import CALENDAR_GAME, GAMES
from snowday.table.record import FullRecord


def date_of(record: FullRecord) -> str:
    """Gives the date if this is a daily: one player, and that day's dice and options."""
    game = GAMES[record.game]
    date = game.date_of(record.seed) if len(record.seats) == 1 else ""
    return date if date and game.options_of(date).items() <= record.options.items() else ""


def calendar_date(record: FullRecord) -> str:
    """Gives the date of any game for one with the dice of a day in the calendar, or else ""."""
    return date_of(record) if record.game == CALENDAR_GAME else ""


def own_calendar_date(record: FullRecord) -> str:
    """Gives the date of a calendar game that one person began here, or else ""."""
    is_others = record.is_joined or record.is_extra or record.seats[0].own_computer
    return "" if is_others else calendar_date(record)

"""Finds what a game is played for. A feature is imported only for a game that has it."""

from snowday.app.context import Context
from snowday.app.parts.occasion import Occasion
from snowday.store.save import Save
from snowday.table import daily


def occasion_of(context: Context, save: Save) -> Occasion:
    record = save.table.record
    if daily.date_of(record):
        from snowday.app.daily.game import DailyGame, DailyPartyGo

        return (DailyPartyGo if record.party else DailyGame)(context, save)
    if record.party:
        from snowday.app.party.go import PartyGo

        return PartyGo(context, save)
    return Occasion(context, save)

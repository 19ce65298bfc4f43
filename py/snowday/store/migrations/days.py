"""The second release never counted a day whose first try had been deleted unfinished."""

from collections.abc import Collection
from contextlib import suppress

from snowday.core.errors import BadRecord, IllegalMove
from snowday.games import CALENDAR_GAME
from snowday.store.store import Store
from snowday.table import daily
from snowday.table.changes import CountForItsDay


def count_second_tries(store: Store, abandoned: Collection[str]) -> None:
    """Makes the next try at each of these days count for it."""
    saves, days = store.saves, set(abandoned)
    for key, entry in reversed(saves.newest_first()):
        if entry.game != CALENDAR_GAME or entry.day or saves.is_guest(key):
            continue
        if (record := saves.record(key)) and (day := daily.own_calendar_date(record)) in days:
            days.remove(day)
            with suppress(BadRecord, IllegalMove):  # it is set aside
                saves.open(key).change(CountForItsDay())

"""The saved tries at a daily: which one its address opens, and how a new one is marked."""

from collections.abc import Iterator, Mapping

from snowday.games import CALENDAR_GAME, GAMES
from snowday.store.daily.results import Day
from snowday.store.store import Store
from snowday.table import credit, daily
from snowday.table.record import FullRecord
from snowday.table.table import Table


def keys_of(store: Store, game: str, seed: str) -> Iterator[str]:
    """Yields the keys of the saves that a daily's address may open, the best first."""
    same_dice = store.saves.with_seed(game, seed)
    if game != CALENDAR_GAME:
        yield from (key for key, record in same_dice if daily.date_of(record))
        return
    tries = {key: record for key, record in same_dice if daily.own_calendar_date(record)}
    firsts = [key for key in reversed(tries) if credit.counted_day(tries[key])]
    over = {key for key, entry in store.saves.newest_first() if entry.over}
    yield from sorted(firsts, key=lambda key: key not in over)
    if store.is_taken(seed):  # its finished first try has been deleted
        yield from tries


def first_finished(store: Store, game: str, date: str) -> Table | None:
    """Finds the first game with that day's dice and options that was finished here."""
    keys = reversed([*keys_of(store, game, GAMES[game].seed_of(date))])
    tables = (save.table for key in keys if (save := store.saves.first_readable([key])))
    return next((table for table in tables if credit.people_here(table)), None)


def counted(store: Store, days: Mapping[str, Day]) -> Iterator[tuple[str, Table]]:
    """Yields the games that gave these days their results, where they are still here."""
    entries = store.saves.newest_first()
    indexed = {entry.day: key for key, entry in entries if entry.over and entry.day in days}
    for date, day in days.items():
        keys = [indexed[date]] if date in indexed else keys_of(store, CALENDAR_GAME, date)
        save = store.saves.first_readable(keys)
        table = save.table if save and credit.counted_day(save.table.record) else None
        if table and table.position.over and table.position.scores[0] == day.points:
            yield date, table


def with_start_noted(store: Store, record: FullRecord) -> FullRecord:
    """Notes that a new try at a day is late, or else its time zone. Other games are unchanged."""
    if not (day := daily.own_calendar_date(record)):
        return record
    today = store.clock.today()
    return record._replace(is_late=day < today, zone=store.clock.zone() if day == today else None)


def with_repeat_noted(store: Store, record: FullRecord, day: str) -> FullRecord:
    """Notes whether a new try at a day repeats an earlier one, and whether it counts even so."""
    earlier = (other for _, other in store.saves.with_seed(record.game, record.seed or ""))
    is_taken = store.is_taken(day) or any(map(credit.counted_day, earlier))
    is_repeat = is_taken or day in store.days()
    return record._replace(is_repeat=is_repeat, is_restart=is_repeat and not is_taken)

"""All that one device keeps."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from snowday.store import preferences
from snowday.store.bin import Deleted
from snowday.store.daily.results import Day, days_in
from snowday.store.entry import Entry
from snowday.store.garden import Catch, best_of
from snowday.store.people import People
from snowday.store.preferences import Preferences
from snowday.store.roster import Roster
from snowday.store.saves import Saves
from snowday.store.storage import PREFERENCES, Storage
from snowday.store.stored_value import StoredValue


class Clock(Protocol):
    def now(self) -> float:
        """Gives the Unix time."""

    def today(self) -> str:
        """Gives the local date, as 2026-12-25."""

    def zone(self) -> int:
        """Gives the time zone, in minutes east of UTC."""


class Store:
    def __init__(self, storage: Storage, clock: Clock, is_embedded: bool = False) -> None:
        self.clock, self.is_embedded = clock, is_embedded
        self.preferences = StoredValue(storage, PREFERENCES, preferences.read, preferences.write)
        self.people = People(storage)
        self.roster = Roster(self.preferences, self.people)
        self.saves = Saves(storage, self.people, clock.now)
        #: The saves as last seen, and their days.
        self._days: tuple[list[tuple[str, Entry]], dict[str, Day]] = [], {}
        binned = self.saves.bin.items()
        self.delete_for_good({n: d for n, d in binned.items() if d.days_left(clock.now()) <= 0})

    @property
    def problem(self) -> str:
        """Says why closing the page would lose a move or a name, if it would."""
        return next((save.problem for save in self.saves.unsaved.values()), self.people.problem)

    def refresh(self) -> None:
        """Takes in what other tabs have stored."""
        self.preferences.refresh()
        self.people.refresh()
        self.saves.index.follow_other_tabs()

    def retry(self) -> None:
        """Tries again to store all that storage has refused, the games first."""
        for save in [*self.saves.unsaved.values()]:
            save.retry()
        self.people.flush()
        self.preferences.flush()
        self.saves.bin.flush()

    def delete(self, keys: Iterable[str]) -> list[Deleted]:
        """Puts games into the bin, and lists those that had not gone already."""
        deleted = self.saves.delete(keys)
        # The bin may never hold these, so their results have the first claim on the freed room.
        self._keep_results(self.saves.bin.unstored.values())
        self.saves.bin.flush()
        return deleted

    @contextmanager
    def bringing_back(self, deleted: Iterable[Deleted]) -> Iterator[None]:
        """Frees the room that `delete` spent on these games' results, so that they fit again."""
        if self.saves.bin.unstored:
            results = _results_of(item.entry for item in deleted)
            self.preferences.edit(lambda now: now.without_past(*results))
        yield
        self._keep_results(self.saves.bin.unstored.values())

    def delete_for_good(self, binned: Mapping[str, Deleted]) -> None:
        """Takes games out of the bin for ever.

        A level or a butterfly that they won stays won, and their days' results stand.
        """
        for name, deleted in binned.items():
            self.saves.delete_for_good(name, deleted)
        self._keep_results(binned.values())

    def _keep_results(self, deleted: Iterable[Deleted]) -> None:
        if entries := [item.entry for item in deleted]:
            self.preferences.edit(lambda now: _with_results(now, entries))

    def lasting_preferences(self) -> Preferences:
        """Gives the preferences plus the results of binned games, which a backup leaves out."""
        deleted = self.saves.bin.items().values()
        return _with_results(self.preferences.value, [item.entry for item in deleted])

    def days(self) -> dict[str, Day]:
        """Gives each day's first try, by date. A game that is still here counts as it stands."""
        saves = self.saves.newest_first()
        if saves != self._days[0]:
            self._days = saves, days_in(entry for _, entry in reversed(saves))
        return {**self.lasting_preferences().past_days, **self._days[1]}

    def is_taken(self, day: str) -> bool:
        """Whether that day has its result, or a try that is still here and may give it one."""
        is_finished = self.days().get(day, Day(None)).points is not None
        return is_finished or day in self._days[1]

    def abandoned_days(self) -> list[str]:
        """Lists the days whose try was deleted unfinished, and has not been replaced."""
        past = self.lasting_preferences().past_days
        return [
            date for date, day in past.items() if day.points is None and not self.is_taken(date)
        ]

    def garden(self) -> Mapping[str, Catch]:
        catches = (entry.catch for _, entry in reversed(self.saves.newest_first()))
        return best_of([*self.lasting_preferences().past_catches.values(), *catches])

    def levels_won(self, game: str) -> frozenset[int]:
        entries = [entry for _, entry in self.saves.newest_first()]
        return _with_results(self.lasting_preferences(), entries).past_levels.get(game, frozenset())


def _with_results(before: Preferences, entries: Iterable[Entry | None]) -> Preferences:
    return before.with_past(*_results_of(entries))


def _results_of(
    entries: Iterable[Entry | None],
) -> tuple[dict[str, Day], dict[str, frozenset[int]], list[Catch | None]]:
    known, levels = [entry for entry in entries if entry], dict[str, frozenset[int]]()
    for entry in (entry for entry in known if entry.level_won):
        levels[entry.game] = levels.get(entry.game, frozenset()) | {entry.level_won}
    return days_in(known), levels, [entry.catch for entry in known]

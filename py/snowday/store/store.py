"""All that one device keeps."""

from collections.abc import Callable, Iterable

from snowday.store import preferences
from snowday.store.bin import Deleted
from snowday.store.index import Entry
from snowday.store.kept import Kept
from snowday.store.people import People
from snowday.store.preferences import Day, Preferences
from snowday.store.roster import Roster
from snowday.store.saves import Saves
from snowday.store.storage import PREFERENCES, Storage


class Store:
    def __init__(self, storage: Storage, now: Callable[[], float]) -> None:
        self.preferences = Kept(storage, PREFERENCES, preferences.read, preferences.write)
        self.people = People(storage)
        self.roster = Roster(self.preferences, self.people)
        self.saves = Saves(storage, self.people, now)
        for name, deleted in self.saves.bin.items().items():
            if deleted.days_left(now()) <= 0:
                self.delete_for_good(name, deleted)

    @property
    def problem(self) -> str:
        """Why closing the page would lose a move or a name, if it would."""
        return next((save.problem for save in self.saves.unsaved.values()), self.people.problem)

    def refresh(self) -> None:
        """Take in what other tabs have stored."""
        self.preferences.refresh()
        self.people.refresh()
        self.saves.index.glance()

    def retry(self) -> None:
        """All that storage has refused, the games first."""
        for save in [*self.saves.unsaved.values()]:
            save.retry()
        self.people.flush()
        self.preferences.flush()
        self.saves.bin.flush()

    def delete_for_good(self, name: str, deleted: Deleted) -> None:
        """A level that it won stays won, and its day's result stands."""
        self.saves.delete_for_good(name, deleted)
        self.preferences.edit(lambda now: _with_results(now, [deleted.entry]))

    def lasting_preferences(self) -> Preferences:
        """With the results of the games in the bin, which a backup leaves out."""
        deleted = self.saves.bin.items().values()
        return _with_results(self.preferences.value, [item.entry for item in deleted])

    def days(self) -> dict[str, Day]:
        """By date. A game that is still here counts as it stands."""
        entries = (entry for _, entry in reversed(self.saves.newest_first()))
        return {**self.lasting_preferences().past_days, **_days(entries)}

    def levels_won(self, game: str) -> frozenset[int]:
        entries = [entry for _, entry in self.saves.newest_first()]
        return _with_results(self.lasting_preferences(), entries).past_levels.get(game, frozenset())


def _with_results(before: Preferences, entries: Iterable[Entry | None]) -> Preferences:
    known, levels = [entry for entry in entries if entry], dict[str, frozenset[int]]()
    for entry in (entry for entry in known if entry.level_won):
        levels[entry.game] = levels.get(entry.game, frozenset()) | {entry.level_won}
    return before.with_past(_days(known), levels)


def _days(oldest_first: Iterable[Entry]) -> dict[str, Day]:
    """Two devices may each have had a first try: the first to be finished counts."""
    days: dict[str, Day] = {}
    for entry in oldest_first:
        if entry.day and (entry.day not in days or days[entry.day].points is None):
            days[entry.day] = Day(entry.points, entry.had_help)
    return days

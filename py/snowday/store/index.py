"""A line about each save, so that lists need replay none of them. The saves are the truth.

While a save's line changes, a note under its own key overrules the index. The note is emptied
before the save is written, and filled in after it, so no failure leaves a wrong line.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from snowday.core.errors import BadRecord, IllegalMove, explained
from snowday.store import safe_json
from snowday.store.entry import Entry, read_entry
from snowday.store.fields import Fields
from snowday.store.storage import ENTRY, GAME, INDEX, Storage, StorageError

# Far quicker than parsing every save. A name cannot match, since its quotes are escaped.
_SAVED = re.compile(r'[{,] ?"saved": ?([0-9]{1,11}(\.[0-9]+)?)[,}]')


class Index:
    def __init__(self, storage: Storage, describe: Callable[[str], Entry]) -> None:
        """Makes an empty index.

        `describe` must replay a save's text, or raise BadRecord or IllegalMove.
        """
        self._storage, self._describe = storage, describe
        self.entries: dict[str, Entry] = {}  # oldest first
        #: Saves that cannot be opened, as (their text, the cause). They stay as they are.
        self.damaged: dict[str, tuple[str, str]] = {}
        self._forks = defaultdict[str, set[str]](set)
        self._text: str | None = None
        self._seen: tuple[set[str], dict[str, str]] | None = None  # the saves' keys, and the notes
        self._noted: set[str] = set()
        #: All of storage's keys, and those of the saves and the notes among them.
        self._listing: tuple[list[str], set[str], list[str]] = [], set(), []
        self._is_written = self._is_in_order = True

    def follow_other_tabs(self) -> None:
        """Follows another tab, if it has written the index."""
        if self._seen is None or self._storage.get(INDEX) != self._text:
            self.verify()

    def verify(self) -> None:
        """Drops the lines that have no save, and adds those that are missing."""
        storage = self._storage
        if (names := [*storage.names("")]) != self._listing[0]:  # each listing is slow
            self._listing = names, set(storage.names(GAME)), [*storage.names(ENTRY)]
        text, (_, keys, noted) = storage.get(INDEX), self._listing
        notes = {key: storage.get(ENTRY + key) or "" for key in noted}
        self.damaged = {k: v for k, v in self.damaged.items() if storage.get(GAME + k) == v[0]}
        is_whole = len(self.entries) + len(self.damaged) == len(keys)
        if is_whole and (text, (keys, notes)) == (self._text, self._seen):
            return
        self._text, self._seen, self._noted = text, (keys, notes), set(notes)
        lines, readable = Fields.parsed(text).rest, keys - self.damaged.keys()
        self.entries = {
            key: entry
            for key, line in (lines | notes).items()
            if key in readable and isinstance(line, str) and (entry := read_entry(line))
        }
        missing = readable - self.entries.keys()
        for key in sorted(missing):
            self._rebuild(key)
        for key in (key for key in keys if "." in key):
            self._forks[family_of(key)].add(key)
        self._is_in_order = not notes and not missing & self.entries.keys()
        self._is_written = self._is_in_order and [*self.entries] == [k for k in lines if lines[k]]
        self._put_in_order()

    def versions(self, family: str) -> list[str]:
        """Lists the keys at which a version of one game may stand."""
        return [family, *sorted(self._forks.get(family, ()))]

    def expect(self, key: str, entry: Entry) -> None:
        """Empties a save's note if its line will change.

        Call it before writing the save. Raises StorageError.
        """
        if self.entries.get(key, entry) != entry:
            self._storage.put(ENTRY + key, "")

    def note(self, key: str, entry: Entry, is_latest: bool) -> None:
        """Notes a save's line.

        Call it after writing the save. Unless it `is_latest`, the save keeps or finds its place in
        time.
        """
        is_last = next(reversed(self.entries), None) == key
        if self.entries.get(key) == entry and (is_last or not is_latest):
            return
        if is_latest:
            self.entries.pop(key, None)
        self._is_in_order &= is_latest or key in self.entries
        self.entries[key], self._is_written = entry, False
        self.damaged.pop(key, None)
        if "." in key:
            self._forks[family_of(key)].add(key)
        self._noted.add(key)
        with suppress(StorageError):
            self._storage.put(ENTRY + key, str(entry))

    def reorder(self) -> None:
        self._is_in_order = self._is_written = False

    def drop(self, key: str) -> None:
        self.damaged.pop(key, None)
        self._is_written &= self.entries.pop(key, None) is None

    def set_aside(self, key: str, text: str, error: BadRecord | IllegalMove) -> None:
        self.drop(key)
        self.damaged[key] = text, explained(error)

    def write(self) -> None:
        """Folds the notes into the index. Lines for which there is no room are left out."""
        if self._is_written:
            return
        self.follow_other_tabs()
        self._put_in_order()
        lines = [(key, str(entry)) for key, entry in self.entries.items()]
        if not self._put(lines):
            self.give_way()
            left_out = 0
            while left_out < len(lines) and not self._put(lines[left_out:]):
                left_out = 2 * left_out or 1
        self._remove_notes()
        self._seen, self._is_written = ({*self.entries, *self.damaged}, {}), True

    def give_way(self) -> None:
        """Frees all the room that the index takes in storage, until it is next written."""
        self._storage.remove(INDEX)  # first, or it would stand without the notes that overrule it
        self._remove_notes()
        self._text, self._is_written = None, False

    def saved_at(self, key: str) -> float:
        found = _SAVED.search(self._storage.get(GAME + key) or "")
        return float(found[1]) if found else 0

    def _put(self, lines: list[tuple[str, str]]) -> bool:
        try:
            self._storage.put(INDEX, text := safe_json.dump(dict(lines)))
        except StorageError:
            return False
        self._text = text
        return True

    def _remove_notes(self) -> None:
        for key in self._noted:
            self._storage.remove(ENTRY + key)
        self._noted = set()

    def _rebuild(self, key: str) -> None:
        text = self._storage.get(GAME + key) or ""
        try:
            self.entries[key] = self._describe(text)
        except (BadRecord, IllegalMove) as error:
            self.damaged[key] = text, explained(error)

    def _put_in_order(self) -> None:
        if not self._is_in_order:
            keys = sorted(self.entries, key=self.saved_at)
            self.entries = {key: self.entries[key] for key in keys}
            self._is_in_order = True


def family_of(key: str) -> str:
    """Gives the key that all versions of a game share: `ID`, for `ID.2`, `ID.3` and so on."""
    return key.partition(".")[0]

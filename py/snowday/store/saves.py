"""All the saved games: finding, opening and deleting them.

What plays a game is imported when one is opened, so that the home screen starts without it.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.words import say
from snowday.games import GAMES
from snowday.store import records, safe_json
from snowday.store.bin import Deleted
from snowday.store.entry import Entry
from snowday.store.index import Index, family_of
from snowday.store.people import People
from snowday.store.registry import SaveRegistry, key_for
from snowday.store.storage import GAME, HAND, TAPS, Storage
from snowday.table.record import FullRecord, digest

if TYPE_CHECKING:
    from snowday.store.save import Save
    from snowday.table.table import Table

# Far quicker than parsing the save. A name cannot match, since its quotes are escaped.
_GUEST = re.compile(r'[{,] ?"guest": ?true')


class Saves(SaveRegistry["Save"]):
    def __init__(self, storage: Storage, people: People, now: Callable[[], float]) -> None:
        super().__init__(storage, people, now, Index(storage, _describe))

    def newest_first(self) -> list[tuple[str, Entry]]:
        entries = self.index.entries
        if self.unsaved:
            from snowday.store.save import entry_of

            stored = {key: entry for key, entry in entries.items() if key not in self.unsaved}
            entries = stored | {key: entry_of(save.table) for key, save in self.unsaved.items()}
        return [*reversed(entries.items())]

    def unfinished(self, game: str) -> list[str]:
        return [key for key, entry in self.newest_first() if entry.game == game and not entry.over]

    def in_party(self, name: str) -> dict[str, Entry]:
        """Gives the entries of a party's saves by key, newest first."""
        return {key: entry for key, entry in self.newest_first() if name and entry.party == name}

    def with_seed(
        self, game: str, seed: str, or_joined: bool = False
    ) -> Iterator[tuple[str, FullRecord]]:
        """Yields the games with this seed, newest first.

        Unless `or_joined`, it leaves out those that were begun elsewhere.
        """
        written = safe_json.dump(seed)
        for key, entry in self.newest_first():
            is_likely = entry.game == game and written in (self.text(key) or "")
            record = self.record(key) if is_likely else None
            if record and record.seed == seed and (or_joined or not record.is_joined):
                yield key, record

    def versions(self, record: FullRecord) -> dict[str, FullRecord]:
        family = key_for(record.id)
        keys = {*self.index.versions(family), *(k for k in self.unsaved if family_of(k) == family)}
        found = ((key, self.record(key)) for key in sorted(keys))
        return {key: other for key, other in found if other and other.is_version_of(record)}

    def keys_beside(self, key: str) -> set[str]:
        """Gives the keys of all that are stored under the same id as this key."""
        family = family_of(key)
        keys = {*self.index.versions(family), *self.unsaved}
        return {other for other in keys if family_of(other) == family and self.has(other)}

    def have_met(self, *people: str) -> bool:
        """Whether all of these have sat at one table."""
        wanted = set(map(self.people.id_of, people))
        keys = [key for key, entry in self.newest_first() if not (entry.party or entry.day)]
        games = filter(None, map(self.record, keys))
        tables = (game.at(leg).seats for game in games for leg in range(len(game.earlier) + 1))
        return any(wanted <= {self.people.id_of(seat.person) for seat in seats} for seats in tables)

    def is_guest(self, key: str) -> bool:
        return bool(_GUEST.search(self.text(key) or ""))

    def text(self, key: str) -> str | None:
        save = self.unsaved.get(key)
        return records.write(save.table.record) if save else self.storage.get(GAME + key)

    def record(self, key: str) -> FullRecord | None:
        """Reads a save's record without playing its moves. A damaged one is set aside."""
        if (text := self.text(key)) is None or key in self.index.damaged:
            return None
        try:
            return self.people.named(records.read(safe_json.parse(text)))
        except BadRecord as error:
            self.index.set_aside(key, text, error)
            return None

    def record_in(self, deleted: Deleted) -> FullRecord | None:
        try:
            record = records.read(safe_json.parse(deleted.text))
        except BadRecord:
            return None
        return self.people.named(record) if record.game in GAMES else None

    def open(self, key: str) -> "Save":
        """Opens a save.

        If it is damaged, this sets it aside and raises BadRecord or IllegalMove.
        """
        from snowday.store.save import Save, entry_of, replayed

        if known := self._open.get(key):
            known.catch_up()
            if known.key == key and not known.is_deleted:
                return known
        if (text := self.storage.get(GAME + key)) is None:
            self.index.drop(key)
            raise BadRecord(say("It has been deleted."))
        save = self._open[key] = Save(self, key, replayed(self.index, key, text), text)
        entry = entry_of(save.table)
        if self.index.entries.get(key, entry)[:3] != entry[:3]:  # the save is the truth
            self.index.note(key, entry, is_latest=False)
        return save

    def first_readable(self, keys: Iterable[str]) -> "Save | None":
        for key in keys:
            with suppress(BadRecord, IllegalMove):  # it is set aside, and the next is tried
                return self.open(key)
        return None

    def draft(self, table: "Table", key: str = "") -> "Save":
        """Makes a save for a game that is new here. Nothing is stored until it is changed."""
        from snowday.store.save import Save

        save = Save(
            self, key if key and not self.has(key) else self.free_key(table.record.id), table
        )
        self._open[save.key] = save
        return save

    def put(self, key: str, text: str, entry: Entry) -> None:
        """Stores a game's text as it is, at a key that is free. Raises StorageError."""
        self.storage.put(GAME + key, text)
        self.index.note(key, entry, is_latest=False)
        self.has_stored = True

    def delete(self, keys: Iterable[str]) -> list[Deleted]:
        """Puts them into the bin. Use `Store.delete`, which also looks after their results."""
        wanted = []
        for key in keys:
            if save := self.unsaved.get(key):
                save.catch_up()  # which may move it to another key
            wanted.append(save.key if save else key)
        self.index.verify()
        entries = dict(self.newest_first())
        deleted = [
            Deleted(key, text, entries.get(key), self.now())
            for key in dict.fromkeys(wanted)
            if (text := self.text(key)) is not None
        ]
        self.bin.add(*deleted)
        for item in deleted:
            self.storage.remove(GAME + item.key)
            self.forget(item.key)
        return deleted

    def delete_for_good(self, name: str, deleted: Deleted) -> None:
        self.bin.remove(name)
        if not self.has(deleted.key):
            self.storage.remove(HAND + deleted.key)
            self.storage.remove(TAPS + deleted.key)

    def keep_unreadable(self, text: str, key: str = "") -> None:
        """Stores an unreadable game, so that it is set aside and opens as soon as it can.

        Raises StorageError.
        """
        if all(text != kept for kept, _ in self.index.damaged.values()):
            self.storage.put(GAME + (key if key and not self.has(key) else digest(text)), text)


def _describe(text: str) -> Entry:
    from snowday.store.save import describe

    return describe(text)

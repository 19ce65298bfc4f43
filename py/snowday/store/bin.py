"""Deleted games, which can be brought back for 30 days."""

from contextlib import suppress
from typing import NamedTuple

from snowday.store import safe_json
from snowday.store.entry import Entry, read_entry
from snowday.store.fields import Fields
from snowday.store.storage import DELETED, Storage, StorageError
from snowday.table.record import digest

DAYS = 30


class Deleted(NamedTuple):
    key: str
    text: str
    entry: Entry | None  # None for a save that could not be opened
    time: float

    @classmethod
    def read(cls, stored: str) -> "Deleted":
        head, _, text = stored.partition("\n")
        fields = Fields.parsed(head)
        entry = read_entry(fields.text("entry"))
        return cls(fields.text("key"), text, entry, fields.number("time"))

    @property
    def stored(self) -> str:
        head = {
            "key": self.key,
            "entry": str(self.entry or ""),
            "time": self.time,
        }
        return f"{safe_json.dump(head)}\n{self.text}"

    @property
    def name(self) -> str:
        return digest(f"{self.key} {self.time} {self.text}")

    def days_left(self, now: float) -> float:
        return DAYS - (now - self.time) / 86_400


class Bin:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, Deleted] = {}
        #: The deleted games that storage has refused. They last while the page does.
        self.unstored: dict[str, Deleted] = {}

    def items(self) -> dict[str, Deleted]:
        """Gives the deleted games by name, the latest first."""
        names = self._storage.names(DELETED)
        self._read = {name: self._read.get(name) or self._load(name) for name in names}
        return dict(sorted((self._read | self.unstored).items(), key=lambda item: -item[1].time))

    def holds(self, key: str) -> bool:
        return any(deleted.key == key for deleted in self.items().values())

    def add(self, *deleted: Deleted) -> None:
        self.unstored |= {item.name: item for item in deleted}
        self.flush()

    def remove(self, name: str) -> None:
        self.unstored.pop(name, None)
        self._storage.remove(DELETED + name)

    def flush(self) -> None:
        with suppress(StorageError):
            for name, deleted in [*self.unstored.items()]:
                self._storage.put(DELETED + name, deleted.stored)
                del self.unstored[name]

    def _load(self, name: str) -> Deleted:
        return Deleted.read(self._storage.get(DELETED + name) or "")

"""Saved games: one key a game, and an index that can be rebuilt from them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from snowday.app import safe_json
from snowday.app.host import Storage, StorageError
from snowday.app.seats import read_players
from snowday.app.table import Table
from snowday.core.errors import BadRecord, IllegalMove, explained
from snowday.core.record import Record
from snowday.draw.players import Player
from snowday.games import GAMES

GAME_KEY = "game:"
TRAIL_KEY = "taps:"
INDEX_KEY = "index"
_UNREAD = "unread"
# Far quicker than parsing every save. A name cannot match, since its quotes are escaped.
_SAVED = re.compile(r'[{,] ?"saved": ?([0-9]{1,11}(\.[0-9]+)?)[,}]')


class Entry(NamedTuple):
    """What screens need to know of a save without replaying it."""

    game: str
    over: bool
    keepsakes: int

    @classmethod
    def of(cls, table: Table) -> "Entry":
        return cls(table.game.id, table.position.over, len(table.view.keepsakes(table.position)))

    def __str__(self) -> str:
        return f"{self.game} {'over' if self.over else 'open'} {self.keepsakes}"


@lru_cache(maxsize=128)
def _entry(text: str) -> Entry | None:
    match text.split():
        case [game, "open" | "over" as state, kept] if game in GAMES and kept in set("012345678"):
            return Entry(game, state == "over", int(kept))
    return None


class Outline(NamedTuple):
    players: tuple[Player, ...]
    saved: float


class Version(NamedTuple):
    """A save under a game's id. It has no moves unless it is truly the same game."""

    key: str
    text: str | None
    moves: list[object] | None
    saved: float


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._index: dict[str, Entry] = {}  # oldest first
        self._index_text: str | None = _UNREAD
        self._unsaved: dict[str, str] = {}  # what storage refused, kept while the page is open
        #: Why each save that cannot be opened cannot. They stay in storage as they are.
        self.set_aside: dict[str, str] = {}

    def save(self, table: Table) -> None:
        """Raises StorageError if storage refuses; the game can still be opened in this page."""
        if (
            self.has_changed(table)
            and (versions := list(self.versions(table)))[0].moves != table.moves
        ):
            table.key = versions[-1].key  # another tab has played on, and is never overwritten
        index, entry = self._entries(), Entry.of(table)
        is_listed = next(reversed(index.items()), None) == (table.key, entry)
        index.pop(table.key, None)
        index[table.key] = entry
        table.stored = safe_json.dump(table.record())
        self.put(table.key, table.stored)
        if not is_listed:
            self._write_index()

    def put(self, key: str, text: str, entry: Entry | None = None) -> None:
        """Store a text as it is. Follow with `sort`."""
        if entry:
            self._entries()[key] = entry
        self._unsaved[key] = text
        self._storage.put(GAME_KEY + key, text)
        del self._unsaved[key]

    def sort(self) -> None:
        """Put games that have been brought back in their places in time."""
        index = self._reconcile({key: str(entry) for key, entry in self._entries().items()})
        self._index = dict(sorted(index.items(), key=lambda item: saved_at(self.text(item[0]))))
        self._write_index()

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self.set_aside.pop(key, None)
        self._storage.remove(GAME_KEY + key)
        self._storage.remove(TRAIL_KEY + key)
        self._unlist(key)

    def keep_trail(self, table: Table, trail: list[str] | None) -> None:
        """The taps of a half-made choice. They are worth keeping, but not worth a warning."""
        if not trail or table.stored is None:
            self._storage.remove(TRAIL_KEY + table.key)
            return
        with suppress(StorageError):
            self._storage.put(TRAIL_KEY + table.key, safe_json.dump({_moment(table): trail}))

    def trail(self, table: Table) -> list[object]:
        kept = safe_json.parse_object(self._storage.get(TRAIL_KEY + table.key))
        return safe_json.as_list(kept.get(_moment(table)))

    def text(self, key: str) -> str | None:
        return self._unsaved.get(key) or self._storage.get(GAME_KEY + key)

    def has(self, key: str) -> bool:
        return self.text(key) is not None

    def has_changed(self, table: Table) -> bool:
        """Whether another tab has saved this game since this one last saw it."""
        return self.text(table.key) not in (None, table.stored)

    def open(self, key: str) -> Table:
        """Raises BadRecord or IllegalMove for a damaged save, and sets it aside."""
        if (text := self.text(key)) is None:
            self._unlist(key)
            raise BadRecord("It has been deleted.")
        try:
            table = Table(safe_json.parse(text))
        except (BadRecord, IllegalMove) as error:
            self._set_aside(key, error)
            raise
        table.key, table.stored = key, text
        return table

    def outline(self, key: str) -> Outline | None:
        """Who plays and when they last did, read without importing the game."""
        text = self.text(key)
        try:
            names = Record.read(data := safe_json.parse(text or "")).players
        except BadRecord as error:
            self._set_aside(key, error)
            return None
        app = safe_json.as_object(safe_json.as_object(data).get("app"))
        return Outline(read_players(names, app.get("seats")), saved_at(text))

    def versions(self, table: Table) -> Iterator[Version]:
        """From the table's own key on. The last is a free one."""
        for number in count(1):
            key = table.key if number == 1 else f"{table.key}.{number}"
            data = safe_json.parse_object(text := self.text(key))
            moves = safe_json.as_list(data.get("moves")) if table.has_the_start_of(data) else None
            yield Version(key, text, moves, saved_at(text))
            if text is None:
                return

    def newest_first(self) -> list[tuple[str, Entry]]:
        return [*reversed(self._entries().items())]

    def unfinished(self, game: str) -> str | None:
        keys = (key for key, entry in self.newest_first() if entry.game == game and not entry.over)
        return next(keys, None)

    def with_seed(self, game: str, seed: str) -> str | None:
        for key, entry in self.newest_first():
            if entry.game == game and safe_json.dump(seed) in (text := self.text(key) or ""):
                app = safe_json.as_object(safe_json.parse_object(text).get("app"))
                if app.get("seed") == seed and not app.get("guest"):
                    return key
        return None

    def _set_aside(self, key: str, error: BadRecord | IllegalMove) -> None:
        if self.has(key):
            self.set_aside[key] = explained(error)
        self._unlist(key)

    def _unlist(self, key: str) -> None:
        if self._entries().pop(key, None):
            with suppress(StorageError):
                self._write_index()

    def _write_index(self) -> None:
        text = safe_json.dump({key: str(entry) for key, entry in self._index.items()})
        self._storage.put(INDEX_KEY, text)
        self._index_text = text

    def _entries(self) -> dict[str, Entry]:
        """Read afresh whenever the stored index has changed, as another tab may change it."""
        text = self._storage.get(INDEX_KEY)
        if text != self._index_text:
            self._index_text, self._index = text, {}
            listed = safe_json.parse_object(text)
            self._index = self._reconcile(listed)
            if self._index.keys() != listed.keys():
                with suppress(StorageError):
                    self._write_index()
        return self._index

    def _reconcile(self, listed: Mapping[str, object]) -> dict[str, Entry]:
        """The saves are the truth: drop entries without one, and add those that are missing."""
        keys = {*self._storage.names(GAME_KEY), *self._unsaved}
        index = {
            key: entry
            for key, text in listed.items()
            if key in keys and (entry := _entry(str(text)))
        }
        self.set_aside = {}
        for key in sorted(keys - index.keys(), key=lambda key: saved_at(self.text(key))):
            with suppress(BadRecord, IllegalMove):
                index[key] = Entry.of(self.open(key))
        return index


def _moment(table: Table) -> str:
    return " ".join([str(len(table.moves)), *table.moves[-1:]])


def saved_at(text: str | None) -> float:
    found = _SAVED.search(text or "")
    return float(found[1]) if found else 0

"""Saved games: one key a game, and an index that can be rebuilt from them."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from snowday.app import safe_json
from snowday.app.host import Storage
from snowday.app.seats import read_players
from snowday.app.table import Table
from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.record import Record
from snowday.draw.players import Player

GAME_KEY = "game:"
INDEX_KEY = "index"
_UNREAD = "unread"


class Entry(NamedTuple):
    """What screens need to know of a save without replaying it."""

    game: str
    over: bool
    keepsakes: int

    @classmethod
    def of(cls, table: Table) -> "Entry":
        return cls(table.game.id, table.position.over, len(table.view.keepsakes(table.position)))

    @classmethod
    def read(cls, text: object) -> "Entry | None":
        match str(text).split():
            case [game, "open" | "over" as state, keepsakes] if keepsakes in set("012345678"):
                return cls(game, state == "over", int(keepsakes))
        return None

    def __str__(self) -> str:
        return f"{self.game} {'over' if self.over else 'open'} {self.keepsakes}"


class Outline(NamedTuple):
    players: tuple[Player, ...]
    saved: float


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._index: dict[str, Entry] = {}  # oldest first
        self._index_text: str | None = _UNREAD
        self._unsaved: dict[str, str] = {}  # what storage refused, kept while the page is open

    def save(self, table: Table) -> None:
        """Raises StorageError if storage refuses; the game can still be opened in this page."""
        index, entry = self._entries(), Entry.of(table)
        is_listed = next(reversed(index.items()), None) == (table.key, entry)
        index.pop(table.key, None)
        index[table.key] = entry
        self._unsaved[table.key] = table.stored = text = safe_json.dump(table.record())
        self._storage.put(GAME_KEY + table.key, text)
        del self._unsaved[table.key]
        if not is_listed:
            text = safe_json.dump({save: str(entry) for save, entry in index.items()})
            self._storage.put(INDEX_KEY, text)
            self._index_text = text

    def has(self, save: str) -> bool:
        return self._text(save) is not None

    def open(self, save: str) -> Table:
        """Raises BadRecord or IllegalMove for a damaged save, which is left as it is."""
        text = self._text(save) or ""
        table = Table(safe_json.parse(text))
        table.key, table.stored = save, text
        return table

    def versions(self, table: Table) -> Iterator[tuple[str, list[str] | None]]:
        """The keys under this game's id, each with its moves if it is truly the same game.

        The last key is a free one.
        """
        for number in count(1):
            key = table.key if number == 1 else f"{table.key}.{number}"
            data = safe_json.parse_object(text := self._text(key))
            moves = [str(move) for move in safe_json.as_list(data.get("moves"))]
            yield key, moves if table.has_the_start_of(data) else None
            if text is None:
                return

    def outline(self, save: str) -> Outline:
        """Who plays and when they last did, read without importing the game."""
        data = safe_json.parse_object(self._text(save))
        app = safe_json.as_object(data.get("app"))
        try:
            names = Record.read(data).players
        except BadRecord:
            names = ()
        saved = app.get("saved")
        when = saved if isinstance(saved, int | float) and 0 < saved < 1e11 else 0
        return Outline(read_players(names, app.get("seats")), when)

    def newest_first(self) -> Iterator[tuple[str, Entry]]:
        return reversed(self._entries().items())

    def latest(self) -> Table | None:
        return next((self.open(save) for save, _ in self.newest_first()), None)

    def unfinished(self, game: str) -> str | None:
        saves = (
            save for save, entry in self.newest_first() if entry.game == game and not entry.over
        )
        return next(saves, None)

    def with_seed(self, game: str, seed: str) -> str | None:
        for save, entry in self.newest_first():
            if entry.game == game and safe_json.dump(seed) in (text := self._text(save) or ""):
                app = safe_json.as_object(safe_json.parse_object(text).get("app"))
                if app.get("seed") == seed and not app.get("guest"):
                    return save
        return None

    def _text(self, save: str) -> str | None:
        return self._unsaved.get(save) or self._storage.get(GAME_KEY + save)

    def _entries(self) -> dict[str, Entry]:
        """Read afresh whenever the stored index has changed, as another tab may change it."""
        text = self._storage.get(INDEX_KEY)
        if text != self._index_text:
            self._index_text, self._index = text, self._reconcile(safe_json.parse_object(text))
        return self._index

    def _reconcile(self, listed: dict[str, object]) -> dict[str, Entry]:
        """The saves are the truth: drop entries without one, and add those that are missing."""
        names = self._storage.names()
        saves = {name.removeprefix(GAME_KEY) for name in names if name.startswith(GAME_KEY)}
        saves.update(self._unsaved)
        read = ((save, Entry.read(text)) for save, text in listed.items() if save in saves)
        index = {save: entry for save, entry in read if entry}
        for save in sorted(saves - index.keys(), key=lambda save: self.outline(save).saved):
            try:
                index[save] = Entry.of(self.open(save))
            except (BadRecord, IllegalMove):
                continue
        return index

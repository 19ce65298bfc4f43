"""Reading what a player hands in: a file or pasted text, holding a link, a record or a backup."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from snowday.core.errors import BadRecord, IllegalMove, explained
from snowday.core.words import say
from snowday.store import backup, links, parties, records, safe_json
from snowday.store.budget import Budget, OverBudget
from snowday.store.fields import Fields
from snowday.store.save import table_of
from snowday.table.party import codes
from snowday.table.table import Table

LARGEST = 20_000_000
_NEITHER = say("It is neither a Snowday link nor a Snowday file.")


class Contents(NamedTuple):
    """All that a paste or a file holds, unless it is a backup."""

    games: Sequence[Sequence[Table]] = ()  # by link: one game, or a party's wall
    faults: Sequence[str] = ()  # of the links that could not be read
    addresses: Sequence[links.Address] = ()


def text_of(file: bytes) -> str:
    check_size(file)
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise BadRecord(
            say(
                "It is not text in the UTF-8 or UTF-16 encoding. A picture holds no game; "
                "a Snowday file that was saved in another encoding must be saved again as UTF-8."
            )
        ) from None


def check_size(file: bytes) -> None:
    if len(file) > LARGEST:
        raise BadRecord(say("It is too large: a file may have {most} MB.", most=LARGEST // 10**6))


def read(text: str) -> Contents | backup.Backup:
    """Reads the links, the record or the backup in a text. Raises BadRecord or IllegalMove."""
    text, reader = _trimmed(text), _Reader()
    if _is_json(text):
        data = safe_json.parse(text)
        if backup.MARK in Fields(data):
            return backup.read(Fields(data))
        return Contents([reader.replay(reader.measure(data))])
    text = links.unwrapped(text)
    measured, found, faults = [], [], []
    for link in links.each_in(text):
        try:
            measured.append(reader.measure(links.read(link, reader.budget)))
        except OverBudget:
            raise
        except BadRecord as error:
            faults.append(str(error))
    for games in measured:
        try:
            found.append(reader.replay(games))
        except (BadRecord, IllegalMove) as error:
            faults.append(explained(error))
    addresses = links.addresses_in(text) or _code_in(text)
    if not (found or faults or addresses):
        raise BadRecord(_NEITHER)
    return Contents(found, faults, addresses)


def data_in(text: str) -> object:
    """Gives the one record that a file holds, unread."""
    if _is_json(text := _trimmed(text)):
        return safe_json.parse(text)
    if links.is_in(text):
        return links.read(text)
    raise BadRecord(_NEITHER)


def file_name(*parts: str, kind: str) -> str:
    """Makes a file name of letters and digits alone, whatever players have called themselves."""
    words = re.findall(r"\w+", " ".join(parts))
    return f"{'-'.join(words)}.{kind}"


class _Reader:
    """Measures every game before any is replayed. One that is in several links counts once."""

    def __init__(self) -> None:
        self.budget = Budget()
        self._data: dict[str, object] = {}
        self._replayed: dict[str, Table | BadRecord | IllegalMove] = {}

    def measure(self, data: object) -> list[str]:
        """Gives the texts of a record and of the wall that it carries. Raises BadRecord."""
        if backup.MARK in Fields(data):  # it would change names and settings too
            raise BadRecord(say("A backup can be restored only from its file."))
        app = Fields(data).inner("app")
        wall = app.maybe(records.WALL, list) if records.party_in(app) else None
        if wall and isinstance(data, dict):
            if len(wall) >= parties.MOST_ON_A_WALL:
                raise BadRecord(parties.TOO_MANY)
            del data["app"][records.WALL]  # each of its results is a game of its own
        games = [(safe_json.dump(game), game) for game in (data, *(wall or ()))]
        for record in (records.read(game) for text, game in games if text not in self._data):
            self.budget.spend(record, len(records.write(record)))
        self._data.update(games)
        return [text for text, _ in games]

    def replay(self, texts: Sequence[str]) -> list[Table]:
        return [*map(self._replay_once, texts)]

    def _replay_once(self, text: str) -> Table:
        if text not in self._replayed:
            try:
                self._replayed[text] = table_of(self._data[text])
            except (BadRecord, IllegalMove) as error:
                self._replayed[text] = error
        if isinstance(outcome := self._replayed[text], Exception):
            raise outcome
        return outcome


def _trimmed(text: str) -> str:
    if text := text.strip().rstrip("\x1a").strip():  # the end-of-file mark of DOS
        return text
    raise BadRecord(say("There is nothing in it."))


def _code_in(text: str) -> list[links.Address]:
    if len(text) <= 4 * codes.LENGTH:
        with suppress(BadRecord):
            return [links.Address("", "", "", codes.read(text))]
    return []


def _is_json(text: str) -> bool:
    """Tells a record or a backup from a chat, which may begin with a bracket or be JSON itself."""
    if not re.match(r'\{|\[\s*[][{"]', text):
        return False
    if not links.is_in(text):
        return True
    if fields := Fields.parsed(text).rest:
        return backup.MARK in fields or {"format", "game"} <= fields.keys()
    return bool(re.match(rf'\{{\s*"(format|{backup.MARK})"', text))  # it is a damaged file of ours

"""One game and its place in storage. Nothing else changes a game."""

from snowday.core.errors import BadRecord, IllegalMove, require
from snowday.core.words import say
from snowday.store import hands, records, safe_json
from snowday.store.entry import Entry
from snowday.store.garden import Catch
from snowday.store.index import Index
from snowday.store.migrations import colours, taps
from snowday.store.people import Everyone
from snowday.store.registry import SaveRegistry
from snowday.store.storage import GAME, HAND, TAPS, StorageError
from snowday.table import credit
from snowday.table.changes import (
    Change,
    Correct,
    Greet,
    Merge,
    Play,
    Recolour,
    SaveAsIs,
    Undo,
    changed,
)
from snowday.table.record import FullRecord
from snowday.table.table import Table


class Save:
    """One open game. A page has one for each, whichever screens are showing it."""

    def __init__(
        self, saves: SaveRegistry["Save"], key: str, table: Table, text: str | None = None
    ) -> None:
        """Holds a game at its key. With no `text` it is a draft, stored at its first change."""
        self._saves, self._storage, self.key = saves, saves.storage, key
        self.table = table
        #: Why it is not in storage as it stands.
        self.problem = ""
        self.is_deleted = False
        self._text = text  # as last seen in storage
        self._hand_text: str | None = None
        self._stored: FullRecord | None = None  # what that text stands for
        self._named_by: Everyone | None = None
        self._has_taps = False  # of the first release
        self._has_moved = False  # since it was stored
        if text is None:
            self._read_hand()  # that of a game which is coming back from the bin
        else:
            self._take_up(table, text)

    @property
    def is_saved(self) -> bool:
        return self._text is not None and not self.problem

    @property
    def is_draft(self) -> bool:
        return self._text is None and not self.problem

    @property
    def is_behind(self) -> bool:
        """Whether another tab has changed it since it last caught up."""
        stored = self._storage.get(GAME + self.key), self._storage.get(HAND + self.key)
        return stored != (self._text, self._hand_text)

    def change(self, change: Change) -> None:
        """Catches up, checks who may move, plays and saves. It is the one way to change a game.

        Raises IllegalMove to refuse. If storage refuses, it is tried again at every `retry`.
        """
        has_moved_on = self.catch_up()
        require(not self.is_deleted, say("This game has been deleted."))
        require(not (has_moved_on and isinstance(change, Play)), say("The game has moved on."))
        table = changed(self.table, change)
        record = self._stamped(table, change)
        if record is not self.table.record or self.is_draft:
            record = self._saves.people.enrolled(record)
        self.table = table.with_record(record)
        self._store()

    def arrive(self, change: Merge | SaveAsIs) -> None:
        """Applies a change from a link or a file.

        It makes the game the latest only if it brings news.
        """
        is_known = isinstance(change, Merge) and change.other.record.leads_to(self.table.record)
        self._has_moved |= not is_known
        self.change(change)

    def resume(self, hand: str) -> None:
        """Puts back a half-made choice that storage never held."""
        self.table = hands.read(self.table, hand)
        self._store()

    def retry(self) -> None:
        try:
            self.catch_up()
        except (BadRecord, IllegalMove):  # it is set aside, and only a choice was waiting
            self._hold("")
        if self.problem:
            self._store()

    def catch_up(self) -> bool:
        """Takes in what other tabs have stored, and says whether the moves have changed.

        Raises BadRecord or IllegalMove if the save is now damaged.
        """
        steps, text = self.table.record.steps, self._storage.get(GAME + self.key)
        if self.is_deleted:
            return False
        if text != self._text:
            self._saves.index.verify()
            self._follow(text)
        hand_text = self._storage.get(HAND + self.key)
        if hand_text != self._hand_text and self.is_saved:
            self._read_hand()
        self._hand_text = hand_text
        self.follow_names()
        return self.table.record.steps != steps

    def follow_names(self) -> None:
        """Shows any name that has been mended."""
        if (everyone := self._saves.people.value) is not self._named_by:
            named = self.table.with_record(self._saves.people.named(self.table.record))
            self._stored = named.record if self._stored is self.table.record else self._stored
            self.table, self._named_by = named, everyone

    def _stamped(self, after: Table, change: Change) -> FullRecord:
        """Gives the changed record, with the times that the change sets."""
        before, record = self.table, after.record
        is_play = not isinstance(change, Merge) and record.steps != before.record.steps
        if is_play:
            record = _with_time_of_play(before, after, change)
        if is_play or not (record.saved or self._text):
            record, self._has_moved = record._replace(saved=round(self._saves.now(), 3)), True
        is_a_result = after.position.over and len(record.seats) == 1 and not record.is_guest
        if is_a_result and isinstance(change, Greet | Recolour):
            record = record._replace(styled=round(self._saves.now(), 3))
        return record

    def _follow(self, text: str | None) -> None:
        has_own_work = bool(self.problem) and self._stored is not self.table.record
        if text is None:
            self._text = self._stored = None
            if not has_own_work and self._saves.bin.holds(self.key):
                self._saves.forget(self.key)
            else:
                self._hold(say("This browser has cleared its storage."))
        elif not has_own_work:
            self._take_up(replayed(self._saves.index, self.key, text), text)
        else:
            self._reconcile(text)

    def _reconcile(self, text: str) -> None:
        """Keeps both the moves that storage refused here and those that another tab stored."""
        try:
            theirs = replayed(self._saves.index, self.key, text)
            self.table = changed(self.table, Merge(theirs))
            self._text, self._stored = text, None
        except (BadRecord, IllegalMove):
            self._saves.move_aside(self, self.table.record.id)
            self._text = self._stored = None

    def _take_up(self, table: Table, text: str) -> None:
        self.table = table.with_record(self._saves.people.named(table.record))
        self._text, self._stored = text, self.table.record
        self._hold("")
        self._read_hand()

    def _read_hand(self) -> None:
        self._hand_text = self._storage.get(HAND + self.key)
        self.table = hands.read(self.table, self._hand_text)
        if self._hand_text is None and (stored := self._storage.get(TAPS + self.key)):
            self.table, self._has_taps = taps.with_taps_retraced(self.table, stored), True

    def _store(self) -> None:
        try:
            if self.table.record is not self._stored:
                self._store_record()
            self._store_hand()
        except StorageError as error:
            self._hold(str(error))
        else:
            self._hold("")

    def _store_record(self) -> None:
        index, entry = self._saves.index, entry_of(self.table)
        text = records.write(self.table.record)
        index.expect(self.key, entry)
        self._storage.put(GAME + self.key, text)
        self._text, self._stored = text, self.table.record
        index.note(self.key, entry, is_latest=self._has_moved)
        self._has_moved, self._saves.has_stored = False, True

    def _store_hand(self) -> None:
        text = hands.write(self.table)
        if text is None and self._hand_text is not None:
            self._storage.remove(HAND + self.key)
        elif text is not None and text != self._hand_text:
            self._storage.put(HAND + self.key, text)
        if self._has_taps:
            self._storage.remove(TAPS + self.key)
        self._hand_text, self._has_taps = text, False

    def _hold(self, problem: str) -> None:
        self.problem = problem
        if problem:
            self._saves.unsaved[self.key] = self
        else:
            self._saves.unsaved.pop(self.key, None)


def _with_time_of_play(before: Table, after: Table, change: Change) -> FullRecord:
    """Keeps the time at which the game was played, which a later correction does not move."""
    record = after.record
    is_undoing_a_correction = isinstance(change, Undo) and before.is_just_corrected
    if is_undoing_a_correction and not (after.corrections or after.position.over):
        return record._replace(played=0)  # if it had ended, that was only by a correction
    if before.position.over:
        return record._replace(played=record.played or record.saved)
    if not (is_undoing_a_correction or isinstance(change, Correct)):
        return record._replace(paused=0)
    paused = record.paused or record.saved
    return record._replace(
        paused=paused, played=record.played or (paused if after.position.over else 0)
    )


def table_of(data: object) -> Table:
    """Replays any record from outside. Raises BadRecord or IllegalMove."""
    return colours.with_colours_in_place(Table.of(records.read(data)), data)


def replayed(index: Index, key: str, text: str) -> Table:
    """Plays a stored game. If it is damaged, this sets it aside and raises the error."""
    try:
        return table_of(safe_json.parse(text))
    except (BadRecord, IllegalMove) as error:
        index.set_aside(key, text, error)
        raise


def describe(text: str) -> Entry:
    return entry_of(table_of(safe_json.parse(text)))


def entry_of(table: Table) -> Entry:
    record, position = table.record, table.position
    # The gallery has a party's wall, and not all that hang on it.
    pictures = 0 if record.party and record.is_guest else len(table.pictures)
    entry = Entry(record.game, position.over, pictures, party=record.party)
    if day := credit.counted_day(record):
        points = position.scores[0] if credit.counted_seats(table) else None
        entry = entry._replace(day=day, points=points, had_hints=credit.had_hints(record.seats[0]))
        entry = entry._replace(is_late=record.is_late, zone=record.zone)
    catch = _catch_in(table)
    had_helper = catch.had_helper if catch else bool(day) and record.seats[0].had_helper
    return entry._replace(level_won=credit.level_won(table), catch=catch, had_helper=had_helper)


def _catch_in(table: Table) -> Catch | None:
    game = table.game
    if not (table.position.over and game.has("collection") and game.keepsake):
        return None
    catches = (
        Catch(
            *game.collection.caught(table.position, picture.maker),
            game.keepsake.look(table.players[picture.number]),
            table.record.seats[picture.maker].had_helper,
        )
        for picture in table.pictures
        if picture.maker in credit.people_here(table)
    )
    return max(catches, key=lambda catch: (not catch.had_helper, catch), default=None)

"""Lists of games on the home screen and at set-up."""

from collections.abc import Sequence
from typing import NamedTuple

from snowday.app.actions import Go, common
from snowday.app.places import Room
from snowday.core.errors import BadRecord
from snowday.draw.actions import Do
from snowday.draw.controls import button, icon, plural
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import face_of, names_of
from snowday.games import GAMES
from snowday.store import records, safe_json
from snowday.store.bin import Deleted
from snowday.store.index import family_of
from snowday.store.saves import Saves
from snowday.table.record import FullRecord


class Row(NamedTuple):
    key: str
    record: FullRecord
    is_fork: bool  # another version of it is kept too
    is_unsaved: bool


def rows(saves: Saves, keys: Sequence[str], most: int) -> list[Row]:
    """The first of these that prove readable."""
    found: list[Row] = []
    for key in keys:
        if len(found) < most and (record := saves.record(key)):
            others = {*saves.index.versions(family_of(key)), *saves.unsaved} - {key}
            is_fork = any(
                family_of(other) == family_of(key) and saves.has(other) for other in others
            )
            found.append(Row(key, record, is_fork, key in saves.unsaved))
    return found


def resume_button(row: Row, now: float) -> Markup:
    record = row.record
    when = (
        h("b.unsaved", "Not saved")
        if row.is_unsaved
        else _ago(now - record.saved) * bool(record.saved)
    )
    action = common(Go(Room.TABLE, record.game, row.key))
    return button("resume", action, _about(record, row.is_fork and _version(row)), h("small", when))


def deleted_button(action: Do, record: FullRecord | None, days_left: float | None) -> Markup:
    """With no `days_left`, storage had no room for it."""
    left = h("small.version", "Only until you close the page")
    if days_left is not None:
        left = h("small", f"{plural(max(1, round(days_left)), 'day')} left")
    about = _about(record, left) if record else h("span.text", h("b", "A damaged game"), left)
    return button("resume", action, h("span.unseen", "Bring back "), about, icon("undo"))


def record_in(saves: Saves, deleted: Deleted) -> FullRecord | None:
    try:
        record = records.read(safe_json.parse(deleted.text))
    except BadRecord:
        return None
    return saves.people.named(record) if record.game in GAMES else None


def bin_button(action: Do, label: str) -> Markup:
    return button("bare", action, icon("bin"), aria_label=label, data_once=True)


def _about(record: FullRecord, note: Child = None) -> Child:
    players = [seat.player for seat in record.seats]
    lines = h("b", GAMES[record.game].title), h("small", names_of(players)), note
    return h("span.faces", map(face_of, players[:3])), h("span.text", lines)


def _version(row: Row) -> Markup:
    moves = len(row.record.moves)
    last = "came by link" if row.record.was_received(moves - 1) else "played here"
    return h("small.version", f"Version {row.key.partition('.')[2] or 1}: move {moves:,}, {last}")


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= length:
            return f"{plural(int(seconds // length), unit)} ago"
    return "just now"

"""The list of all games, whose top is on the home screen and at set-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from snowday.app.actions import Go, common
from snowday.app.places import ScreenName
from snowday.core.words import nsay, psay, say, series
from snowday.draw.actions import Do
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import face_of, names_of
from snowday.games import GAMES
from snowday.store.entry import Entry
from snowday.store.saves import Saves
from snowday.table.record import FullRecord


class Item(NamedTuple):
    """One game, or all the results that others have sent to one party."""

    keys: tuple[str, ...]  # the newest first
    entry: Entry  # of the newest
    is_a_wall: bool = False


class Row(NamedTuple):
    item: Item
    record: FullRecord
    is_fork: bool  # another version of it is kept too
    is_unsaved: bool


def items(saves: Saves) -> Iterator[Item]:
    """Yields the unfinished games and then the finished ones, the newest of each first."""
    entries, results = saves.newest_first(), defaultdict[str, list[str]](list)
    yield from (Item((key,), entry) for key, entry in entries if not entry.over)
    finished = [(key, entry) for key, entry in entries if entry.over]
    for key, entry in finished:
        results[entry.party].append(key)

    @cache
    def guests(party: str) -> tuple[str, ...]:
        return tuple(filter(saves.is_guest, results[party])) if party else ()

    for key, entry in finished:
        if key not in (wall := guests(entry.party)):
            yield Item((key,), entry)
        elif key == wall[0]:
            yield Item(wall, entry, is_a_wall=True)


def rows(saves: Saves, wanted: Iterable[Item], most: int) -> list[Row]:
    """Gives rows for the first items that prove readable, up to `most`."""
    found = (
        Row(
            item,
            record,
            len(saves.keys_beside(key)) > 1,
            not saves.unsaved.keys().isdisjoint(item.keys),
        )
        for item in wanted
        if (record := saves.record(key := item.keys[0]))
    )
    return [*islice(found, most)]


def resume_button(row: Row, now: float) -> Markup:
    (keys, entry, is_a_wall), record = row.item, row.record
    # Translators: said of a game that has been played to its end.
    notes = [psay("game", "Finished")] * (entry.over and not is_a_wall)
    when: Child = series(notes + [_ago(now - record.saved)] * bool(record.saved))
    if row.is_unsaved:
        when = h("b.unsaved", say("Not saved"))
    if is_a_wall:
        count = nsay("{count} result from others", "{count} results from others", len(keys))
        lines = h("b", GAMES[entry.game].title), h("small.names", count), h("small", when)
        wall = common(Go(ScreenName.PARTY, party=entry.party))
        return button("resume", wall, h("span.faces", icon("wall")), h("span.text", lines))
    action = common(Go(ScreenName.TABLE, record.game, keys[0]))
    return button(
        "resume", action, _about(record, (row.is_fork and _version(row), h("small", when)))
    )


def deleted_button(action: Do, record: FullRecord | None, days_left: float | None) -> Markup:
    """Draws the button that restores a deleted game.

    With no `days_left`, the game goes when the page closes, as when storage had no room for it.
    """
    left = h("small.version", say("Only until you close the page"))
    if days_left is not None:
        left = h("small", nsay("{count} day left", "{count} days left", max(1, round(days_left))))
    about = _about(record, left) if record else h("span.text", h("b", say("A damaged game")), left)
    # Translators: a button. The deleted game and its players are read out after it.
    label = h("span.unseen", say("Bring back"), " ")
    return button("resume", action, label, about, icon("undo"))


def bin_button(action: Do, label: str) -> Markup:
    return button("bare", action, icon("bin"), aria_label=label, data_once=True)


def _about(record: FullRecord, note: Child = None) -> Child:
    players = [seat.player for seat in record.seats]
    lines = h("b", GAMES[record.game].title), h("small.names", names_of(players)), note
    return h("span.faces", map(face_of, players[:3])), h("span.text", lines)


def _version(row: Row) -> Markup:
    number, move = row.item.keys[0].partition(".")[2] or 1, len(row.record.steps)
    words = say("Version {number}: move {move}, played here", number=number, move=move)
    if row.record.was_received(len(row.record.moves) - 1):
        words = say("Version {number}: move {move}, came by link", number=number, move=move)
    return h("small.version", words)


def _ago(seconds: float) -> str:
    minutes = int(seconds // 60)
    if minutes >= 24 * 60:
        return nsay("{count} day ago", "{count} days ago", minutes // (24 * 60))
    if minutes >= 60:
        return nsay("{count} hour ago", "{count} hours ago", minutes // 60)
    if minutes >= 1:
        return nsay("{count} minute ago", "{count} minutes ago", minutes)
    return say("just now")

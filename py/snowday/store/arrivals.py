"""Games that come from a link, a file, a backup or the bin. Nothing saved is ever lost to one."""

from collections.abc import Collection
from contextlib import suppress
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.words import say
from snowday.store import safe_json, starting
from snowday.store.bin import Deleted
from snowday.store.save import Save, table_of
from snowday.store.storage import StorageError
from snowday.store.store import Store
from snowday.table.changes import Merge, SaveAsIs
from snowday.table.record import FullRecord
from snowday.table.table import Table
from snowday.table.versions import without_false_marks

#: In place of a person's id: the seat is for whoever opens the link.
ANYONE = "anyone"
_MOST_VERSIONS = 20  # of one game, since each arrival is compared with them all


class News(Enum):
    NEW = auto()
    FURTHER = auto()  # it has moved a game on
    KNOWN = auto()
    OLDER = auto()  # the game here has got further
    FORK = auto()  # it stands beside another version


class Arrival(NamedTuple):
    save: Save
    news: News


def welcome(store: Store, table: Table) -> Arrival:
    """Takes in a game from a link or a file. It changes no other, nor one finished here."""
    if is_for_anyone(table.record):
        return Arrival(starting.dared(store, table.record), News.NEW)
    record = _as_received(store, table)
    versions = store.saves.versions(record)
    save, news = _match(store, record, versions)
    if save is None:
        if len(store.saves.keys_beside(store.saves.free_key(record.id))) >= _MOST_VERSIONS:
            raise BadRecord(
                say(
                    "{most} versions of that game are here already. Delete one first.",
                    most=_MOST_VERSIONS,
                )
            )
        sent = table.record.saved
        if any(0 < sent < own.saved for own in versions.values() if not own.is_joined):
            # It is older than the game here, which stays the one to continue.
            save = store.saves.draft(table.with_record(record._replace(saved=sent)))
            save.change(SaveAsIs())
        else:
            save = store.saves.draft(table.with_record(record))
            save.arrive(SaveAsIs())
        return Arrival(save, News.FORK if versions else News.NEW)
    if news is News.FURTHER and _adds_only_undone_steps(save.table, table.record):
        return Arrival(save, News.OLDER)
    here = save.table.record
    if here.is_guest or not save.table.position.over:
        save.arrive(Merge(table.with_record(without_false_marks(record, here))))
    return Arrival(save, news)


def is_for_anyone(record: FullRecord) -> bool:
    return not record.steps and [seat.person for seat in record.seats] == [ANYONE]


def own_version(
    store: Store, record: FullRecord, taken: Collection[str]
) -> tuple[Save | None, News]:
    """Finds the save that is one with a game of this device. Those `taken` stand for others."""
    versions = {
        key: other
        for key, other in store.saves.versions(record).items()
        if other.steps == record.steps or (key not in taken and not _is_undone(other, record))
    }
    save, news = _match(store, record, versions)
    if news is News.FURTHER:
        store.saves.index.reorder()
    return save, news


def bring_back(store: Store, table: Table, taken: Collection[str], key: str) -> Save:
    """Takes in one of this device's own games, and holds it in the page if storage refuses."""
    save = own_version(store, table.record, taken)[0] or store.saves.draft(table, key)
    save.change(SaveAsIs() if save.is_draft else Merge(table))
    return save


def undelete(store: Store, name: str, deleted: Deleted) -> None:
    """Brings a game back, and takes it from the bin only once it is safe. Raises StorageError."""
    saves = store.saves
    if deleted.entry and not saves.keys_beside(deleted.key):  # so nothing need be replayed
        with suppress(StorageError):
            saves.put(deleted.key, deleted.text, deleted.entry)
            saves.bin.remove(name)
            return
    try:
        table = table_of(safe_json.parse(deleted.text))
    except (BadRecord, IllegalMove):
        saves.keep_unreadable(deleted.text, deleted.key)
        saves.bin.remove(name)
        return
    others = saves.versions(table.record).keys() - {deleted.key}
    save = bring_back(store, table, others, deleted.key)
    saves.bin.remove(name)
    save.retry()  # there may be room only now
    if save.problem:
        saves.bin.add(deleted)


def _as_received(store: Store, table: Table) -> FullRecord:
    record, moves = store.people.from_a_link(table.record.as_sent()), len(table.moves)
    now = round(store.saves.now(), 3)
    sent = min(record.saved or now, now)
    return record._replace(
        # Every device must agree on which version of a party's result is the latest.
        saved=sent if record.party else now,
        played=min(record.played or sent, now) if table.position.over and not record.party else 0,
        is_posted=len(record.seats) > 1,
        is_joined=True,
        is_guest=table.position.over,
        received=((0, moves),) if moves else (),
        settled=table.length - moves,
    )


def _is_undone(here: FullRecord, longer: FullRecord) -> bool:
    """Whether the save here is `longer` with moves undone since.

    A save with fewer moves may be the newer one, but a link that came late is not.
    """
    is_as_it_came = here.was_received(len(here.moves) - 1) if here.moves else here.is_joined
    return here.leads_to(longer) and here.saved > longer.saved and not is_as_it_came


def _adds_only_undone_steps(here: Table, sent: FullRecord) -> bool:
    """Whether a link was made here before an Undo. Times alone would trust another's clock."""
    more = sent.steps[len(here.record.steps) :]
    undone = tuple(later.step for later in chain(*here.ahead))
    return sent.saved > 0 and _is_undone(here.record, sent) and undone[: len(more)] == more


def _match(
    store: Store, record: FullRecord, versions: dict[str, FullRecord]
) -> tuple[Save | None, News]:
    """Finds the save that is one with a record: the furthest on that it leads to or from."""
    related = [
        k for k, other in versions.items() if record.leads_to(other) or other.leads_to(record)
    ]

    def closeness(key: str) -> tuple[bool, int, float]:
        other = versions[key]
        return (
            not record.is_joined and other.steps == record.steps,
            len(other.steps),
            other.saved,
        )

    for key in sorted(related, key=closeness, reverse=True):
        with suppress(BadRecord, IllegalMove):  # it is set aside, and the next is tried
            gain = len(record.steps) - len(versions[key].steps)
            news = News.FURTHER if gain > 0 else News.OLDER if gain else News.KNOWN
            return store.saves.open(key), news
    return None, News.NEW

"""A party on this device. Its wall is the saves that name it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from snowday.core.errors import BadRecord, IllegalMove
from snowday.core.words import isolated, say, sentences
from snowday.store import arrivals, starting
from snowday.store.arrivals import Arrival, News
from snowday.store.bin import Deleted
from snowday.store.index import family_of
from snowday.store.people import folded
from snowday.store.save import Save
from snowday.store.saves import Saves
from snowday.store.store import Store
from snowday.table import credit, daily
from snowday.table.changes import Join
from snowday.table.party import DIGEST_LENGTH, Party, party_mismatch
from snowday.table.record import FullRecord
from snowday.table.seats import Seat
from snowday.table.table import Table

MOST_ON_A_WALL = 60
_REMEMBERED = 3
TOO_MANY = say(
    "A wall holds {most} results, and has no room for more. Start a second party for the rest.",
    most=MOST_ON_A_WALL,
)


def named(store: Store, name: str) -> Party:
    """Finds a party by what its saves say, or by its code, however typed. Raises BadRecord."""
    for record in _records(store.saves, name):
        if (party := Party.of(record)).name == name:
            return party
    if len(name) == DIGEST_LENGTH and not name.strip("0123456789abcdef"):
        raise BadRecord(say("It has been deleted."))
    return Party.coded(name)


def remember(store: Store, code: str) -> None:
    _store_codes(store, [code, *_without(store, code)][:_REMEMBERED])


def remembered(store: Store) -> Iterator[Party]:
    for code in store.preferences.value.parties:
        with suppress(BadRecord):
            yield Party.coded(code)


def greet(store: Store, name: str, greeting: str) -> None:
    store.preferences.edit(lambda now: now._replace(greetings={**now.greetings, name: greeting}))


def keys_of(saves: Saves, name: str) -> list[str]:
    """Lists each game once, finished or not: of a player's versions, one's own or the latest."""
    families = defaultdict[str, list[str]](list)
    for key in saves.in_party(name):
        families[family_of(key)].append(key)
    return [
        key
        for keys in families.values()
        for key in (_shown_on_the_wall(saves, keys) if keys[1:] else keys)
    ]


def opened(saves: Saves, key: str) -> Save | None:
    """Opens a game. Gives None if it is damaged, or came in a backup without its party's dice."""
    save = saves.first_readable([key])
    return None if save and party_mismatch(save.table) else save


def games_of(saves: Saves, name: str) -> list[Save]:
    return [save for key in keys_of(saves, name) if (save := opened(saves, key))]


def results_of(saves: Saves, name: str) -> list[Table]:
    return [save.table for save in games_of(saves, name) if save.table.position.over]


def has_a_go(saves: Saves, name: str) -> bool:
    return any(not record.is_guest for record in _records(saves, name))


def hides_moves(saves: Saves, name: str) -> bool:
    """Whether the party's moves are hidden here.

    They stay hidden until a go has been finished here, and while anyone here is in the middle of a
    first.
    """
    has_finished = False
    for key, entry in saves.in_party(name).items():
        if (record := saves.record(key)) and credit.is_played_here(record):
            if not entry.over and not record.is_repeat:
                return True
            has_finished |= entry.over
    return not has_finished


def who_has_played(store: Store, party: Party) -> set[str]:
    """Gives the ids of all who have had the party's dice. Deleting a go does not make them new."""
    saves = store.saves
    deleted = filter(None, map(saves.record_in, saves.bin.items().values()))
    records = (
        *_records(saves, party.name),
        *(record for _, record in saves.with_seed(party.game, party.seed)),
        *(record for record in deleted if Party.of(record) == party),
    )
    seats = (seat for record in records for seat in record.seats if not seat.renamed_elsewhere)
    return {store.people.id_of(seat.person) for seat in seats}


def seats_in(saves: Saves, name: str) -> list[Seat]:
    """Lists all who have a go in it, from whichever device. It replays no game."""
    return [seat for record in _records(saves, name) for seat in record.seats]


def under_way(store: Store, party: Party) -> dict[str, Save]:
    """Gives the unfinished goes, by their people's ids."""
    keys = (key for key, entry in store.saves.in_party(party.name).items() if not entry.over)
    goes = filter(None, (opened(store.saves, key) for key in keys))
    return {store.people.id_of(save.table.record.seats[0].person): save for save in goes}


def begin(store: Store, party: Party, seat: Seat) -> Save:
    """Begins someone's go, or gives their unfinished one. Raises BadRecord if the wall is full."""
    gather(store, party)
    person = store.people.id_of(seat.person)
    if save := under_way(store, party).get(person):  # or a second go could be a rehearsal for it
        return save
    table = party.table_for(seat)
    _check_room(store.saves, [table])
    day, is_repeat = daily.own_calendar_date(table.record), person in who_has_played(store, party)
    is_extra = store.is_taken(day)
    record = table.record._replace(
        is_repeat=is_repeat, is_extra=is_extra, is_restart=bool(day) and is_repeat and not is_extra
    )
    return starting.begin(store, table.with_record(record))


def gather(store: Store, party: Party) -> None:
    """Adds to the party any game that was played here with its dice, such as a dare."""
    for key, record in [*store.saves.with_seed(party.game, party.seed, or_joined=True)]:
        is_free = not (record.party or record.is_guest or record.seats[0].own_computer)
        if is_free and Party.of(record) == party:
            with suppress(BadRecord, IllegalMove):
                save = store.saves.open(key)
                if not party_mismatch(as_of_its_party(save.table)):
                    save.change(Join(party.name))


def as_of_its_party(table: Table) -> Table:
    return table.with_record(table.record._replace(party=Party.of(table.record).name))


def receive(store: Store, tables: Sequence[Table]) -> list[Arrival]:
    """Takes in all the games that one link holds, or none of them. Raises BadRecord."""
    for table in tables:
        if mismatch := party_mismatch(table):
            name = isolated(table.players[0].name)
            raise BadRecord(
                sentences(say("The game of {name} does not count.", name=name), mismatch)
            )
    _check_room(store.saves, tables)
    for party in {table.record.party: Party.of(table.record) for table in tables}.values():
        gather(store, party)
    return [_received(store, table) for table in tables]


def leave(store: Store, name: str) -> list[Deleted]:
    """Leaves a party.

    Others' results go to the bin, and games played here stay as ordinary ones.
    """
    saves = store.saves
    _store_codes(store, _without(store, name))
    greet(store, name, "")
    for key in saves.in_party(name):
        if not saves.is_guest(key):
            with suppress(BadRecord, IllegalMove):
                saves.open(key).change(Join(""))
    return store.delete(saves.in_party(name))


def rejoin(store: Store, name: str) -> None:
    """Reverses `leave`, once others' results are back from the bin."""
    with suppress(BadRecord):
        gather(store, named(store, name))


def _shown_on_the_wall(saves: Saves, versions: Sequence[str]) -> list[str]:
    """Picks the versions of a game that hang on the wall, one for each player's name.

    A version under another name hangs too, so that no link can take someone's place.
    """
    records = [(record, key) for key in versions if (record := saves.record(key))]
    records.sort(key=lambda pair: (credit.is_played_here(pair[0]), pair[0].saved, pair[0].moves))
    return [*{_player_of(record): key for record, key in records}.values()]


def _player_of(record: FullRecord) -> str:
    return folded(record.seats[0].name)


def _takes_a_place(saves: Saves, record: FullRecord) -> bool:
    return not any(
        here.leads_to(record) or _player_of(here) == _player_of(record)
        for here in saves.versions(record).values()
    )


def _without(store: Store, code: str) -> list[str]:
    return [other for other in store.preferences.value.parties if other != code]


def _store_codes(store: Store, codes: Sequence[str]) -> None:
    store.preferences.edit(lambda now: now._replace(parties=tuple(codes)))


def _records(saves: Saves, name: str) -> Iterator[FullRecord]:
    return filter(None, map(saves.record, saves.in_party(name)))


def _check_room(saves: Saves, tables: Sequence[Table]) -> None:
    for name in {table.record.party for table in tables}:
        theirs = (table.record for table in tables if table.record.party == name)
        new = {(r.id, _player_of(r)) for r in theirs if _takes_a_place(saves, r)}
        if new and len(keys_of(saves, name)) + len(new) > MOST_ON_A_WALL:
            raise BadRecord(TOO_MANY)


def _received(store: Store, table: Table) -> Arrival:
    """Takes in one game, unless a later version by the same player is here.

    A wall that has gone round may hold a result that its maker has since taken back.
    """
    saves, record = store.saves, table.record
    for key, here in saves.versions(record).items():
        is_later = here.party and here.moves != record.moves and here.saved > record.saved > 0
        if is_later and _player_of(here) == _player_of(record) and (save := opened(saves, key)):
            return Arrival(save, News.OLDER)
    return arrivals.welcome(store, table)

"""Which game an address means, and new games made from old ones."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from snowday.games import GAMES
from snowday.store import budget
from snowday.store.daily import tries
from snowday.store.save import Save
from snowday.store.store import Store
from snowday.table import daily
from snowday.table.changes import SaveAsIs
from snowday.table.player_columns import PlayerColumns
from snowday.table.record import FullRecord, Option, digest, fresh_token, rules_in
from snowday.table.seats import Seat
from snowday.table.table import Table


def addressed(store: Store, game: str, seed: str, draft: str = "") -> Save:
    """Opens an address's game. A new one is a draft, so merely opening it stores nothing.

    `draft` is the key that it had before a reload, and so gives the same game again.
    """
    if save := store.saves.first_readable(_resumable(store, game, seed)):
        return save
    budget.check_texts([seed])
    id = draft if draft.isalnum() and not store.saves.bin.holds(draft) else fresh_token()
    solo, options = [store.roster.first_person()], _options_for(game, seed)
    table = _made_ready(store, Table.new(game, solo, options, seed or digest(id), id))
    return store.saves.draft(_marked(store, table) if seed else table)


def resumed_by(store: Store, game: str, seed: str) -> str:
    """Gives the key of the save that this address opens, or "" if it has none."""
    return next(_resumable(store, game, seed), "")


def dared(store: Store, record: FullRecord) -> Save:
    """Gives whoever is here a game of their own, with dice and options that were sent to anyone."""
    same_dice = store.saves.with_seed(record.game, record.seed or "")
    keys = (key for key, r in same_dice if len(r.seats) == 1 and r.options == record.options)
    if save := store.saves.first_readable(keys):
        return save
    table = Table.new(record.game, [store.roster.first_person()], record.options, record.seed)
    return begin(store, table, is_seed_known=True)


def alone(store: Store, game: str, chosen: Mapping[str, Option]) -> Save:
    """Opens the unfinished game for one with these options, or begins a new one."""
    saves, options = store.saves, {**GAMES[game].guide.usual_options(), **chosen}

    def fits(record: FullRecord | None) -> bool:
        is_plain = record and len(record.seats) == 1 and not record.party
        return bool(record and is_plain and options.items() <= record.options.items())

    unfinished = (key for key in saves.unfinished(game) if fits(saves.record(key)))
    if save := store.saves.first_readable(unfinished):
        return save
    return begin(store, Table.new(game, [store.roster.first_person()], options, fresh_token()))


def begin(store: Store, table: Table, is_seed_known: bool = False) -> Save:
    table = _made_ready(store, table)
    save = store.saves.draft(_marked(store, table) if is_seed_known else table)
    save.change(SaveAsIs())
    return save


def rematch(store: Store, table: Table, changes: Mapping[str, Option]) -> Save:
    """Begins a game again with fresh dice, and the next player first.

    A head start stays with whoever had it.
    """
    record = table.record
    seed = None if record.seed is None else fresh_token()
    first, *others = _owners(store, record)
    dealt = GAMES[record.game].rules.deal(len(record.seats), seed or fresh_token())
    lead, *leads = _head_starts(record)
    start = {"start": [*leads, lead]} if lead or any(leads) else {}
    options = {**rules_in(record.options, table.position), **start, **dealt, **changes}
    return begin(store, Table.new(record.game, [*others, first], options, seed))


def retry(store: Store, record: FullRecord) -> Save:
    """Begins a game again with the same dice."""
    table = Table.new(record.game, _owners(store, record), record.options, record.seed)
    table = table.with_record(table.record._replace(is_repeat=not record.is_guest))
    return begin(store, table, is_seed_known=record.is_guest)


def _head_starts(record: FullRecord) -> list[int]:
    """Gives the head starts with which those now at the table began the game."""
    given, columns = record.at(0).options.get("start"), PlayerColumns.of(record).columns
    by_column = dict(zip(columns[0], given, strict=True)) if isinstance(given, list) else {}
    return [by_column.get(column, 0) for column in columns[-1]]


def _options_for(id: str, seed: str) -> Mapping[str, Option]:
    game = GAMES[id]
    date = game.date_of(seed)
    return game.guide.usual_options() | (game.options_of(date) if date else {})


def _owners(store: Store, record: FullRecord) -> Sequence[Seat]:
    """Gives the seats for playing again. Someone else's game for one goes to whoever is here."""
    if record.is_joined and len(record.seats) == 1:
        return [store.roster.first_person()]
    return [seat.afresh() for seat in record.seats]


def _resumable(store: Store, game: str, seed: str) -> Iterator[str]:
    """Yields the keys of the saves that an address may open, the best first.

    An embed's address never changes, so it also leads to the games begun there since.
    """
    keys = _candidates(store, game, seed)
    if not (store.is_embedded and seed):
        return keys
    saves = store.saves
    newest = [key for key, entry in saves.newest_first() if entry.game == game]
    unfinished = saves.unfinished(game)
    if not GAMES[game].date_of(seed):
        return chain(unfinished, newest)
    todays = {key for key, _ in saves.with_seed(game, seed)}
    since = newest[: max((n for n, key in enumerate(newest, 1) if key in todays), default=0)]
    return chain((key for key in since if key in unfinished), keys)


def _candidates(store: Store, game: str, seed: str) -> Iterator[str]:
    if not seed:
        return iter(store.saves.unfinished(game))
    if GAMES[game].date_of(seed):
        return tries.keys_of(store, game, seed)
    return (key for key, _ in store.saves.with_seed(game, seed))


def _made_ready(store: Store, table: Table) -> Table:
    """Gives everyone the outfit that they last picked for this game, and dates a daily."""
    record = tries.with_start_noted(store, table.record)
    seats = tuple(
        seat._replace(colourway=store.people.outfit(seat, record.game) or seat.colourway)
        for seat in record.seats
    )
    return table.with_record(record._replace(seats=seats))


def _marked(store: Store, table: Table) -> Table:
    """Marks a game as a repeat, if the same people could have seen these dice here before."""
    record = table.record
    if day := daily.own_calendar_date(record):
        return table.with_record(tries.with_repeat_noted(store, record, day))
    earlier = store.saves.with_seed(record.game, record.seed or "")
    is_repeat = any(len(other.seats) == len(record.seats) for _, other in earlier)
    return table.with_record(record._replace(is_repeat=is_repeat))

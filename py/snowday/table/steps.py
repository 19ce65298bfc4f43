"""Winds a table forwards and back by steps. A step is a move, or a change of players."""

from collections.abc import Sequence
from contextlib import suppress

from snowday.core.errors import BadRecord, IllegalMove, require
from snowday.core.notation import is_roll, write
from snowday.core.position import with_item
from snowday.core.record import MOST_MOVES
from snowday.core.words import say
from snowday.table.player_columns import PlayerColumns
from snowday.table.record import MOST_CHANGES, Leg, RedoStep, Reseating
from snowday.table.table import Hand, Table

NO_SCORE = write("score", 0)


def with_moves(table: Table, moves: Sequence[str]) -> Table:
    """Plays all of these moves, or raises IllegalMove and plays none."""
    if table.record.move_count + len(moves) > MOST_MOVES:
        raise IllegalMove(
            say("A game holds at most {most} moves, so this one must stop here.", most=MOST_MOVES)
        )
    reached = [table.position]
    for move in moves:
        reached.append(reached[-1].play(move))
    return table._replace(
        record=table.record._replace(moves=(*table.moves, *moves)),
        history=(*table.history, *reached[1:]),
        rolls=table.rolls + sum(map(is_roll, moves)),
    )


def check_reseating(table: Table) -> None:
    """Raises IllegalMove unless players can come and go now."""
    record = table.record
    require(
        table.position.head_starts and not record.party, say("Nobody can join or leave this game.")
    )
    table.position.check_between_turns()
    require(
        len(record.earlier) < MOST_CHANGES,
        say("The players of one game can change {most} times.", most=MOST_CHANGES),
    )


def reseated(table: Table, change: Reseating) -> Table:
    """Changes the players.

    The rules begin a new record from the totals, and the old one becomes a leg of it.
    """
    check_reseating(table)
    record, place, newcomer = table.record, change.place, change.newcomer
    require(place < len(record.seats) + bool(newcomer), say("The game has moved on."))
    seats = [seat._replace(swaps=()) for seat in record.seats]
    seats[place : place + (not newcomer)] = [newcomer] if newcomer else []
    ended = Leg(record.seats, record.options, record.moves, place)
    record = record._replace(
        earlier=(*record.earlier, ended),
        seats=tuple(seats),
        options=table.options_after(change),
        moves=(),
        received=(),
        settled=table.settled,
    )
    try:
        history = Table.history_of(record)
    except BadRecord as error:
        raise IllegalMove(str(error)) from None
    pasts = (*table.pasts, table.history)
    return Table(
        record, history, table.rolls, Hand.untouched(history), pasts, (), table.corrections
    )


def rewound(table: Table, kept: int) -> Table:
    """Gives the table as it was after this many steps."""
    uncounted = tuple(entry for entry in table.record.uncounted if entry[0] < kept)
    for leg in table.legs:
        if kept <= len(leg.moves):
            break
        kept -= len(leg.moves) + 1
    everyone = PlayerColumns.of(table.record)
    seats = (
        seat.carried_back(everyone.seats[column], len(leg.moves))
        for seat, column in zip(leg.record.seats, everyone.columns[len(leg.pasts)], strict=True)
    )
    record = leg.record._replace(
        moves=leg.moves[:kept],
        uncounted=uncounted,
        seats=tuple(seat.cut(kept) for seat in seats),
        received=tuple(
            (start, min(end, kept)) for start, end in leg.record.received if start < kept
        ),
    )
    history, rolls = leg.history[: kept + 1], leg.rolls - sum(map(is_roll, leg.moves[kept:]))
    return Table(record, history, rolls, Hand.untouched(history), leg.pasts, (), table.corrections)


def steps_after(table: Table, kept: int) -> tuple[RedoStep, ...]:
    """Lists the steps that `rewound` takes off, with each entry as it was typed."""
    steps, legs, start = list[RedoStep](), table.legs, 0
    uncounted = dict(table.record.uncounted)
    for leg, following in zip(legs, [*legs[1:], None], strict=True):
        for move in range(max(kept - start, 0), len(leg.moves)):
            later, points = _redo_step(leg, move), uncounted.get(start + move)
            is_uncounted = points and later.step == NO_SCORE
            steps.append(later._replace(step=write("score", points)) if is_uncounted else later)
        start += len(leg.history)
        if following and start > kept:
            steps.append(RedoStep(_change_between(leg, following), leg.position.seat or 0, True))
    return tuple(steps)


def with_step(table: Table, later: RedoStep) -> Table:
    """Plays a step again, as the work of whoever made it, person or computer.

    An entry on a score pad that the rules now refuse scores nothing, and is kept as it was typed.
    """
    if not isinstance(later.step, str):
        return reseated(table, later.step)
    seats, place = table.record.seats, table.position.seat or 0
    seats = with_item(seats, place, seats[place].with_move_by(later.by_computer, len(table.moves)))
    record = table.record._replace(seats=seats)
    try:
        return with_moves(table._replace(record=record), [later.step])
    except IllegalMove:
        if not table.is_score_pad:
            raise
    record = record._replace(uncounted=(*record.uncounted, (table.length, points_in(later.step))))
    return with_moves(table._replace(record=record), [NO_SCORE])


def with_entries(table: Table, entries: Sequence[RedoStep]) -> Table:
    """Plays these, and then those that the game had not reached. It keeps what is left over."""
    waiting, played = (*entries, *table.record.unreached), 0
    with suppress(IllegalMove):
        while played < len(waiting) and waiting[played].fits(table.position):
            table, played = with_step(table, waiting[played]), played + 1
    return table.with_record(table.record._replace(unreached=waiting[played:]))


def points_in(entry: str) -> int:
    return int(entry.split()[1])


def _redo_step(leg: Table, move: int) -> RedoStep:
    seat, begins_a_turn = leg.history[move].seat or 0, leg.history[move].begins_a_turn
    return RedoStep(leg.moves[move], seat, begins_a_turn, leg.record.seats[seat].was_computer(move))


def _change_between(leg: Table, following: Table) -> Reseating:
    """Gives the change of players between two legs, in a form that can be played again.

    Someone who came back with the total that they had left with does so after any correction.
    """
    change = following.reseating
    if leg.left_with(change.newcomer).get("start") == change.total:
        change = change._replace(total=None)
    has_less = following.record.options.keys() < leg.options_after(change).keys()
    return change._replace(is_totals_only=has_less)

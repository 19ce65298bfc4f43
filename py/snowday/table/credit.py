"""Whose a result is, and whether it counts. Levels, dailies, bests and stats all ask here."""

from collections.abc import Callable

from snowday.core.words import say
from snowday.table import daily
from snowday.table.player_columns import PlayerColumns
from snowday.table.record import FullRecord
from snowday.table.seats import Seat
from snowday.table.table import Table


def is_owners_move(seat: Seat, move: int) -> bool:
    """Whether the seat's owner made this move, and not a stand-in."""
    if seat.own_computer:
        return seat.was_computer(move) and seat.computer in ("", seat.own_computer)
    return not seat.was_computer(move)


def counted_seats(table: Table) -> list[int]:
    """Lists the seats whose owner has a result.

    A computer must have made all of its seat's moves, and a person half.
    """
    record = table.record
    if record.is_guest or not table.position.over:
        return []
    return [
        place
        for place, seat in enumerate(record.seats)
        if _share(table, place, is_owners_move) >= (1 if seat.own_computer else 0.5)
        and not (seat.own_computer and seat.hinted)
    ]


def unaided_seats(table: Table) -> list[int]:
    """Lists the people whose every decision was their own, on dice that were new to them."""
    record = table.record
    if not table.has_coaching or table.pasts or record.is_repeat:
        return []
    seats = ((place, record.seats[place]) for place in counted_seats(table))
    return [place for place, seat in seats if not (seat.own_computer or help_in_words(seat))]


def left_early(table: Table) -> list[Seat]:
    """Lists those who left a game that has since ended. They have played it, and not won it."""
    if table.record.is_guest or not (table.pasts and table.position.over):
        return []
    return PlayerColumns.of(table.record).away


def had_hints(seat: Seat) -> bool:
    """Whether its owner saw a hint, or had a computer stand in."""
    return seat.hinted or bool(seat.computer) or any(seat.swaps[seat.is_taken_over :])


def help_in_words(seat: Seat) -> str:
    """Says why a result is not all its owner's work, if it is not."""
    if seat.had_helper:
        # Translators: said of a result: the app proposed the moves.
        return say("with a helper")
    if had_hints(seat):
        return say("with hints")
    # Translators: said of a result: a computer player began that game, and a person took over.
    return say("begun by a computer") if seat.is_taken_over and seat.was_computer(0) else ""


def has_won(table: Table, place: int) -> bool | None:
    """Whether this seat won. Gives None for someone who finished alone, with nobody to beat."""
    return place in table.position.winners if len(table.record.seats) > 1 else None


def may_set_a_best(record: FullRecord, place: int) -> bool:
    return is_ranked(record) and not (record.earlier or record.seats[place].own_computer)


def people_here(table: Table) -> set[int]:
    """Gives the seats of people who have a result, and made half of their moves on this device."""
    record = table.record

    def is_made_here(seat: Seat, move: int) -> bool:
        return is_owners_move(seat, move) and not record.was_received(move)

    return {
        place
        for place in counted_seats(table)
        if not record.seats[place].own_computer and _share(table, place, is_made_here) >= 0.5
    }


def is_played_here(record: FullRecord) -> bool:
    """Whether its latest move was made on this device."""
    return not record.is_guest and not record.was_received(len(record.moves) - 1)


def is_pad_from_a_link(table: Table) -> bool:
    """Whether it is a score pad with no entry made here. Such a version counts last."""
    return table.is_score_pad and table.record.is_joined and table.settled >= table.length


def is_ranked(record: FullRecord) -> bool:
    """Whether its result may be compared with others'. A second try knew the dice."""
    return not record.is_repeat


def may_draw(table: Table, place: int) -> bool:
    """Whether this seat's picture belongs to a person who plays on this device."""
    record = table.record
    if record.is_guest or record.seats[place].own_computer:
        return False
    if not record.received or table.position.seat == place:
        return True
    return _share(table, place, lambda seat, move: not record.was_received(move)) > 0


def level_won(table: Table) -> int:
    """Gives the level that a person won by playing on this device, or 0 for none."""
    record = table.record
    if not people_here(table).intersection(table.position.winners):
        return 0
    ladder = table.game.guide.ladder(len(record.seats))
    level = record.options.get(ladder.option, ladder.choices[0][0]) if ladder else 0
    return level if isinstance(level, int) else 0


def is_own_solo_result(table: Table) -> bool:
    """Whether it is a finished game for one, which a person played here with the app's dice."""
    seats = table.record.seats
    is_solo = len(seats) == 1 and not (seats[0].own_computer or table.has_real_dice or table.pasts)
    return is_solo and bool(counted_seats(table))


def counted_day(record: FullRecord) -> str:
    """Gives the date whose result this game is: a first try, or one in place of a deleted one."""
    return daily.own_calendar_date(record) if record.is_restart or not record.is_repeat else ""


def _share(table: Table, place: int, counts: Callable[[Seat, int], bool]) -> float:
    """Gives the share of a seat's moves that `counts` accepts.

    A seat that never had a turn goes by who would have played it.
    """
    everyone, legs = PlayerColumns.of(table.record), table.legs
    owner = table.record.seats[place].own_computer  # a person may have taken it over since
    stints = everyone.stints(everyone.columns[-1][place])
    seats = {leg: legs[leg].record.seats[seat]._replace(own_computer=owner) for leg, seat in stints}
    moves = [
        counts(seats[leg], move)
        for leg, seat in stints
        for move, position in enumerate(legs[leg].history[:-1])
        if position.seat == seat
    ] or [counts(table.record.seats[place], len(table.moves))]
    return sum(moves) / len(moves)

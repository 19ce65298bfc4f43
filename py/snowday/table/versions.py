"""Making one of two versions of a game, where one leads to the other."""

from itertools import groupby

from snowday.core.errors import require
from snowday.core.words import say
from snowday.draw import ink
from snowday.table.record import FullRecord, Span
from snowday.table.seats import Seat, Unknown


def merged(mine: FullRecord, theirs: FullRecord) -> FullRecord:
    """Merges two versions of a game.

    It keeps the moves of the one that has got further, and all that was chosen here.
    """
    require(mine.leads_to(theirs) or theirs.leads_to(mine), say("Those are two different games."))
    if _is_all_received(mine) and not _is_all_received(theirs):  # one's own is coming back
        mine = without_false_marks(mine, theirs)
    is_theirs = len(theirs.steps) > len(mine.steps)
    further, other = (theirs, mine) if is_theirs else (mine, theirs)
    moves, party = len(further.moves), mine.party or theirs.party
    if len(mine.earlier) != len(theirs.earlier):  # the other has yet to meet these players
        other = other._replace(seats=further.seats, moves=(), received=())
        mine, theirs = (other, further) if is_theirs else (further, other)
    seats = [_seat(*pair, is_theirs, moves) for pair in zip(mine.seats, theirs.seats, strict=True)]
    is_restyled = mine.is_guest and theirs.styled >= mine.styled and theirs.styled > 0
    if is_restyled:
        takes_colours = bool(party) or not theirs.is_guest
        seats = [_restyled(*pair, takes_colours) for pair in zip(seats, theirs.seats, strict=True)]
    elif party and not mine.is_guest:
        seats = [seats[0]._replace(greeting=mine.seats[0].greeting), *seats[1:]]
    if mine.is_guest and mine.styled != theirs.styled:
        older, newer = sorted([mine, theirs], key=lambda record: record.styled)
        seats = [*map(_without_an_emptied_greeting, seats, older.seats, newer.seats)]
    return further._replace(
        seats=tuple(seats),
        saved=max(mine.saved, theirs.saved) if party and mine.is_guest else further.saved,
        played=mine.played or further.played,
        styled=theirs.styled if is_restyled else mine.styled,
        party=party,
        is_late=mine.is_late or theirs.is_late,
        zone=theirs.zone if mine.zone is None else mine.zone,
        is_extra=mine.is_extra,
        is_restart=mine.is_restart or theirs.is_restart,
        is_posted=mine.is_posted or theirs.is_posted,
        is_joined=mine.is_joined and theirs.is_joined,
        is_guest=mine.is_guest and theirs.is_guest,
        received=_received_by_both(further, other),
        settled=further.settled if theirs.is_joined else min(mine.settled, theirs.settled),
        unknown=Unknown(other.unknown | further.unknown),
        unknown_in_app=Unknown(other.unknown_in_app | further.unknown_in_app),
    )


def without_false_marks(sent: FullRecord, own: FullRecord) -> FullRecord:
    """Stops a link's version from marking one's own game as helped, or as a second try."""
    if len(sent.steps) <= len(own.steps):  # it has no move that a hint could have helped
        seats = tuple(seat._replace(hinted=False, had_helper=False) for seat in sent.seats)
        sent = sent._replace(seats=seats)
    return sent._replace(is_repeat=own.is_repeat)


def _is_all_received(record: FullRecord) -> bool:
    return record.is_joined and all(map(record.was_received, range(len(record.moves))))


def _seat(mine: Seat, theirs: Seat, is_theirs: bool, moves: int) -> Seat:
    further, other = (theirs, mine) if is_theirs else (mine, theirs)
    # Each device keeps its own id for a person, unless the other has only now said who sits there.
    is_named_there = mine.is_unnamed and not theirs.is_unnamed and theirs.person != mine.person
    is_known_there = not mine.person and theirs.renamed >= mine.renamed
    owner = theirs if (is_named_there or is_known_there) and not theirs.own_computer else mine
    if further.own_computer and not owner.own_computer:
        further = further.handed_to("", moves)._replace(own_computer="", character=owner.character)
    if theirs.renamed_elsewhere and theirs.renamed > owner.renamed:
        owner = owner._replace(name=theirs.name, renamed=theirs.renamed, renamed_elsewhere=True)
    # A QR code may have carried the same ink, simplified.
    older, newer = sorted([theirs, mine], key=lambda seat: (seat.redrawn, ink.size(seat.ink)))
    return further._replace(
        ink=ink.combined(older.ink, newer.ink),
        redrawn=newer.redrawn,
        name=owner.name,
        person=owner.person,
        renamed=owner.renamed,
        renamed_elsewhere=owner.renamed_elsewhere,
        colourway=mine.colourway or theirs.colourway,
        greeting=mine.greeting or theirs.greeting,
        hinted=mine.hinted or theirs.hinted,
        has_helper=mine.has_helper,
        had_helper=mine.had_helper or theirs.had_helper,
        unknown=Unknown(other.unknown | further.unknown),
    )


def _restyled(here: Seat, theirs: Seat, takes_colours: bool) -> Seat:
    """Restyles a guest's seat from their version.

    Their picture is theirs to sign. It is theirs to colour too on a wall, or if it was made here.
    """
    return here._replace(
        colourway=(takes_colours and theirs.colourway) or here.colourway,
        greeting=theirs.greeting or here.greeting,
    )


def _without_an_emptied_greeting(seat: Seat, older: Seat, newer: Seat) -> Seat:
    """Drops a greeting that its sender has since emptied.

    A link that leaves the greeting out only to be short has left out the person's id first.
    """
    is_emptied = not newer.greeting and newer.person and newer.person == older.person
    return seat._replace(greeting="") if is_emptied else seat


def _received_by_both(further: FullRecord, other: FullRecord) -> tuple[Span, ...]:
    """Gives the moves that came from elsewhere. One that either knows as its own was made here."""

    def numbers(record: FullRecord) -> set[int]:
        return {move for span in record.received for move in range(*span)}

    received = numbers(further) - (set(range(len(other.moves))) - numbers(other))
    runs = groupby(range(len(further.moves)), received.__contains__)
    return tuple(((moves := list(run))[0], moves[-1] + 1) for is_in, run in runs if is_in)

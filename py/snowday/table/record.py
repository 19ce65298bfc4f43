"""A record with all of the app's data. docs/record.md tells how each field is stored."""

import os
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from snowday.core.position import Position
from snowday.table.seats import NO_UNKNOWN, Seat, Unknown

Option = bool | int | str | list[int]
#: The moves from the first number up to the second.
Span = tuple[int, int]
MOST_CHANGES = 50  # of the players, in one game


class Reseating(NamedTuple):
    """Someone sits down at this place with a total, or with no newcomer gets up from it."""

    place: int
    newcomer: Seat | None = None
    total: int | None = 0  # None stands for the total that they left with
    is_totals_only: bool = False  # the second release carried nothing else on


class RedoStep(NamedTuple):
    """A step that has been undone, and where it belongs."""

    step: str | Reseating
    seat: int
    begins_a_turn: bool
    by_computer: bool = False

    def fits(self, position: Position) -> bool:
        return (position.seat, position.begins_a_turn) == (self.seat, self.begins_a_turn)


class Leg(NamedTuple):
    """A part of a game, up to a change of players."""

    seats: tuple[Seat, ...]
    options: Mapping[str, Option]
    moves: tuple[str, ...]
    place: int  # where someone then sat down or got up


class FullRecord(NamedTuple):
    """A record with the app's data. Its seats, options and moves are those of the last leg."""

    id: str
    game: str
    seats: tuple[Seat, ...]
    options: Mapping[str, Option]
    seed: str | None  # None with real dice
    line_up: str  # stands for the names that it began with, which may since have been mended
    moves: tuple[str, ...] = ()
    earlier: tuple[Leg, ...] = ()
    #: Entries on a score pad that stand in the moves as 0, since a correction: (step, points).
    uncounted: tuple[tuple[int, int], ...] = ()
    #: Entries on a score pad that the game no longer reaches, since a correction.
    unreached: tuple[RedoStep, ...] = ()
    saved: float = 0  # when its moves last changed
    played: float = 0  # when it was played to its end, if it has been saved since
    paused: float = 0  # when an unfinished pad had its last turn, if it has been corrected since
    styled: float = 0  # when a finished game for one last had its colours or greeting changed
    is_posted: bool = False  # it is being played by link
    is_repeat: bool = False  # its dice had been seen before
    party: str = ""  # the name of the one that it belongs to
    is_house_rules: bool = False  # it was sent only to offer its options
    # The next eight are true of this device alone, and are never sent.
    is_late: bool = False  # it is a calendar game, and was begun after that day
    zone: int | None = None  # or on that day, this many minutes east of UTC
    is_extra: bool = False  # it has a day's dice, and that day was someone else's already
    is_restart: bool = False  # it repeats a day's dice, but no earlier try holds that day
    is_joined: bool = False  # it was begun elsewhere
    is_guest: bool = False  # it arrived finished
    received: tuple[Span, ...] = ()  # the moves that were made elsewhere
    settled: int = 0  # the steps that came from elsewhere, as of the last change of players
    unknown: Unknown = NO_UNKNOWN
    unknown_in_app: Unknown = NO_UNKNOWN

    @property
    def steps(self) -> tuple[str, ...]:
        """Gives the moves of every leg, with a mark for each change of players."""
        steps = list[str]()
        next_options = [*(leg.options for leg in self.earlier), self.options][1:]
        for leg, options in zip(self.earlier, next_options, strict=True):
            steps += *leg.moves, f"{leg.place} {options.get('start')}"
        return (*steps, *self.moves) if steps else self.moves

    @property
    def seats_of_all_legs(self) -> list[Seat]:
        return [*self.seats, *(seat for leg in self.earlier for seat in leg.seats)]

    @property
    def move_count(self) -> int:
        return len(self.moves) + sum(len(leg.moves) for leg in self.earlier)

    def at(self, leg: int) -> "FullRecord":
        """Gives the record as it stood at the end of that leg."""
        if leg == len(self.earlier):
            return self
        seats, options, moves, _ = self.earlier[leg]
        earlier = self.earlier[:leg]
        return self._replace(
            seats=seats, options=options, moves=moves, earlier=earlier, received=()
        )

    def with_each_seat(self, change: Callable[[Seat], Seat]) -> "FullRecord":
        """Applies the change to the seats of every leg."""
        earlier = (leg._replace(seats=tuple(map(change, leg.seats))) for leg in self.earlier)
        return self._replace(seats=tuple(map(change, self.seats)), earlier=tuple(earlier))

    def as_sent(self) -> "FullRecord":
        """Leaves out all that is true of one device alone."""
        record = self.with_each_seat(
            lambda seat: seat._replace(renamed_elsewhere=False, has_helper=False)
        )
        return record._replace(
            is_late=False,
            zone=None,
            is_extra=False,
            is_restart=False,
            is_joined=False,
            is_guest=False,
            received=(),
            settled=0,
        )

    def was_received(self, move: int) -> bool:
        return any(start <= move < end for start, end in self.received)

    def is_version_of(self, other: "FullRecord") -> bool:
        """Whether it is the same game, however far each has got."""
        mine, theirs = (
            (first.id, first.game, first.line_up, len(first.seats), first.options, first.seed)
            for first in (self.at(0), other.at(0))
        )
        return mine == theirs

    def leads_to(self, other: "FullRecord") -> bool:
        return self.is_version_of(other) and self.steps == other.steps[: len(self.steps)]


def carried_on(
    options: Mapping[str, Option], end: Position, change: Reseating, brought: Mapping[str, int]
) -> dict[str, Option]:
    """Gives the options that begin the next leg. `brought` is what a newcomer had on leaving.

    Whoever was to play still is, unless they leave.
    """
    place, turn = change.place, end.seat or 0
    seats = [end.carried(seat) for seat in range(len(end.scores))]
    blank = {name: type(value)() for name, value in seats[0].items()}
    if change.newcomer:
        total = {} if change.total is None else {"start": change.total}
        seats.insert(place, {**blank, **brought, **total})
        first = turn + (place <= turn)
    else:
        del seats[place]
        first = (turn - (place < turn)) % (len(seats) or 1)
    lists = {name: [seat[name] for seat in seats] for name in blank}
    more = {name: row for name, row in lists.items() if any(row) and not change.is_totals_only}
    return {**rules_in(options, end), **more, "start": lists["start"], "first": first}


def rules_in(options: Mapping[str, Option], position: Position) -> dict[str, Option]:
    """Leaves out the options that say where each player stands."""
    standing = {"first", *position.carried(0)}
    return {name: value for name, value in options.items() if name not in standing}


def line_up_of(names: Sequence[str]) -> str:
    return digest("\n".join(names))[:8]


def fresh_token() -> str:
    return os.urandom(6).hex()  # a link holds three, and has to be short


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:24]

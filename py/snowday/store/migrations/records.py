"""Fills in what the records of earlier releases left unsaid."""

from collections.abc import Sequence

from snowday.draw.players import COMPUTERS
from snowday.table.record import Leg
from snowday.table.seats import Seat, computer_seat

SKILLS_BY_CHARACTER = {computer.character: skill for skill, computer in COMPUTERS.items()}


def with_owners(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The first release told a computer's own seat by its character, and let two look alike."""
    owned: list[Seat] = []
    for place, seat in enumerate(seats):
        if not seat.own_computer and (skill := SKILLS_BY_CHARACTER.get(seat.character)):
            seat = seat._replace(own_computer=skill)
            if any(other.character == seat.character for other in owned):
                helper = computer_seat(skill, [*owned, *seats[place:]], seat.colour)
                seat = seat._replace(name=helper.name, character=helper.character)
        owned.append(seat)
    return tuple(owned)


def settled_in(earlier: Sequence[Leg], is_shared: bool) -> int:
    """The second release did not note who had changed the players, so it may have been anyone."""
    return sum(len(leg.moves) + 1 for leg in earlier) if is_shared else 0

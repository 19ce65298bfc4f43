"""Telling players apart who have typed no name, and so are all the same red Penguin."""

from collections.abc import Sequence
from itertools import product

from snowday.core.words import figure
from snowday.draw.players import CHARACTERS, COLOURS, Player
from snowday.store.store import Store
from snowday.table.record import fresh_token
from snowday.table.seats import Seat


def give_a_newcomer_a_look(store: Store, others: Sequence[Seat]) -> None:
    """Dresses the first chair at random, and unlike the others, if nobody has played here yet."""
    chair = store.roster.chairs[0]
    is_untouched = not chair.name and (chair.character, chair.colour) == (CHARACTERS[0], COLOURS[0])
    if store.people.value or not is_untouched:
        return
    characters = [c for c in CHARACTERS if all(c != seat.character for seat in others)]
    colours = [c for c in COLOURS if all(c != seat.colour for seat in others)]
    looks = list(product(characters or CHARACTERS, colours or COLOURS))
    character, colour = looks[int(fresh_token(), 16) % len(looks)]
    store.roster.wear(0, "character", character)
    store.roster.wear(0, "colour", colour)


def told_apart(seats: Sequence[Seat]) -> list[Player]:
    """Gives the players to show. A second Penguin gets a number, and another colour."""
    players: list[Player] = []
    for place, seat in enumerate(seats):
        player = seat.player
        namesakes = [players[n] for n in range(place) if seats[n].name == seat.name]
        if seat.is_unnamed and namesakes:
            worn = {other.colour for other in namesakes}
            colour = next((c for c in (seat.colour, *COLOURS) if c not in worn), seat.colour)
            number = figure(len(namesakes) + 1)
            player = player._replace(name=f"{player.name} {number}", colour=colour)
        players.append(player)
    return players

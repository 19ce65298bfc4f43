"""The family's chairs at set-up, and the seats that they give a new game."""

from collections.abc import Callable, Sequence
from typing import Literal

from snowday.core.position import with_item
from snowday.core.record import LONGEST_NAME
from snowday.store.people import People, folded, namesakes
from snowday.store.preferences import Preferences
from snowday.store.stored_value import StoredValue
from snowday.table.record import fresh_token
from snowday.table.seats import Seat, computer_seat

Chairs = tuple[Seat, ...]

#: In place of an id: who sits in this chair is to be found by its name.
_TYPED = "?"


class Roster:
    """The chairs at set-up.

    A chair's name may be blank, and it keeps its person while a computer sits in it.
    """

    def __init__(self, preferences: StoredValue[Preferences], people: People) -> None:
        self._preferences, self._people = preferences, people

    @property
    def chairs(self) -> Chairs:
        """Gives the chairs, with any names that have been mended."""
        stored = self._preferences.value.roster
        people = self._people.recognise([_named(chair) for chair in stored])
        return tuple(map(_mended, stored, people))

    @property
    def playing(self) -> int:
        return self._preferences.value.playing

    def seats(self, chairs: Sequence[Seat], besides: Sequence[Seat] = ()) -> list[Seat]:
        """Makes a seat for each chair, with an owner who is none of those `besides`."""
        people, seats = self._people, list(besides)
        claimed = {people.id_of(chair.person) for chair in chairs if not chair.computer}
        for chair in chairs:
            if chair.computer:
                seats.append(computer_seat(chair.computer, seats, chair.colour, chair.character))
                continue
            name, id = _named(chair).name, people.id_of(chair.person)
            seated = {people.id_of(seat.person) for seat in seats}
            if not people.knows(id) or id in seated:
                taken = claimed | seated
                free = (other for other in namesakes(people.value, name) if other not in taken)
                id = next(free, None) or fresh_token()
            has_helper = people.value.get(id, chair).has_helper
            seats.append(Seat(name, chair.character, chair.colour, id, has_helper=has_helper))
        return seats[len(besides) :]

    def first_person(self) -> Seat:
        """Gives the seat of whoever plays a game for one that needs no set-up."""
        chair = next((chair for chair in self.chairs if not chair.computer), self.chairs[0])
        return self.seats([chair._replace(computer="")])[0]

    def remember(self, seats: Sequence[Seat], now: float) -> None:
        """Remembers who sat in each chair, and how they spelt their name.

        That keeps two people of one name apart.
        """
        chairs = list(self.chairs)
        for place, seat in enumerate(seats):
            if seat.person:
                chairs[place] = chairs[place]._replace(person=seat.person, has_helper=False)
                if (typed := chairs[place].name.strip()) not in ("", seat.name):
                    self._people.rename(seat, typed, now)
        self._preferences.edit(lambda stored: stored._replace(roster=tuple(chairs)))

    def pin(self, who: Seat) -> None:
        """Gives this person's id to a chair that has only their name. Call it before renaming."""
        chairs = [chair._replace(computer="") for chair in self.chairs]
        for place, (chair, seat) in enumerate(zip(chairs, self.seats(chairs), strict=True)):
            if chair.person == _TYPED and seat.person == self._people.id_of(who.person):
                self._edit_chair(place, lambda chair: chair._replace(person=who.person))

    def add(self, computer: str) -> None:
        self.seat_computer(place := self.playing, computer)
        self._preferences.edit(lambda now: now._replace(playing=place + 1))

    def remove(self, place: int) -> None:
        """Takes a player out. Their chair becomes the next to be added."""
        chairs, playing = list(self.chairs), self.playing - 1
        chairs.insert(playing, chairs.pop(place))
        self._preferences.edit(lambda now: now._replace(roster=tuple(chairs), playing=playing))

    def seat_computer(self, place: int, computer: str) -> None:
        self._edit_chair(place, lambda chair: chair._replace(computer=computer))

    def set_helper(self, place: int, seat: Seat, is_wanted: bool) -> None:
        """Turns a person's helper on or off.

        The chair keeps the wish too, for someone whose name is still to be typed.
        """
        self._edit_chair(place, lambda chair: chair._replace(has_helper=is_wanted))
        if self._people.knows(seat.person):
            self._people.set_helper(seat, is_wanted)

    def type_name(self, place: int, name: str) -> None:
        """Seats someone else in a chair, by name. To mend a name, use `People.rename`."""
        self._edit_chair(place, lambda chair: chair._replace(name=name, person=_TYPED))

    def wear(self, place: int, part: Literal["character", "colour"], value: str) -> None:
        worn = self.chairs[place].character
        chairs = _wearing(self.chairs, place, part, value)
        self._preferences.edit(
            lambda now: _with_starts_swapped(now, worn, chairs[place].character)._replace(
                roster=chairs
            )
        )

    def fill_from(self, backup: Preferences) -> None:
        """Fills the blank chairs with a backup's other names. Everyone named here stays."""
        chairs, playing = self.chairs, self.playing
        if not any(chair.name or chair.computer for chair in chairs):
            chairs, playing = backup.roster, max(playing, backup.playing)
        here = [folded(chair.name) for chair in chairs]
        ids = {self._people.id_of(chair.person) for chair in chairs if chair.name} - {"", _TYPED}
        blanks = [n for n, chair in enumerate(chairs) if not (chair.name or chair.computer)]
        for chair in backup.roster:
            if (name := folded(chair.name)) in here:
                here.remove(name)
            elif name and blanks and self._people.id_of(chair.person) not in ids:
                chairs = _sitting_down(chairs, blanks.pop(0), chair)
        self._preferences.edit(lambda now: now._replace(roster=chairs, playing=playing))

    def _edit_chair(self, place: int, edit: Callable[[Seat], Seat]) -> None:
        chair = edit(self.chairs[place])
        self._preferences.edit(lambda now: now._replace(roster=with_item(now.roster, place, chair)))


def head_start_of(character: str) -> str:
    """Gives the name under which a character's head start stands among a game's options."""
    return f"start {character}"


def _with_starts_swapped(preferences: Preferences, *characters: str) -> Preferences:
    one, other = map(head_start_of, characters)
    swapped = {one: other, other: one}
    options = {
        game: {swapped.get(name, name): value for name, value in chosen.items()}
        for game, chosen in preferences.options.items()
    }
    return preferences._replace(options=options)


def _named(chair: Seat) -> Seat:
    return chair._replace(name=chair.name.strip()[:LONGEST_NAME] or chair.usual_name)


def _mended(chair: Seat, person: Seat) -> Seat:
    name = _named(chair).name
    is_respelt = person.name != name and (person.renamed or chair.person)
    if is_respelt or folded(person.name) != folded(name):
        return chair._replace(name=person.name, person=person.person)
    return chair


def _wearing(
    chairs: Chairs, place: int, part: Literal["character", "colour"], value: str
) -> Chairs:
    """Gives a chair a character or a colour.

    Whoever had it gets the old one in exchange, so that no two look alike.
    """

    def dressed(chair: Seat, worn: str) -> Seat:
        if part == "colour":
            return chair._replace(colour=worn)
        # Someone with no name goes by their character's, and so is now someone else.
        return chair._replace(character=worn, person=chair.person if chair.name else _TYPED)

    old = getattr(chairs[place], part)
    swapped = tuple(dressed(c, old) if getattr(c, part) == value else c for c in chairs)
    return with_item(swapped, place, dressed(chairs[place], value))


def _sitting_down(chairs: Chairs, place: int, newcomer: Seat) -> Chairs:
    """Seats a newcomer, who keeps their look where nobody named here has it."""
    named = [chair for chair in chairs if chair.name]
    if all(chair.character != newcomer.character for chair in named):
        chairs = _wearing(chairs, place, "character", newcomer.character)
    if all(chair.colour != newcomer.colour for chair in named):
        chairs = _wearing(chairs, place, "colour", newcomer.colour)
    return with_item(
        chairs, place, chairs[place]._replace(name=newcomer.name, person=newcomer.person)
    )

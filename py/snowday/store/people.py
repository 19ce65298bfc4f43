"""Everyone who has played here. A seat holds a person's id, so a name is mended in one place."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from snowday.core.record import LONGEST_NAME, Json
from snowday.store.fields import Fields, without_blanks
from snowday.store.storage import PEOPLE, Storage
from snowday.store.stored_value import StoredValue
from snowday.table.record import FullRecord, digest, fresh_token
from snowday.table.seats import BY_NAME, NO_UNKNOWN, Seat, Unknown

_LONGEST_CHAIN = 50  # of merges


class Person(NamedTuple):
    name: str = ""
    renamed: float = 0
    same_as: str = ""  # this id only points at another
    is_stranger: bool = False  # came by link under a character's name, which says nothing of them
    outfits: Mapping[str, str] = {}  # last picked, by game
    has_helper: bool = False
    unknown: Unknown = NO_UNKNOWN


#: The people by id. The mapping is replaced, and never changed.
Everyone = Mapping[str, Person]


class People(StoredValue[Everyone]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, PEOPLE, read, write)

    def id_of(self, id: str) -> str:
        """Gives the id that this one stands for, after any merges."""
        return _followed(self.value, id)

    def knows(self, id: str) -> bool:
        return self.id_of(id) in self.value

    def recognise(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Gives each seat its person's name and setting. An old seat with no id goes by name."""
        namesakes = Counter[str]()

        def recognised(seat: Seat) -> Seat:
            name = folded(seat.name)
            namesakes[name] += 1
            id = seat.person or _name_id(name, namesakes[name])
            if id.startswith(BY_NAME) and id in self.value:
                id = self.value[id].same_as or id
            person = self.value.get(self.id_of(id)) or _person_in(seat)
            seat = seat._replace(has_helper=person.has_helper)
            is_newer = seat.renamed_elsewhere and seat.renamed > person.renamed
            if is_newer and seat.name != person.name:
                return seat._replace(person=id)
            return seat._replace(
                person=id, name=person.name, renamed=person.renamed, renamed_elsewhere=False
            )

        return tuple(seat if seat.own_computer else recognised(seat) for seat in seats)

    def named(self, record: FullRecord) -> FullRecord:
        """Gives the record with its people's present names.

        A guest's game is of people from elsewhere, who are known by id or not at all.
        """
        seats = self.recognise(record.seats)
        if record.is_guest:
            pairs = zip(record.seats, seats, strict=True)
            seats = tuple(new if old.person else old for old, new in pairs)
        elif record.earlier:
            earlier = (leg._replace(seats=self.recognise(leg.seats)) for leg in record.earlier)
            record = record._replace(earlier=tuple(earlier))
        return record._replace(seats=seats)

    def enrolled(self, record: FullRecord) -> FullRecord:
        """Notes the new people in a game that is about to be stored, and gives it their ids."""
        seats = record.seats_of_all_legs
        if record.is_guest or all(seat.own_computer or seat.person in self.value for seat in seats):
            return record
        enrol = partial(self._enrol, are_from_elsewhere=record.is_joined)
        return record._replace(
            seats=enrol(record.seats),
            earlier=tuple(leg._replace(seats=enrol(leg.seats)) for leg in record.earlier),
        )

    def _enrol(self, seats: Sequence[Seat], are_from_elsewhere: bool = False) -> tuple[Seat, ...]:
        """Notes whoever is new. A new id joins someone of the same name, if there is one."""
        seats = self.recognise(seats)
        for seat in seats:
            if seat.own_computer or self.knows(seat.person):
                continue
            is_stranger = are_from_elsewhere and seat.name == seat.usual_name
            person = _person_in(seat)._replace(is_stranger=is_stranger)
            if seat.person.startswith(BY_NAME):  # such an id would mean another person elsewhere
                id = fresh_token()
                self._add({id: person._replace(is_stranger=False), seat.person: Person(same_as=id)})
            else:
                seated = {self.id_of(other.person) for other in seats}
                self._add(_entries_for(self.value, seat.person, person, seated))
        return self.recognise(seats)

    def from_a_link(self, record: FullRecord) -> FullRecord:
        """Marks the names that were changed elsewhere, which show in this game and no other.

        A character's name stands for whoever sat there, so it ties no other game to this one.
        """

        def marked(seat: Seat) -> Seat:
            here = self.value.get(self.id_of(seat.person), Person())
            return seat._replace(renamed_elsewhere=seat.renamed > here.renamed)

        def arrived(place: int, seat: Seat) -> Seat:
            here = self.value.get(self.id_of(seat.person))
            is_newly_named = here and here.name == seat.usual_name and seat.renamed > here.renamed
            if is_newly_named or (seat.is_unnamed and not seat.person):
                return seat._replace(person=digest(f"{record.id} {place} {seat.name}"))
            return seat

        seats = tuple(arrived(*numbered) for numbered in enumerate(record.seats))
        return record._replace(seats=seats).with_each_seat(marked)

    def rename(self, seat: Seat, name: str, now: float) -> None:
        id = self._id_for(seat)
        now = seat.time_of_rename(now)
        renamed = self.value[id]._replace(name=name, renamed=now, is_stranger=False)
        self.edit(lambda everyone: {**everyone, id: renamed})

    def set_helper(self, seat: Seat, is_wanted: bool) -> None:
        id = self._id_for(seat)
        person = self.value[id]._replace(has_helper=is_wanted)
        self.edit(lambda everyone: {**everyone, id: person})

    def outfit(self, seat: Seat, game: str) -> str:
        return self.value.get(self.id_of(seat.person), Person()).outfits.get(game, "")

    def dress(self, seat: Seat, game: str, outfit: str) -> None:
        """Remembers a person's outfit for their next games.

        A computer or a guest is nobody here, and is not remembered.
        """
        if person := self.value.get(id := self.id_of(seat.person)):
            dressed = person._replace(outfits={**person.outfits, game: outfit})
            self.edit(lambda everyone: {**everyone, id: dressed})

    def merge(self, seat: Seat, into: Seat) -> str:
        """Makes two people one, and gives the id with which to `separate` them again."""
        id, other = self._id_for(seat), self._id_for(into)
        if id != other:
            self._point(id, other)
        return id

    def merged_into(self, id: str) -> dict[str, str]:
        """Gives the names of those who have been made one with this person, by id."""
        return {
            other: person.name
            for other, person in self.value.items()
            if person.name and person.same_as and self.id_of(other) == self.id_of(id)
        }

    def separate(self, id: str) -> None:
        self._point(id, "")

    def take_in(self, backup: Everyone) -> None:
        """Adds a backup's people to those here. Someone of the same name is the same person."""
        self.edit(lambda everyone: _joined(everyone, backup))

    def _id_for(self, seat: Seat) -> str:
        return self.id_of(self._enrol([seat])[0].person)

    def _add(self, entries: Everyone) -> None:
        self.edit(lambda everyone: {**everyone, **entries, **everyone})

    def _point(self, id: str, other: str) -> None:
        pointing = self.value[id]._replace(same_as=other)
        self.edit(lambda everyone: {**everyone, id: pointing})


def folded(name: str) -> str:
    return " ".join(name.casefold().split())


def namesake_in(seats: Sequence[Seat], name: str) -> Seat | None:
    """Finds the first with this name, as it is stored or as it is shown."""
    alike = (seat for seat in seats if folded(name) in map(folded, (seat.name, seat.player.name)))
    return next(alike, None)


def namesakes(everyone: Everyone, name: str) -> list[str]:
    name = folded(name)
    return [
        id
        for id, person in everyone.items()
        if not (person.same_as or person.is_stranger) and folded(person.name) == name
    ]


def read(fields: Fields) -> Everyone:
    def person(stored: Fields) -> Person:
        outfits = stored.inner("outfits")
        return Person(
            stored.text("name")[:LONGEST_NAME],
            stored.number("renamed"),
            stored.text("same_as"),
            stored.flag("stranger"),
            {game: outfits.text(game) for game in outfits},
            stored.flag("helper"),
            stored.rest,
        )

    everyone = {id: person(fields.inner(id)) for id in fields}
    # Whatever leads nowhere, or round in a circle, stands for itself if it has a name.
    sound = {id for id in everyone if _is_someone(everyone.get(_followed(everyone, id)))}
    return {
        id: person if id in sound else person._replace(same_as="")
        for id, person in everyone.items()
        if id in sound or person.name
    }


def write(everyone: Everyone) -> Json:
    return {
        id: person.unknown
        | without_blanks(
            name=person.name,
            renamed=person.renamed,
            same_as=person.same_as,
            stranger=person.is_stranger,
            outfits=person.outfits,
            helper=person.has_helper,
        )
        for id, person in everyone.items()
    }


def _person_in(seat: Seat) -> Person:
    return Person(seat.name, seat.renamed, has_helper=seat.has_helper)


def _entries_for(everyone: Everyone, id: str, person: Person, taken: Collection[str]) -> Everyone:
    """Gives the entries for a new id.

    They are a pointer to a namesake, or a person who takes on that name's old games.
    """
    if person.is_stranger:
        return {id: person}
    alike = namesakes(everyone, person.name)
    if same := next((other for other in alike if other not in taken), None):
        return {id: person._replace(same_as=same)}
    return {id: person, _name_id(folded(person.name), len(alike) + 1): Person(same_as=id)}


def _joined(everyone: Everyone, backup: Everyone) -> Everyone:
    joined = {**everyone, **backup, **everyone}
    people = {id: person for id, person in backup.items() if not person.same_as}
    taken, free = {_followed(everyone, id) for id in people}, defaultdict[str, deque[str]](deque)
    for id, person in everyone.items():
        if not (person.same_as or person.is_stranger or id in taken):
            free[folded(person.name)].append(id)
    for id, person in people.items():
        if id not in everyone and not person.is_stranger and (alike := free[folded(person.name)]):
            joined[id] = person._replace(same_as=alike.popleft())
        here = joined[same := _followed(joined, id)]
        if person.renamed > here.renamed and person.name != here.name:
            joined[same] = here._replace(
                name=person.name, renamed=person.renamed, is_stranger=False
            )
    return joined


def _name_id(name: str, number: int) -> str:
    """Makes the id for the first, second... seat of that name in any game that has no ids."""
    return f"{BY_NAME}{number}:{name}"


def _is_someone(person: Person | None) -> bool:
    return bool(person and person.name and not person.same_as)


def _followed(everyone: Everyone, id: str) -> str:
    for _ in range(_LONGEST_CHAIN):
        if not (id in everyone and everyone[id].same_as):
            break
        id = everyone[id].same_as
    return id

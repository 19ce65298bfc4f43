"""Choosing who sits down at a game that has begun: one of the family, or someone new."""

from collections.abc import Sequence

from snowday.app.context import Context
from snowday.app.parts.names import is_too_long, name_field, too_long
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import switch
from snowday.draw.markup import Child, h
from snowday.draw.players import COLOURS, face_of, name_of
from snowday.store.people import folded, namesake_in
from snowday.table.seats import Seat, free_character, shown


class TypeName(Action):
    text: str = ""


class Pick(Action):
    """Picks one of the family who is not at the table."""

    place: int


NewcomerAction = TypeName | Pick
do = Actions(NewcomerAction)


class NewcomerForm:
    def __init__(self, context: Context, seats: Sequence[Seat], away: Sequence[Seat] = ()) -> None:
        """Offers those who are `away`, having left this game, and then the rest of the family."""
        self._context, self._seats = context, seats
        # Whoever has left may be back in another seat, as by taking over a computer's.
        id_of = context.store.people.id_of
        here = {id_of(seat.person) for seat in seats if seat.person}
        gone = (seat for seat in away if not (seat.own_computer or id_of(seat.person) in here))
        self._away = away = [seat.afresh() for seat in gone]
        taken = {folded(seat.name) for seat in (*seats, *away)}
        chairs = [chair._replace(computer="") for chair in context.store.roster.chairs]
        self._family = [
            *away,
            *(c for c in chairs if c.name.strip() and folded(c.name) not in taken),
        ]
        colour = min(COLOURS, key=lambda colour: self._who_wears(colour, "colour"))
        self._stranger = self.chair = Seat("", free_character(seats, self._family), colour)
        self._name = ""

    def update(self, action: NewcomerAction) -> None:
        match action:
            case TypeName(text):
                stranger = self._stranger._replace(name=text)
                self._name, self.chair = text, namesake_in(self._family, text) or stranger
            case Pick(place):
                self.chair = self._family[place]
                self._name = self.chair.player.name

    def mistake(self) -> str:
        return too_long(self.chair.name) if is_too_long(self.chair.name) else ""

    def seat(self) -> Seat:
        """Gives the newcomer's seat, with a look that nobody at the table has."""
        chair = self.chair
        if self._who_wears(chair.character, "character")[0]:
            chair = chair._replace(character=self._stranger.character)
        if self._who_wears(chair.colour, "colour")[0]:
            chair = chair._replace(colour=self._stranger.colour)
        if self.chair in self._away:
            return chair
        return self._context.store.roster.seats([chair], besides=self._seats)[0]

    def namesake(self) -> Seat | None:
        """Finds someone at the table who has the newcomer's name already."""
        return None if self.chair in self._away else namesake_in(self._seats, self.chair.name)

    def render(self) -> Child:
        chair = self.chair
        family = [
            switch(do(Pick(n)), other is chair, face_of(other.player), name_of(other.player))
            for n, other in enumerate(self._family)
        ]
        return (
            bool(family)
            and h("div.wardrobe.family", family, role="group", aria_label=say("Family")),
            name_field(do(TypeName()), say("Name (optional)"), self._name, shown(chair.usual_name)),
        )

    def _who_wears(self, value: str, part: str) -> tuple[bool, bool]:
        """Says whether this character or colour is worn at the table, and by other family."""
        seated, others = (
            [getattr(s, part) for s in group] for group in (self._seats, self._family)
        )
        return value in seated, value in others

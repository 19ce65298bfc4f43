"""Handing seats to the computer and back, in mid-game."""

from snowday.app.context import Context
from snowday.app.dialogs.dialog import CLOSE, Dialog, Next, dialog
from snowday.app.dialogs.mending import Mending
from snowday.app.parts.names import is_too_long, name_field, too_long
from snowday.app.parts.skills import who_plays
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import face_of, name_of
from snowday.draw.words import rich
from snowday.store.people import folded
from snowday.store.save import Save
from snowday.table.changes import HandOver, TakeOver
from snowday.table.seats import Seat, free_character, shown


class Give(Action):
    """A seat, to a computer of this skill or else to a person."""

    seat: int
    computer: str = ""


class Mend(Action):
    seat: int


class TypeName(Action):
    text: str = ""


class Pick(Action):
    """One of the family who is not at the table."""

    place: int


class SitDown(Action):
    pass


SeatingAction = Give | Mend
TakingAction = TypeName | Pick | SitDown
do, taking = Actions(SeatingAction), Actions(TakingAction)


class Seating(Dialog[SeatingAction]):
    actions = do

    def __init__(self, context: Context, save: Save) -> None:
        self._context, self._save = context, save

    def update(self, action: SeatingAction) -> Next:
        seats = self._save.table.record.seats
        match action:
            case Give(seat, "") if seats[seat].own_computer:
                return TakingOver(self._context, self._save, seat)
            case Give(seat, computer):
                self._save.change(HandOver(seat, computer))
                return None
            case Mend(seat):
                return Mending(self._context, seats[seat], back=self)

    def render(self) -> Markup:
        seats = [self._seat(*numbered) for numbered in enumerate(self._save.table.record.seats)]
        return dialog(
            say("Who plays each seat?"), seats, buttons=button("pill.main", CLOSE, say("Done"))
        )

    def _seat(self, place: int, seat: Seat) -> Child:
        label = say("Mend the name of {name}", name=seat.player.name)
        mend = not seat.own_computer and button(
            "bare", do(Mend(place)), icon("pencil"), aria_label=label
        )
        return (
            h("div.seated", face_of(seat.player), h("h3", name_of(seat.player)), mend),
            (self._save.table.game.has("bot") or seat.computer)
            and who_plays(place, seat.computer, lambda skill: do(Give(place, skill))),
        )


class TakingOver(Dialog[TakingAction]):
    """A computer's own seat needs a person to belong to."""

    actions = taking

    def __init__(self, context: Context, save: Save, seat: int) -> None:
        self._context, self._save, self._seat = context, save, seat
        seats = save.table.record.seats
        seated = {folded(other.name) for other in seats}
        chairs = [chair._replace(computer="") for chair in context.store.roster.chairs]
        self._family = [c for c in chairs if c.name.strip() and folded(c.name) not in seated]
        self._newcomer = Seat("", free_character(seats, self._family), seats[seat].colour)
        self._chair = self._newcomer

    def update(self, action: TakingAction) -> Next:
        match action:
            case TypeName(text):
                self._chair = self._newcomer._replace(name=text)
            case Pick(place):
                self._chair = self._family[place]
            case SitDown() if is_too_long(self._chair.name):
                self._context.warn(too_long(self._chair.name))
            case SitDown():
                self._sit_down()
                return Seating(self._context, self._save)
        return None

    def render(self) -> Markup:
        computer, chair = self._save.table.players[self._seat], self._chair
        family = [
            switch(taking(Pick(n)), other is chair, face_of(other.player), name_of(other.player))
            for n, other in enumerate(self._family)
        ]
        return dialog(
            rich("Who takes over from {name}?", name=name_of(computer)),
            bool(family)
            and h("div.wardrobe.family", family, role="group", aria_label=say("Family")),
            name_field(
                taking(TypeName()), say("Name (optional)"), chair.name, shown(chair.usual_name)
            ),
            h("p.hint", say("The game counts as theirs if they play at least half of it.")),
            buttons=button("pill.main", taking(SitDown()), say("Take the seat")),
        )

    def _sit_down(self) -> None:
        seats, chair = self._save.table.record.seats, self._chair
        if not seats[self._seat].own_computer:  # another tab has been quicker
            return
        if any(seat.character == chair.character for seat in seats):
            chair = chair._replace(character=self._newcomer.character)
        (person,) = self._context.store.roster.seats([chair], besides=seats)
        self._save.change(TakeOver(self._seat, person))

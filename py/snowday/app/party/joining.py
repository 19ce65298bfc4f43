"""Saying who is about to have a go in a party."""

from functools import partial

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog
from snowday.app.dialogs.namesakes import confirm_if_duplicate
from snowday.app.parts.helper_switch import helper_switch
from snowday.app.parts.names import is_too_long, name_field, too_long
from snowday.app.party import looks
from snowday.app.places import Place, ScreenName
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, name_of
from snowday.store import parties
from snowday.store.people import folded, namesake_in
from snowday.table.party import Party
from snowday.table.seats import Seat


class Sit(Action):
    """Picks one of the family's chairs, each of which has its look."""

    chair: int


class TypeName(Action):
    text: str = ""


class ToggleHelper(Action):
    pass


class Start(Action):
    pass


JoinPartyAction = Sit | TypeName | ToggleHelper | Start
do = Actions(JoinPartyAction)


class JoinPartyDialog(Dialog[JoinPartyAction]):
    actions = do

    def __init__(self, context: Context, party: Party) -> None:
        store = context.store
        self._context, self._party = context, party
        others = self._others = parties.seats_in(store.saves, party.name)
        looks.give_a_newcomer_a_look(store, others)
        self._chairs = [chair._replace(computer="") for chair in store.roster.chairs]
        self._has_played = parties.who_has_played(store, party)
        is_passed_on = parties.has_a_go(store.saves, party.name)
        self._names = {folded(seat.name) for seat in others if is_passed_on}
        self._under_way = parties.under_way(store, party)
        self._chair = min(range(len(self._chairs)), key=self._unlikeliness)
        is_nobody_left = self._unlikeliness(self._chair)[0]
        self._name = "" if is_nobody_left else self._chairs[self._chair].name
        self._wants_helper: bool | None = None  # until the button is tapped, it is as they left it

    def update(self, action: JoinPartyAction) -> Next:
        match action:
            case Sit(chair):
                is_typed = self._name != self._chairs[self._chair].name
                self._name = self._chairs[chair].name or (self._name if is_typed else "")
                self._chair, self._wants_helper = chair, None
            case TypeName(text):
                self._name = text
            case ToggleHelper():
                self._wants_helper = not self._has_helper(self._seat(self._chair, self._name))
            case Start():
                return self._start()
        return None

    def render(self) -> Markup:
        seat = self._seat(self._chair, self._name)
        players = (self._seat(n, chair.name).player for n, chair in enumerate(self._chairs))
        chairs = [
            button(
                "choice",
                do(Sit(n)),
                face_of(player),
                name_of(player),
                aria_pressed=n == self._chair,
                aria_label=say("Play as {name}", name=player.name),
            )
            for n, player in enumerate(players)
        ]
        return dialog(
            say("Who is playing?"),
            h(
                "div.seated.naming",
                face_of(seat.player),
                name_field(do(TypeName()), say("Your name"), self._name, say("Your name")),
                helper_switch(do(ToggleHelper()), self._has_helper(seat), seat.player.name),
            ),
            # Translators: the animal that stands for a player.
            h("div.wardrobe.family.spaced", chairs, role="group", aria_label=say("Character")),
            self._is_back(seat) and h("p.hint", self._welcome_back(seat)),
            buttons=button("pill.main", do(Start()), icon("play"), say("Start")),
        )

    def _unlikeliness(self, place: int) -> tuple[bool, bool, bool]:
        """Gives a sort key that puts the chair of the likeliest next player first.

        That player has had no go on any phone, and most likely last played here.
        """
        roster, name = self._context.store.roster, self._chairs[place].name
        has_had_a_go = self._is_back(self._seat(place, name)) or folded(name) in self._names
        is_playing = place < roster.playing and not roster.chairs[place].computer
        return has_had_a_go, not name, not is_playing

    def _has_helper(self, seat: Seat) -> bool:
        return seat.has_helper if self._wants_helper is None else self._wants_helper

    def _is_back(self, seat: Seat) -> bool:
        return self._context.store.people.id_of(seat.person) in self._has_played

    def _welcome_back(self, seat: Seat) -> str:
        if self._context.store.people.id_of(seat.person) in self._under_way:
            return say("You will carry on where you left off.")
        return say("You have had these dice, so this is marked as a second try.")

    def _seat(self, place: int, name: str) -> Seat:
        """Gives a chair's seat. Another name is another person, who only borrows its look."""
        chair = self._chairs[place]
        if folded(name) != folded(chair.name):
            chair = chair._replace(name=name, person="")
        return self._context.store.roster.seats([chair])[0]

    def _start(self) -> Next:
        context, name = self._context, self._name.strip()
        context.notice = None
        if is_too_long(name):
            context.warn(too_long(name))
            return None
        seat = self._seat(self._chair, name)
        namesake = namesake_in(self._others, name) if name and not self._is_back(seat) else None
        return confirm_if_duplicate(namesake, partial(self._begin, seat, name), self)

    def _begin(self, seat: Seat, name: str) -> Place:
        context = self._context
        save = parties.begin(context.store, self._party, seat)
        if self._wants_helper is not None:
            context.store.people.set_helper(seat, self._wants_helper)
        is_known = folded(name) in (folded(chair.name) for chair in self._chairs)
        if name and not (is_known or self._chairs[self._chair].name):
            context.store.roster.type_name(self._chair, name)
        return Place(ScreenName.TABLE, self._party.game, save=save.key)

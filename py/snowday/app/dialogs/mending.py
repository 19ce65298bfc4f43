"""Mending a person's name in all their games, or merging two who are one."""

from collections.abc import Sequence
from typing import Any

from snowday.app.actions import Close, Separate, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog
from snowday.app.dialogs.namesakes import unless_a_slip
from snowday.app.parts.names import is_too_long, name_field, too_long
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, name_of
from snowday.draw.words import rich
from snowday.store.people import namesake_in, namesakes
from snowday.store.save import Save
from snowday.table.changes import Name
from snowday.table.company import Company
from snowday.table.seats import Seat, shown


class TypeName(Action):
    text: str = ""


class Rename(Action):
    pass


class MergeInto(Action):
    place: int


MendingAction = TypeName | Rename | MergeInto
do = Actions(MendingAction)


class Mending(Dialog[MendingAction]):
    actions = do
    ABOUT = say("It changes in all their games and pictures.")

    def __init__(
        self,
        context: Context,
        who: Seat,
        others: Sequence[Seat],
        rivals: Sequence[Seat],
        back: Dialog[Any] | None = None,
    ) -> None:
        """They can be merged with `others`. A name does not make them one with their `rivals`."""
        self._context, self._who, self._others, self._rivals = context, who, others, rivals
        self._back, self._name = back or Close(), who.player.name

    @staticmethod
    def at_the_table(context: Context, save: Save, seat: int, back: Dialog[Any]) -> "Mending":
        who = save.table.record.seats[seat]
        rivals = [other for other in Company.of(save.table.record).seats if other != who]
        if who.is_unnamed:
            return Naming(context, save, seat, rivals, back)
        return Mending(context, who, (), rivals, back)

    def update(self, action: MendingAction) -> Next:
        context, name = self._context, self._name.strip()
        match action:
            case TypeName(text):
                self._name = text
                return None
            case Rename() if not name or is_too_long(name):
                context.warn(too_long(name) if name else say("Please type a name."))
                return None
            case Rename():
                context.notice = None
                if name == self._who.player.name:
                    return self._back
                rival = namesake_in(self._rivals, name)
                return unless_a_slip(rival, lambda: self._rename(name, bool(rival)), self)
            case MergeInto(place):
                return self._merge(self._others[place])

    def render(self) -> Markup:
        others = [
            button(
                "choice",
                do(MergeInto(place)),
                face_of(p),
                name_of(p),
                aria_label=say("Same as {name}", name=p.name),
            )
            for place, p in enumerate(other.player for other in self._others)
        ]
        merging = (
            h("h3.spaced", say("Or count their games for…")),
            h("div.wardrobe.family", others, role="group", aria_label=say("Merge with")),
        )
        merged = [
            h(
                "div.row",
                h("p", rich("Also played as {name}", name=h("bdi", shown(name)))),
                button("link", common(Separate(id)), say("Someone else")),
            )
            for id, name in self._context.store.people.merged_into(self._who.person).items()
        ]
        return dialog(
            say("Mend a name"),
            h(
                "div.seated.naming",
                face_of(self._who.player),
                name_field(do(TypeName()), say("Name"), self._name),
            ),
            h("p.hint", self.ABOUT),
            merged,
            bool(others) and merging,
            buttons=button("pill.main", do(Rename()), say("Save the name")),
        )

    def _rename(self, name: str, is_apart: bool) -> Next:
        """A name is one person here, so mending one into another's makes the two one."""
        people = self._context.store.people
        ids = (id for id in namesakes(people.value, name) if id != people.id_of(self._who.person))
        known = [Seat(people.value[id].name, "", "", id) for id in ids]
        if not is_apart and (same := namesake_in([*self._others, *known], name)):
            return self._merge(same)
        people.rename(self._who, name, self._context.host.now())
        return self._back

    def _merge(self, other: Seat) -> Next:
        merged = self._context.store.people.merge(self._who, other)
        name, into = self._who.player.name, other.player.name
        news = say("{name}’s games now count for {other}.", name=name, other=into)
        self._context.tell(news, (say("Undo"), common(Separate(merged))))
        return self._back


class Naming(Mending):
    """Anyone may have played under a character's name, so their games do not come with it."""

    ABOUT = say("This game will count for them.")

    def __init__(
        self, context: Context, save: Save, seat: int, rivals: Sequence[Seat], back: Dialog[Any]
    ) -> None:
        super().__init__(context, save.table.record.seats[seat], (), rivals, back)
        self._save, self._seat = save, seat

    def _rename(self, name: str, is_apart: bool) -> Next:
        store, who = self._context.store, self._who
        chair = Seat(name, who.character, who.colour)
        self._save.change(Name(self._seat, store.roster.seats([chair], self._rivals)[-1]))
        for place, chair in enumerate(store.roster.chairs):
            if chair.person == who.person and not chair.name:
                store.roster.type_name(place, name)
        return self._back

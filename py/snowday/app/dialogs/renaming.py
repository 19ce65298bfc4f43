"""Mending a person's name in all their games, or merging two who are one."""

from collections.abc import Sequence
from typing import Any

from snowday.app.actions import Close, Separate, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog
from snowday.app.dialogs.namesakes import confirm_if_duplicate
from snowday.app.parts.names import is_too_long, name_field, too_long
from snowday.core.words import isolated, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, name_of, name_tag
from snowday.draw.words import rich
from snowday.store.people import namesake_in, namesakes
from snowday.store.save import Save
from snowday.table.changes import Name
from snowday.table.player_columns import PlayerColumns
from snowday.table.seats import Seat, shown


class TypeName(Action):
    text: str = ""


class Rename(Action):
    pass


class MergeInto(Action):
    place: int


RenameAction = TypeName | Rename | MergeInto
do = Actions(RenameAction)


class RenameDialog(Dialog[RenameAction]):
    actions = do
    ABOUT = say("It changes in all their games and pictures.")

    def __init__(
        self,
        context: Context,
        who: Seat,
        others: Sequence[Seat] = (),
        back: Dialog[Any] | None = None,
    ) -> None:
        self._context, self._who, self._others = context, who, others
        self._back, self._name = back or Close(), who.player.name

    def update(self, action: RenameAction) -> Next:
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
                return self._back if name == self._who.player.name else self._choose(name)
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
                h("p", rich("Also played as {name}", name=name_tag(shown(name)))),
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

    def _choose(self, name: str) -> Next:
        """Renames the person, or merges them with a namesake.

        A name is one person here, so two with the same name merge unless they have met at a table.
        """
        store, who, now = self._context.store, self._who, self._context.host.now()
        people = store.people

        def rename() -> Next:
            store.roster.pin(who)
            people.rename(who, name, now)
            return self._back

        ids = (id for id in namesakes(people.value, name) if id != people.id_of(who.person))
        known = [Seat(people.value[id].name, "", "", id) for id in ids]
        same = namesake_in([*self._others, *known], name)
        if not same or store.saves.have_met(who.person, same.person):
            return confirm_if_duplicate(same, rename, self)
        people.rename(same, same.name, now)  # so that links show it as mended
        return self._merge(same)

    def _merge(self, other: Seat) -> Next:
        self._context.store.roster.pin(self._who)
        merged = self._context.store.people.merge(self._who, other)
        name, into = self._who.player.name, other.player.name
        news = say(
            "{name}’s games now count for {other}.", name=isolated(name), other=isolated(into)
        )
        self._context.tell(news, (say("Undo"), common(Separate(merged))))
        return self._back


class NameDialog(RenameDialog):
    """Names a seat in one game alone.

    Anyone may have played under a character's name, and a name that a link brought is not the
    person's own here. So neither takes any other game with it.
    """

    ABOUT = say("It changes in this game alone.")

    def __init__(self, context: Context, save: Save, seat: int, back: Dialog[Any]) -> None:
        super().__init__(context, save.table.record.seats[seat], back=back)
        self._save, self._seat = save, seat
        self._rivals = [s for s in PlayerColumns.of(save.table.record).seats if s != self._who]

    def _choose(self, name: str) -> Next:
        return confirm_if_duplicate(namesake_in(self._rivals, name), lambda: self._give(name), self)

    def _give(self, name: str) -> Next:
        roster, who = self._context.store.roster, self._who
        if who.renamed_elsewhere:
            now = who.time_of_rename(self._context.host.now())
            self._save.change(Name(self._seat, who._replace(name=name, renamed=now)))
            return self._back
        person = roster.seats([Seat(name, who.character, who.colour)], self._rivals)[0]
        self._save.change(Name(self._seat, person))
        for place, chair in enumerate(roster.chairs):
            if chair.person == who.person and not chair.name:
                roster.type_name(place, name)
        return self._back

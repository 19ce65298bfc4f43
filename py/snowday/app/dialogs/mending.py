"""Mending a person's name in all their games, or merging two who are one."""

from collections.abc import Sequence
from typing import Any

from snowday.app.actions import Close, Separate, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, Next, dialog
from snowday.app.parts.names import is_too_long, name_field, too_long
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button
from snowday.draw.markup import Markup, h
from snowday.draw.players import face_of, name_of
from snowday.draw.words import rich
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

    def __init__(
        self,
        context: Context,
        who: Seat,
        others: Sequence[Seat] = (),
        back: Dialog[Any] | None = None,
    ) -> None:
        self._context, self._who, self._others, self._back = context, who, others, back
        self._name = who.player.name

    def update(self, action: MendingAction) -> Next:
        context, who, name = self._context, self._who, self._name.strip()
        match action:
            case TypeName(text):
                self._name = text
                return None
            case Rename() if not name or is_too_long(name):
                context.warn(too_long(name) if name else say("Please type a name."))
                return None
            case Rename():
                context.notice = None
                if name != who.player.name:
                    context.store.people.rename(who, name, context.host.now())
            case MergeInto(place):
                merged = context.store.people.merge(who, self._others[place])
                name, other = who.player.name, self._others[place].player.name
                news = say("{name}’s games now count for {other}.", name=name, other=other)
                context.tell(news, (say("Undo"), common(Separate(merged))))
        return self._back or Close()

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
            h("p.hint", say("It changes in all their games and pictures.")),
            merged,
            bool(others) and merging,
            buttons=button("pill.main", do(Rename()), say("Save the name")),
        )

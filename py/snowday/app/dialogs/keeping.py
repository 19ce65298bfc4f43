"""The dialog in which a picture is coloured and, once it is finished, downloaded."""

from collections.abc import Mapping

from snowday.app.actions import Delete, Go, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import CLOSE, Dialog, dialog
from snowday.app.host import Download
from snowday.app.parts.pictures import Framed, page_of
from snowday.app.places import Room
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, switch
from snowday.draw.markup import Markup, h
from snowday.draw.players import name_of
from snowday.store.files import file_name
from snowday.table.changes import Recolour


class Colourway(Action):
    name: str


class Export(Action):
    kind: str


KeepingAction = Colourway | Export
do = Actions(KeepingAction)


class Keeping(Dialog[KeepingAction]):
    actions = do

    def __init__(self, context: Context, framed: Framed) -> None:
        self._context, self._framed = context, framed

    def update(self, action: KeepingAction) -> None:
        framed = self._framed
        match action:
            case Colourway(name):
                framed.save.change(Recolour(framed.picture.number, name))
                if framed.keepsake.outfits:
                    record = framed.save.table.record
                    owner = record.seats[framed.picture.number]
                    self._context.store.people.dress(owner, record.game, name)
            case Export(kind):
                name = file_name(
                    framed.keepsake.noun, framed.maker.name, framed.colourway, kind=kind
                )
                self._context.download(Download(name, str(framed.svg())))

    def render(self) -> Markup:
        framed, save = self._framed, self._framed.save
        game, keepsake = save.table.game, framed.keepsake
        title = keepsake.title(name_of(framed.maker))
        looks = (
            h("div.keepsake", framed.image(), cls=keepsake.outfits and "dressed"),
            self._choices(say("Colours"), keepsake.colourways),
            keepsake.outfits and self._choices(say("Hats"), keepsake.outfits.hats),
        )
        if framed.picture not in save.table.pictures:
            return dialog(
                title, looks, buttons=button("pill.main", CLOSE, icon("check"), say("Done"))
            )
        delete = say("Delete this game")
        if len(save.table.players) > 1:
            delete = say("Delete this game, with everyone’s pictures")
        printing = common(Go(Room.PAPER, game.id, save.key, page_of(framed.picture.number)))
        return dialog(
            title,
            looks,
            button("link", common(Delete(save.key)), delete),
            buttons=(
                game.has("paper")
                and button("pill.round", printing, icon("printer"), aria_label=say("Print")),
                button("pill", do(Export("svg")), say("SVG")),
                button("pill.main", do(Export("png")), icon("download"), say("Save PNG")),
            ),
        )

    def _choices(self, label: str, titles: Mapping[str, str]) -> Markup:
        """Each changes one word of the look."""
        framed, choices = self._framed, []
        for name, title in titles.items():
            look = " ".join(name if word in titles else word for word in framed.colourway.split())
            is_worn = look == framed.colourway
            choices.append(
                switch(do(Colourway(look)), is_worn, framed.image(look), h("span", title))
            )
        return h("div.colourways", choices, role="group", aria_label=label)

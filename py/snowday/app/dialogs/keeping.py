"""The dialog in which a finished picture is coloured and downloaded."""

from snowday.app.actions import Delete, Go, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog
from snowday.app.host import Download
from snowday.app.parts.pictures import Framed, page_of
from snowday.app.places import Room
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
            case Export(kind):
                name = file_name(
                    framed.keepsake.noun, framed.maker.name, framed.colourway, kind=kind
                )
                self._context.download(Download(name, str(framed.svg())))

    def render(self) -> Markup:
        framed, save = self._framed, self._framed.save
        game, players = save.table.game, len(save.table.players)
        colourways = [
            switch(do(Colourway(name)), name == framed.colourway, framed.image(name), title)
            for name, title in framed.keepsake.colourways.items()
        ]
        delete = "Delete this game"
        if players > 1:
            delete = "Delete this game, with everyone’s pictures"
        printing = common(Go(Room.PAPER, game.id, save.key, page_of(framed.picture.number)))
        return dialog(
            (name_of(framed.maker), f"’s {framed.keepsake.noun}"),
            h("div.keepsake", framed.image()),
            h("div.colourways", colourways, role="group", aria_label="Colours"),
            button("link", common(Delete(save.key)), delete),
            buttons=(
                game.has("paper")
                and button("pill.round", printing, icon("printer"), aria_label="Print"),
                button("pill", do(Export("svg")), "SVG"),
                button("pill.main", do(Export("png")), icon("download"), "Save PNG"),
            ),
        )

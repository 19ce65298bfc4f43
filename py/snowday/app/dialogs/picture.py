"""The dialog in which a picture is coloured and, once it is finished, sent or saved."""

from collections.abc import Mapping

from snowday.app.actions import Delete, Go, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import CLOSE, Dialog, Next, dialog
from snowday.app.dialogs.saving import download
from snowday.app.host import Download
from snowday.app.parts.names import greeting_field
from snowday.app.parts.pictures import SavedPicture, page_of
from snowday.app.places import ScreenName
from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, switch
from snowday.draw.drawing_area import pencil
from snowday.draw.markup import Markup, h
from snowday.draw.players import name_of
from snowday.store.files import file_name
from snowday.table import credit
from snowday.table.changes import Greet, Recolour
from snowday.table.seats import LONGEST_GREETING


class Colourway(Action):
    name: str


class Export(Action):
    kind: str


class TypeGreeting(Action):
    text: str = ""


class SendPicture(Action):
    pass


class Draw(Action):
    pass


PictureAction = Colourway | Export | TypeGreeting | SendPicture | Draw
do = Actions(PictureAction)


class PictureDialog(Dialog[PictureAction]):
    actions = do

    def __init__(
        self, context: Context, saved_picture: SavedPicture, may_delete: bool = True
    ) -> None:
        """Opens a picture. The table turns `may_delete` off: its main button leads a child here."""
        self._context, self._saved_picture, self._may_delete = context, saved_picture, may_delete

    def update(self, action: PictureAction) -> Next:
        saved_picture = self._saved_picture
        match action:
            case Colourway(name):
                saved_picture.save.change(Recolour(saved_picture.picture.number, name))
                if saved_picture.keepsake.outfits:
                    record = saved_picture.save.table.record
                    owner = record.seats[saved_picture.picture.number]
                    self._context.store.people.dress(owner, record.game, name)
            case Export(kind):
                return self._download(kind, saved_picture.svg())
            case TypeGreeting(text):
                saved_picture.save.change(
                    Greet(saved_picture.picture.number, text[:LONGEST_GREETING])
                )
            case SendPicture():
                return self._download("png", saved_picture.postcard(), is_to_send=True)
            case Draw():
                from snowday.app.dialogs.drawing import easel_for

                return easel_for(saved_picture.save, saved_picture.picture.number, back=self)
        return None

    def render(self) -> Markup:
        saved_picture, save = self._saved_picture, self._saved_picture.save
        table, keepsake = save.table, saved_picture.keepsake
        title, record = keepsake.title(name_of(saved_picture.maker)), table.record
        is_on_a_wall = record.is_guest and bool(record.party)  # and so is its maker's to change
        is_whole = saved_picture.picture in table.pictures
        may_draw = (
            is_whole
            and table.game.has("easel")
            and credit.may_draw(table, saved_picture.picture.number)
        )
        picture = h(
            "div.keepsake",
            saved_picture.image(),
            may_draw and pencil(do(Draw())),
            cls=keepsake.outfits and "dressed",
        )
        looks = not is_on_a_wall and (
            self._choices(say("Colours"), keepsake.colourways),
            keepsake.outfits and self._choices(say("Hats"), keepsake.outfits.hats),
        )
        if not (is_whole or (table.position.over and len(table.players) == 1)):
            done = button("pill.main", CLOSE, icon("check"), say("Done"))
            return dialog(title, picture, looks, buttons=done)
        delete = say("Take it off the wall") if is_on_a_wall else say("Delete this game")
        if len(table.players) > 1:
            delete = say("Delete this game, with everyone’s pictures")
        printing = common(
            Go(ScreenName.PAPER, record.game, save.key, page_of(saved_picture.picture.number))
        )
        return dialog(
            title,
            picture,
            saved_picture.greeting and h("q", saved_picture.greeting, dir="auto", translate="no")
            if record.is_guest
            else greeting_field(
                do(TypeGreeting()), record.seats[saved_picture.picture.number].greeting
            ),
            looks,
            h(
                "div.links",
                button("link", do(Export("svg")), say("Save SVG")),
                self._may_delete and button("link", common(Delete(save.key)), delete),
            ),
            buttons=(
                is_whole
                and table.game.has("paper")
                and button("pill.round", printing, icon("printer"), aria_label=say("Print")),
                button("pill", do(Export("png")), icon("download"), say("Save PNG")),
                button("pill.main", do(SendPicture()), icon("share"), say("Send")),
            ),
        )

    def _download(self, kind: str, drawing: Markup, is_to_send: bool = False) -> Next:
        saved_picture = self._saved_picture
        name = file_name(
            saved_picture.keepsake.noun,
            saved_picture.maker.name,
            saved_picture.colourway,
            kind=kind,
        )
        file = Download(name, str(drawing))
        return download(self._context, file, is_to_send, saved_picture.save.key)

    def _choices(self, label: str, titles: Mapping[str, str]) -> Markup:
        """Draws a group of choices, each of which changes one word of the picture's look."""
        saved_picture, choices = self._saved_picture, []
        for name, title in titles.items():
            look = " ".join(
                name if word in titles else word for word in saved_picture.colourway.split()
            )
            is_worn = look == saved_picture.colourway
            choices.append(
                switch(do(Colourway(look)), is_worn, saved_picture.image(look), h("span", title))
            )
        return h("div.colourways", choices, role="group", aria_label=label)

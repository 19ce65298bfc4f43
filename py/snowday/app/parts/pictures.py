"""A game's finished pictures, ready to be shown."""

from typing import Any

from snowday.app.parts.postcards import for_xml, postcard
from snowday.core.words import isolated
from snowday.draw.ink import Ink
from snowday.draw.markup import Markup, h, with_long
from snowday.draw.players import Player
from snowday.draw.svg import data_url
from snowday.games.keepsake import Keepsake, Picture
from snowday.store.save import Save
from snowday.table.table import Table


class SavedPicture:
    """Draws a picture from a fixed position, with the name, colours and ink its save has now."""

    def __init__(self, save: Save, keepsake: Keepsake[Any], picture: Picture) -> None:
        self.save, self.keepsake, self.picture = save, keepsake, picture
        self.position = save.table.position
        #: Each sample's latest image, after all that it was drawn from.
        self._images: dict[str, tuple[object, Markup]] = {}

    @property
    def maker(self) -> Player:
        return self.save.table.players[self.picture.maker]

    @property
    def colourway(self) -> str:
        return self.keepsake.look(self.save.table.players[self.picture.number])

    @property
    def ink(self) -> Ink:
        return self.save.table.record.seats[self.picture.number].ink

    @property
    def greeting(self) -> str:
        return self.save.table.record.seats[self.picture.number].greeting.strip()

    @property
    def title(self) -> str:
        return self.keepsake.title(for_xml(self.maker.name)).unescape()

    def svg(self, colourway: str = "") -> Markup:
        return self.keepsake.draw(
            self.position, self.picture, colourway or self.colourway, self.title, self.ink
        )

    def postcard(self) -> Markup:
        # The marks isolate the name, so that one from right to left cannot reorder the title.
        title = self.keepsake.title(isolated(self.maker.name)).unescape()
        return postcard(self.svg(), title, self.greeting)

    def growing(self) -> Markup:
        blank = self.keepsake.blank(self.position, self.colourway)
        return h("span.grows", _image(blank, ""), self.image())

    def image(self, sample: str = "") -> Markup:
        """Draws the picture as an image, in its own colourway or as a sample of another."""
        source = self.ink, sample or (self.colourway, self.title)
        if sample not in self._images or self._images[sample][0] != source:
            outfits = self.keepsake.outfits
            drawing = outfits.sample(sample) if outfits and sample else self.svg(sample)
            self._images[sample] = source, _image(drawing, "" if sample else self.title)
        return self._images[sample][1]


def pictures_of(save: Save) -> list[SavedPicture]:
    keepsake = save.table.game.keepsake
    return (
        [SavedPicture(save, keepsake, picture) for picture in save.table.pictures]
        if keepsake
        else []
    )


def pictures_to_show(save: Save) -> list[SavedPicture]:
    """Lists a finished game's pictures. Someone who played alone has one, however far they got."""
    if len(save.table.players) == 1:
        return [saved_picture for saved_picture in [picture_of(save, 0)] if saved_picture]
    return pictures_of(save)


def picture_of(save: Save, number: int) -> SavedPicture | None:
    """Gives the picture with this number. An unfinished one still belongs to its own seat."""
    keepsake, finished = save.table.game.keepsake, {p.number: p for p in save.table.pictures}
    return keepsake and SavedPicture(
        save, keepsake, finished.get(number, Picture(number, number, number))
    )


def image_of(table: Table) -> Markup | None:
    """Draws the picture of a game for one, which need not be a save."""
    if not (keepsake := table.game.keepsake):
        return None
    player = table.players[0]
    drawing = keepsake.draw(table.position, Picture(0, 0, 0), keepsake.look(player), "", player.ink)
    title = keepsake.title(for_xml(player.name)).unescape()
    return _image(drawing, title)


def _image(drawing: Markup, title: str) -> Markup:
    return with_long("img", "src", data_url(drawing), alt=title, width=512, height=512)


def page_of(picture: int) -> str:
    """Gives the name of the printed page that shows this picture."""
    return f"picture-{picture + 1}"

"""A game's finished pictures, ready to be shown."""

import re
from typing import Any

from snowday.draw.markup import Markup, h
from snowday.draw.players import Player
from snowday.draw.svg import data_url
from snowday.games.keepsake import Keepsake, Picture
from snowday.store.save import Save

# XML has no way to write control characters or half a surrogate pair.
_NOT_FOR_XML = "[\x00-\x1f\ud800-\udfff\ufffe\uffff]"


class Framed:
    """The drawing is fixed; its maker's name and its colours are as the save has them now."""

    def __init__(self, save: Save, keepsake: Keepsake[Any], picture: Picture) -> None:
        self.save, self.keepsake, self.picture = save, keepsake, picture
        self.position = save.table.position
        self._images: dict[tuple[str, str], str] = {}

    @property
    def maker(self) -> Player:
        return self.save.table.players[self.picture.maker]

    @property
    def colourway(self) -> str:
        return self.keepsake.look(self.save.table.players[self.picture.number])

    @property
    def title(self) -> str:
        return self.keepsake.title(re.sub(_NOT_FOR_XML, "", self.maker.name)).unescape()

    def svg(self, colourway: str = "") -> Markup:
        return self.keepsake.draw(
            self.position, self.picture, colourway or self.colourway, self.title
        )

    def image(self, sample: str = "") -> Markup:
        """In its own colourway, or as a sample of another."""
        key = (sample, "") if sample else (self.colourway, self.title)
        if key not in self._images:
            outfits = self.keepsake.outfits
            drawing = outfits.sample(sample) if outfits and sample else self.svg(sample)
            self._images[key] = data_url(drawing)
        return h(
            "img", src=self._images[key], alt="" if sample else self.title, width=512, height=512
        )


def pictures_of(save: Save) -> list[Framed]:
    keepsake = save.table.game.keepsake
    return [Framed(save, keepsake, picture) for picture in save.table.pictures] if keepsake else []


def picture_of(save: Save, number: int) -> Framed | None:
    """One that is not finished yet is still its own seat's."""
    keepsake, finished = save.table.game.keepsake, {p.number: p for p in save.table.pictures}
    return keepsake and Framed(
        save, keepsake, finished.get(number, Picture(number, number, number))
    )


def page_of(picture: int) -> str:
    """The name of the printed page that shows it."""
    return f"picture-{picture + 1}"

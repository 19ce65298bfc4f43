"""A butterfly, as a picture to keep."""

from collections.abc import Sequence

from snowday.draw.ink import Ink
from snowday.draw.markup import Markup
from snowday.draw.words import rich
from snowday.games.flutter_by.art import garden
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.keepsake import Keepsake, Picture


def _pictures(position: FlutterBy) -> Sequence[Picture]:
    return [
        Picture(position.butterflies[seat].origin, position.finisher(seat), seat)
        for seat in position.finished
    ]


def _draw(position: FlutterBy, picture: Picture, colourway: str, title: str, ink: Ink) -> Markup:
    return garden.picture(
        position.butterflies[picture.holder], position.level.sides, colourway, title
    )


KEEPSAKE = Keepsake(
    "butterfly",
    {name: way.title for name, way in garden.COLOURWAYS.items()},
    _pictures,
    _draw,
    blank=lambda position, colourway: garden.picture(
        Butterfly.blank(position.card), position.level.sides, colourway, ""
    ),
    title=lambda name: rich("{name}’s butterfly", name=name),
)

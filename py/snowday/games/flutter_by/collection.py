"""The garden's twelve species."""

from functools import partial

from snowday.core.words import nsay, say
from snowday.draw.markup import Markup
from snowday.draw.svg import document
from snowday.games.collection import Collection, CollectionWords, Specimen
from snowday.games.flutter_by.art import garden, wings
from snowday.games.flutter_by.rules.cards import CARDS, LADDER, Card
from snowday.games.flutter_by.rules.position import FlutterBy

_ROUND = 12  # of the days: the first cards, whatever may be added


def _draw(card: Card) -> Markup:
    return document(wings.SPECIES[card].box, wings.creature(card))


def specimen_of(card: Card) -> Specimen:
    return Specimen(wings.id_of(card), card.name, wings.SPECIES[card].title, partial(_draw, card))


def _caught(position: FlutterBy, seat: int) -> tuple[str, int]:
    return wings.id_of(position.card), position.stars(seat)


def _of_a_day(number: int) -> Specimen:
    """Gives a day's specimen, moving on five cards a day so that easy and hard ones take turns."""
    return specimen_of([*CARDS.values()][5 * number % _ROUND])


_WORDS = CollectionWords(
    title=say("Butterfly garden"),
    today=say("Today’s butterfly"),
    when_empty=say("Fill a butterfly, and it will fly here."),
    progress=lambda count, total: nsay(
        "{count} of {total} is flying. Save petals for more stars.",
        "{count} of {total} are flying. Save petals for more stars.",
        count,
        total=total,
    ),
    next=lambda title: say("Next: {butterfly}", butterfly=title),
)
COLLECTION = Collection(
    "card", [*map(specimen_of, LADDER)], _caught, garden.backdrop, _of_a_day, _WORDS
)

"""The game on paper: dotted mice to draw over, and a finished one as a card."""

from collections.abc import Sequence
from functools import partial

from snowday.core.words import say
from snowday.draw.controls import icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player, name_of
from snowday.draw.svg import svg
from snowday.draw.words import rich
from snowday.games.keepsake import Picture
from snowday.games.mouse import art
from snowday.games.mouse.keepsake import KEEPSAKE
from snowday.games.paper import THIS_GAME, PrintedPage, greeting_card
from snowday.games.race.paper import race_paper
from snowday.games.race.rules import Race


def _litter() -> Child:
    place = h("div.panel", svg(art.BOX, art.mouse(())), h("p.write-in", say("Name")))
    return h("div.litter", [place] * 6)


def _cards(position: Race, players: Sequence[Player]) -> Sequence[PrintedPage]:
    def card(picture: Picture) -> Markup:
        maker = players[picture.maker]
        drawn = KEEPSAKE.draw(position, picture, KEEPSAKE.look(maker), say("The mouse"), maker.ink)
        credit = rich("A mouse, drawn by {name}", name=name_of(maker))
        return greeting_card(drawn, credit, players[picture.number].greeting)

    return [
        PrintedPage(say("Greeting card"), partial(card, p), p.number, THIS_GAME, icon("picture"))
        for p in KEEPSAKE.pictures(position)
    ]


PAPER = race_paper("mouse", _litter)._replace(of_a_game=_cards)

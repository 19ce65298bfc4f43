"""The game on paper: dotted mice to draw over."""

from snowday.draw.markup import Child, h
from snowday.draw.svg import svg
from snowday.games.mouse import art
from snowday.games.race.paper import race_paper


def _litter() -> Child:
    place = h("div.panel", svg(art.BOX, art.mouse(())), h("p.write-in", "Name"))
    return h("div.litter", [place] * 6)


PAPER = race_paper("mouse", _litter)

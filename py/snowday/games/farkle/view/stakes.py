"""The pile and the sack, each with a tag. They make way for their tags where the scene is small."""

from functools import lru_cache

from snowday.core.words import figure, psay
from snowday.draw.markup import Child, Markup, classes, h
from snowday.draw.svg import svg
from snowday.games.farkle import art


@lru_cache(maxsize=32)
def at_risk(points: int, has_fallen: bool) -> Markup:
    # Translators: under a number of points, on a small label.
    caption = psay("points", "lost") if has_fallen else psay("points", "at risk")
    pile = svg("0 0 93 130", art.pile(points, has_fallen))
    return h("div.stake.at-risk", pile, _tag(points, caption), cls=classes(fallen=has_fallen))


@lru_cache(maxsize=16)
def saved(points: int, target: int, opening: int, piled: int) -> Markup:
    """Shows the sack, locked until the pile reaches `opening` and swelling towards the target."""
    sack = svg("260 0 93 130", art.sack(points / target, opening > piled))
    if not opening:
        return h("div.stake", _tag(points, psay("points", "saved")), sack)
    gauge = h("i", style=f"--share:{min(1, piled / opening):.0%}")
    return h("div.stake", _tag(opening, psay("points", "to open"), gauge), sack)


def _tag(points: int, caption: str, gauge: Child = None) -> Markup:
    return h("p", h("b", figure(points)), " ", h("small", caption), gauge)

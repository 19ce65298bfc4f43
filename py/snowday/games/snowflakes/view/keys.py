"""The keys that stand beside the sheet, on screen and on paper."""

from functools import cache

from snowday.draw.dice import dice
from snowday.draw.markup import Markup, h, steady
from snowday.draw.rulebook import key
from snowday.games.snowflakes.art.icons import pattern_icon
from snowday.games.snowflakes.rules.sections import PATTERNS


@cache
def pattern_key() -> Markup:
    return steady(h("div.card", h("h2", "The Segment die ticks"), patterns(), data_key="patterns"))


@cache
def trade_key() -> Markup:
    return h("div.card", h("h2", "An extra die can be a"), extra_uses())


def patterns() -> Markup:
    words = {1: "any one section, anywhere"} | {d: p.description for d, p in PATTERNS.items()}
    return key(*[((dice(die), pattern_icon(die)), what) for die, what in words.items()])


def extra_uses() -> Markup:
    return key(
        ("Ring", "three sections of that ring (a 1: any one section)"),
        ("Segment", "three sections of that arm"),
        ("Symbol", "two more dice in that column"),
    )


def ones() -> Markup:
    return h(
        "p",
        (
            "Your first Ring ",
            dice(1),
            " ticks the centre, and the Segment die earns a symbol too. ",
        ),
        "Any other 1 ticks one section anywhere. A Symbol 1 may go in column 1 instead.",
    )

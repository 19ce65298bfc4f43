"""The keys that stand beside the sheet, on screen and on paper."""

from functools import cache

from snowday.core.words import say
from snowday.draw.dice import dice, die
from snowday.draw.markup import Markup, h, steady
from snowday.draw.rulebook import key
from snowday.draw.words import rich
from snowday.games.snowflakes.art.icons import pattern_icon

# Translators: the jobs of the three dice: which ring, which pattern of sections, and which symbol.
ROLES = say("Ring"), say("Segment"), say("Symbol")
_PATTERNS = (
    say("any one section, anywhere"),
    say("two opposite sections"),
    say("every other section"),
    say("two opposite pairs"),
    say("any two sections"),
    say("all six sections"),
)


@cache
def pattern_key() -> Markup:
    title = h("h2", say("The Segment die ticks"))
    return steady(h("div.card.patterns", title, patterns(), data_key="patterns"))


@cache
def trade_key() -> Markup:
    return steady(
        h("div.card", h("h2", say("Uses of an extra die")), extra_uses(), data_key="uses")
    )


@cache
def pattern_strip(lit: int = 0) -> Markup:
    """Draws the key to the Segment die in one line, for a phone."""
    entries = [
        h(
            "li",
            die(face, True),
            pattern_icon(face),
            h("span.unseen", words),
            cls=face == lit and "lit",
        )
        for face, words in enumerate(_PATTERNS, 1)
    ]
    label = say("The Segment die ticks")
    return steady(h("ul.pattern-strip", entries, aria_label=label, data_key="pattern-strip"))


def patterns() -> Markup:
    return key(
        *[((dice(face), pattern_icon(face)), what) for face, what in enumerate(_PATTERNS, 1)]
    )


def extra_uses() -> Markup:
    uses = (
        say("three sections of that ring (a 1: any one section)"),
        say("three sections of that arm"),
        say("two more dice in that column"),
    )
    return key(*zip(ROLES, uses, strict=True))


def ones() -> Markup:
    return h(
        "p",
        rich(
            "Your first Ring {one} ticks the centre, and the Segment die earns a symbol too. Any "
            "other 1 ticks one section anywhere. A Symbol 1 may go in column 1 instead.",
            one=dice(1),
        ),
    )

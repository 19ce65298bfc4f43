"""The rules as players read them, and the keys that stand beside the sheet."""

from functools import cache

from snowday.draw.dice import dice
from snowday.draw.markup import Child, Markup, h, join, steady
from snowday.draw.players import Player
from snowday.draw.rulebook import chapter, key
from snowday.games.snowflakes.art.cover import SHOWPIECE
from snowday.games.snowflakes.art.icons import EXAMPLE_SEGMENTS, pattern_icon, symbol_icon
from snowday.games.snowflakes.art.sheet import thumbnail
from snowday.games.snowflakes.rules.position import Snowflakes
from snowday.games.snowflakes.rules.sections import CENTRE, PATTERNS, Section, in_ring, in_segment
from snowday.games.snowflakes.rules.sheet import Symbol
from snowday.games.snowflakes.view.parts import window


def how_to_play(position: Snowflakes) -> Markup:
    return join(
        chapter(
            "Grow a snowflake",
            window(SHOWPIECE, Player("Snowday", "", "")),
            "Your sheet has a centre and five rings of six sections. In seven rounds you tick "
            "sections and collect symbols. Then the symbols grow wherever you have ticked.",
        ),
        chapter(
            "Three dice, three jobs",
            _example(*in_ring(4, EXAMPLE_SEGMENTS[3])),
            _sharing(position),
            ("The ", h("b", "Ring"), " die says where to tick. The ", h("b", "Segment"), " die "),
            ("says which pattern, and the ", h("b", "Symbol"), " die earns a symbol. Here, "),
            ("Ring ", dice(4), " and Segment ", dice(3), " tick half of ring 4."),
        ),
        patterns(),
        chapter(
            "Ones are special",
            _example(CENTRE),
            ("Your first Ring ", dice(1), " ticks the centre, and your Segment die then earns a "),
            "symbol too. Any other 1 is wild: it ticks one section wherever you like, in place of "
            "a pattern. A Symbol 1 may upgrade the centre instead.",
        ),
        chapter(
            "Collect symbols",
            h("div.ladder", [symbol_icon(Symbol(5, row)) for row in (1, 2, 3)]),
            "One die in a column earns its simple symbol, two the fancy one, and three the grand "
            "one. Any more are spare dice. The centre’s simple star is yours for free.",
        ),
        chapter(
            "Trade, if you like",
            _example(*in_segment(2)[2:]),
            "After round 7 you may take up to three extra dice, for 2 points each. You may also "
            "give up a die from the lowest row of your symbols to tick any one section.",
        ),
        extra_uses(),
        chapter(
            "Draw",
            h("div.ladder", [symbol_icon(Symbol(4, row)) for row in (1, 2)]),
            "Give each ring a symbol. A column can be shared out: three 4s make one grand fern, "
            "or a fancy and a simple one, or three simple ones. Empty sections stay plain lines.",
        ),
        h("h3", "Score"),
        key(
            ("+1", "each ticked section that shows a symbol"),
            ("+3", "each fancy symbol drawn, the centre too"),
            ("+6", "each grand symbol drawn, the centre too"),
            ("+1", "each spare die left"),
            ("−2", "each extra die"),
            *[("0–10", "the average of the marks that the others give you")] * position.admire,
        ),
        h("p", "The highest score wins. 25–30 is average, and over 40 is good."),
    )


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


def _sharing(position: Snowflakes) -> Child:
    if position.draft:
        return (
            "Each round, roll three dice a player and take turns to pick one, until all are gone. "
        )
    return position.players > 1 and "Each round, everyone uses the same three dice. "


def _example(*picked: Section) -> Markup:
    return thumbnail(frozenset(), frozenset(picked))

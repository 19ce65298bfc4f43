"""The cover, the rules as players read them, the choices at set-up, and a result."""

from collections.abc import Sequence

from snowday.draw.controls import plural
from snowday.draw.dice import dice
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import Player
from snowday.draw.rulebook import chapter, key
from snowday.games.guide import Guide, Result, Setting
from snowday.games.snowflakes.art.cover import SHOWPIECE, cover
from snowday.games.snowflakes.art.icons import EXAMPLE_SEGMENTS, symbol_icon
from snowday.games.snowflakes.art.sheet import thumbnail
from snowday.games.snowflakes.rules.position import Snowflakes
from snowday.games.snowflakes.rules.score import score
from snowday.games.snowflakes.rules.sections import CENTRE, Section, in_ring, in_segment
from snowday.games.snowflakes.rules.sheet import Symbol
from snowday.games.snowflakes.view.keys import extra_uses, patterns
from snowday.games.snowflakes.view.parts import window

_FOR_COMPANY = (
    Setting(
        "draft",
        "Sharing the dice",
        (
            (True, "Take turns to pick", "Three dice each, from one big roll"),
            (False, "Same dice for everyone", "Quicker"),
        ),
    ),
    Setting(
        "admire",
        "At the end",
        (
            (False, "Just the score", "Points from the sheet"),
            (True, "Marks out of ten", "Judge each other’s snowflakes too"),
        ),
    ),
)
_EITHER_WAY = (
    "Each round, roll three dice a player and take turns to pick one, until all are gone. Or let "
    "a caller roll three dice for everyone to use, and later the extra dice too. "
)


def how_to_play(position: Snowflakes, is_on_paper: bool = False) -> Markup:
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
            _EITHER_WAY if is_on_paper else _sharing(position),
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


def _sharing(position: Snowflakes) -> Child:
    if position.draft:
        return (
            "Each round, roll three dice a player and take turns to pick one, until all are gone. "
        )
    return position.players > 1 and "Each round, everyone uses the same three dice. "


def _example(*picked: Section) -> Markup:
    return thumbnail(frozenset(), frozenset(picked))


def _result(history: Sequence[Snowflakes], seat: int) -> Result:
    """Without marks, which depend on who is judging."""
    mine = history[-1].sheets[seat]
    points = score(mine).total
    return Result((points,), f"{plural(points, 'point')} and {len(mine.ticked)} of 31 sections")


GUIDE = Guide(cover, how_to_play, _result, lambda players: _FOR_COMPANY if players > 1 else ())

"""Snowflakes on paper."""

from collections.abc import Sequence
from functools import partial

from snowday.core.words import isolated, say
from snowday.draw.controls import icon
from snowday.draw.dice import die
from snowday.draw.markup import Markup, h
from snowday.draw.players import Player, name_of
from snowday.draw.svg import svg
from snowday.draw.words import rich
from snowday.games.lesson_plans import TALLY_SHEET
from snowday.games.paper import (
    THIS_GAME,
    Paper,
    PrintedPage,
    greeting_card,
    leaf,
    panel,
    rules_leaf,
    score_box,
    tick_boxes,
)
from snowday.games.snowflakes.art import flake, form
from snowday.games.snowflakes.art.line_symbols import line_symbol
from snowday.games.snowflakes.guide import how_to_play
from snowday.games.snowflakes.lesson_plans import CHANCE, SYMMETRY
from snowday.games.snowflakes.rules import steps
from snowday.games.snowflakes.rules.position import ROUNDS, Snowflakes
from snowday.games.snowflakes.rules.sections import PATTERNS, in_ring
from snowday.games.snowflakes.rules.sheet import MOST_EXTRA_DICE, Sheet, Symbol
from snowday.games.snowflakes.view.keys import ROLES, extra_uses, ones, patterns
from snowday.games.snowflakes.view.parts import colourway_of

_HOW_TO_DRAW = say("Draw each ring’s symbol on the arms where that ring is ticked.")
#: The worked round's dice, as Ring, Segment and Symbol.
EXAMPLE = 5, 2, 3


def _blanks(position: Snowflakes) -> Sequence[PrintedPage]:
    rules = how_to_play(position, is_on_paper=True)
    # Addresses give pages by number, so later pages go last.
    return (
        # Translators: the page on which a player ticks sections.
        PrintedPage(say("Sheet"), _worksheet, thumbnail=icon("flake")),
        rules_leaf(say("Snowflakes"), rules, 1.0),
        PrintedPage(say("Drawing grid"), _drawing_grid, thumbnail=line_symbol(Symbol(1, 3))),
        SYMMETRY,
        CHANCE,
        TALLY_SHEET,
    )


def _of_a_game(position: Snowflakes, players: Sequence[Player]) -> Sequence[PrintedPage]:
    pages = []
    for seat, (mine, player) in enumerate(zip(position.sheets, players, strict=True)):
        kinds = [
            (say("Greeting card"), _card, seat, "picture"),
            (say("To colour in"), _outline, None, "flake"),
        ] * (seat < position.finished)
        group = isolated(player.name) if len(players) > 1 else THIS_GAME
        pages += [
            PrintedPage(title, partial(draw, mine, player), picture, group, icon(name))
            for title, draw, picture, name in [
                *kinds,
                (say("To draw by hand"), _to_draw, None, "pencil"),
            ]
        ]
    return pages


def worked_round() -> Sheet:
    """Plays the example's dice on an empty sheet."""
    sheet, (step,) = steps.place(Sheet(), *EXAMPLE)
    sections = in_ring(step.ring, PATTERNS[step.pattern].groups[0])
    return steps.answer(sheet, step, "tick", [*map(str, sections)])


def _worksheet() -> Markup:
    trades = h("p", say("Or give up a die from your lowest row of symbols to tick any section."))
    extras = tick_boxes(["−2"] * MOST_EXTRA_DICE), extra_uses(), trades
    return leaf(
        "worksheet",
        say("Snowflakes"),
        h("div.pair", _boxes(), _example()),
        h("div.pair.tall", h("div", form.rings(())), h("div.stack", _symbols(), _score_box())),
        h(
            "div.pair",
            panel(say("The Segment die ticks, in your Ring"), patterns(), ones()),
            panel(say("After round 7: extra dice"), extras),
        ),
    )


def _boxes() -> Markup:
    rounds = range(1, ROUNDS + 1)
    rows = [h("tr", h("th", role), [h("td")] * ROUNDS) for role in ROLES]
    return panel(
        say("Each round, use three dice as Ring, Segment and Symbol."),
        h("table.boxes", h("tr", h("th"), [h("th", number) for number in rounds]), rows),
    )


def _example() -> Markup:
    sheet, (ring, _, column) = worked_round(), EXAMPLE
    placed = [
        h("span.labelled", die(face, True), role) for face, role in zip(EXAMPLE, ROLES, strict=True)
    ]
    told = say(
        "Tick two opposite sections of ring {ring}, and the top symbol under the {face}.",
        ring=ring,
        face=column,
    )
    return panel(
        say("A worked example"),
        h("div.worked", h("div", h("div.labels", placed), h("p", told)), form.rings(sheet.ticked)),
    )


def _drawing_grid() -> Markup:
    draw = say("Give each ring a symbol. Row 1, 2 or 3 uses up that many of its column’s dice.")
    return leaf(
        "to-draw",
        say("Snowflakes"),
        h("div.pair", h("div", h("p", draw), h("p", _HOW_TO_DRAW)), form.grid(Sheet())),
        form.drawing_grid(),
    )


def _to_draw(mine: Sheet, player: Player) -> Markup:
    chosen = [
        h(
            "span.labelled",
            line_symbol(symbol),
            say("Ring {ring}", ring=ring) if ring > 1 else say("Centre"),
        )
        for ring, symbol in sorted(mine.symbols.items())
    ]
    symbols = h("div.labels", chosen) if mine.drawing else form.grid(mine)
    return leaf(
        "to-draw",
        rich("{name}’s snowflake", name=name_of(player)),
        h("div.pair", h("div.worked", form.rings(mine.ticked), h("p", _HOW_TO_DRAW)), symbols),
        form.drawing_grid(),
        is_named=False,
    )


def _card(mine: Sheet, player: Player) -> Markup:
    picture = flake.picture(mine, colourway_of(player), say("The snowflake"), player.ink)
    credit = rich("A snowflake like no other, grown by {name}", name=name_of(player))
    return greeting_card(picture, credit, player.greeting)


def _outline(mine: Sheet, player: Player) -> Markup:
    outline = svg(
        flake.BOX, flake.flake(mine, "outline", player.ink), label=say("The snowflake"), cls="large"
    )
    return leaf(
        "colouring", rich("{name}’s snowflake", name=name_of(player)), outline, is_named=False
    )


def _symbols() -> Markup:
    title = say("Symbols: a die ticks the next row of its column")
    return panel(title, form.grid(Sheet()), h("small", say("Spare dice")))


def _score_box() -> Markup:
    return score_box(
        say("+1 a ticked section with a symbol"),
        say("+3 a row-2 symbol"),
        say("+6 a row-3 symbol"),
        say("+1 a spare die left"),
        say("−2 an extra die"),
        say("Total"),
    )


PAPER = Paper(_blanks, _of_a_game)

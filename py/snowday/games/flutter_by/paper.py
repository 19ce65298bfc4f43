"""Flutter By on paper."""

from collections.abc import Sequence
from functools import partial

from snowday.core.options import Options
from snowday.core.words import isolated, say
from snowday.draw.controls import icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import Player, name_of
from snowday.draw.rulebook import key
from snowday.draw.svg import svg
from snowday.draw.words import rich
from snowday.games.flutter_by.art import board, flowers, wings
from snowday.games.flutter_by.collection import specimen_of
from snowday.games.flutter_by.guide import LEVELS, how_to_play, turn_in_brief
from snowday.games.flutter_by.keepsake import KEEPSAKE
from snowday.games.flutter_by.lesson_plans import PALINDROMES
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import CARDS, LADDER, Card
from snowday.games.flutter_by.rules.levels import MOST_TOKENS
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.keepsake import Picture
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
)


def _blanks(position: FlutterBy) -> Sequence[PrintedPage]:
    cards = [
        PrintedPage(
            wings.SPECIES[card].title,
            partial(_card, card),
            group=say("Butterflies"),
            thumbnail=h("img", src=specimen_of(card).file, alt=""),
            rank=LADDER.index(card) - len(LADDER),
        )
        for card in CARDS.values()
    ]
    rules = rules_leaf(say("Flutter By"), _rules(), 1.1)._replace(group=say("Rules"))
    tokens = PrintedPage(
        say("Level 6 flower and tokens"), _tokens, None, rules.group, flowers.wheel(1), rank=1
    )
    # Addresses give pages by number, so later pages go last.
    return *cards[:3], tokens, rules._replace(rank=0), *cards[3:], PALINDROMES, TALLY_SHEET


def _of_a_game(position: FlutterBy, players: Sequence[Player]) -> Sequence[PrintedPage]:
    def greeting(picture: Picture) -> Markup:
        colourway = KEEPSAKE.colourway(players[picture.number].colourway)
        drawn = KEEPSAKE.draw(position, picture, colourway, say("The butterfly"), ())
        maker = name_of(players[picture.maker])
        credit = rich("A butterfly, finished by {name}", name=maker)
        return greeting_card(drawn, credit, players[picture.number].greeting)

    def title(picture: Picture) -> str:
        if len(players) == 1:
            return say("Greeting card")
        return say("Greeting card, for {name}", name=isolated(players[picture.maker].name))

    return [
        PrintedPage(title(p), partial(greeting, p), p.number, THIS_GAME, icon("picture"))
        for p in KEEPSAKE.pictures(position)
    ]


def _card(card: Card) -> Markup:
    species = wings.SPECIES[card]
    butterfly = svg(species.box, board.form(Butterfly.blank(card)), cls="large")
    flower = h(
        "div.own-flower",
        svg(flowers.BOX, flowers.flower(card.petals, wild=0, sides=8)),
        h("small", say("Roll a die, and write it in the middle.")),
    )
    turn = panel(
        say("Roll three dice. Fill every square to win; if you cannot play, you are out."),
        turn_in_brief(),
    )
    score = score_box(
        say("Level"), say("Squares, of {total}", total=len(card.spots)), say("Petals used")
    )
    return leaf(
        "butterfly-card",
        say("Flutter By: {butterfly}", butterfly=species.title),
        butterfly,
        h("div.cut", flower, turn, score),
    )


def _tokens() -> Markup:
    advice = say(
        "Cut out the flower and the tokens. Start with petal 1 at the top, and turn it clockwise "
        "by one petal each round. When a die is at the top, everyone takes a token, up to three. "
        "Crossing out a petal costs one."
    )
    coins = [svg("-10 -10 20 20", flowers.token())] * (6 * MOST_TOKENS)
    flower = svg(flowers.BOX, flowers.large_flower(numbered=True), cls="large")
    return leaf(
        "level-six",
        say("Flutter By: level 6"),
        h("p", advice),
        flower,
        h("div.coins", coins),
        is_named=False,
    )


def _rules() -> Child:
    everything = how_to_play(FlutterBy.start(2, Options({"level": 6})), is_for_every_level=True)
    return everything, key(
        *[
            (say("Level {level}: {title}", level=n, title=title), line)
            for n, (title, line) in enumerate(LEVELS, 1)
        ]
    )


PAPER = Paper(_blanks, _of_a_game)

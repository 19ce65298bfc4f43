"""Flutter By on paper."""

from collections.abc import Sequence
from functools import partial

from snowday.core.options import Options
from snowday.draw.markup import Child, Markup, h
from snowday.draw.rulebook import key
from snowday.draw.svg import svg
from snowday.games.flutter_by.art import board, flowers, wings
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import CARDS, Card
from snowday.games.flutter_by.rules.levels import MOST_TOKENS, Level
from snowday.games.flutter_by.rules.position import DICE, FlutterBy
from snowday.games.flutter_by.view.how_to_play import LEVELS, how_to_play
from snowday.games.paper import Call, Leaf, Paper, leaf, panel, rules_leaf, score_box

_CALLED_LEVELS = (1, 2, 6)


class FlutterByPaper(Paper[FlutterBy]):
    calling = tuple(f"Level {number}" for number in _CALLED_LEVELS)

    def blanks(self) -> Sequence[Leaf]:
        cards = [Leaf(card.name, partial(_card, card)) for card in CARDS.values()]
        return (
            *cards,
            Leaf("Level 6 flower and tokens", _tokens),
            rules_leaf("Flutter By", _rules(), 1.2),
        )

    def call(self, way: int, number: int) -> Call | None:
        level = Level.of(_CALLED_LEVELS[way], 1)
        news = "Everyone takes a token!" if level.brings_token(number) else "No token this round."
        wheel = level.tokens and (flowers.wheel(number), h("p", news))
        return Call(f"Round {number}", DICE, level.sides, wheel)

    def callers_key(self, way: int) -> Child:
        level = Level.of(_CALLED_LEVELS[way], 1)
        return (
            _turn(),
            level.wilting
            and h(
                "p", "From the next round, skip dice that show your last crossed petal’s number."
            ),
            level.tokens and h("p", f"Each petal costs a token. You can hold {MOST_TOKENS}."),
        )


def _turn() -> Markup:
    return key(
        ("1st die", "beside a marked square (at the start, anywhere)"),
        ("2nd die", "beside your first; after a petal, anywhere"),
        ("3rd die", "anywhere"),
        ("Twins", "squares with the same symbol get the same number"),
        ("Wild", "mark it as any other number"),
        ("Petal", "ignores a die; two a round at most, and you must still mark one die"),
    )


def _card(card: Card) -> Markup:
    butterfly = svg(
        wings.SPECIES[card].box, board.drawn(Butterfly.blank(card), outline=True), cls="large"
    )
    flower = h(
        "div.own-flower",
        svg(flowers.BOX, flowers.flower(card.petals, wild=0)),
        h("small", "Roll a die, and write it in the middle."),
    )
    turn = panel(
        "Roll three dice. Fill every square to win; if you cannot play, you are out.", _turn()
    )
    score = score_box("Level", f"Squares, of {len(card.spots)}", "Petals used")
    return leaf(
        "butterfly-card", f"Flutter By: {card.name}", butterfly, h("div.cut", flower, turn, score)
    )


def _tokens() -> Markup:
    advice = (
        "Cut out the flower and the tokens. Start with petal 1 at the top, and turn it clockwise "
        "by one petal each round. When a die is at the top, everyone takes a token, up to three. "
        "Crossing out a petal costs one."
    )
    coins = [svg("-10 -10 20 20", flowers.token())] * (6 * MOST_TOKENS)
    flower = svg(flowers.BOX, flowers.large_flower(numbered=True), cls="large")
    return leaf(
        "level-six",
        "Flutter By: level 6",
        h("p", advice),
        flower,
        h("div.coins", coins),
        is_named=False,
    )


def _rules() -> Child:
    everything = how_to_play(FlutterBy.start(2, Options({"level": 6})), is_for_every_level=True)
    return everything, key(
        *[(f"Level {n}: {title}", line) for n, (title, line) in enumerate(LEVELS, 1)]
    )


PAPER = FlutterByPaper()

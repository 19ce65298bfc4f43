"""The cover, the rules as players read them, the choices at set-up, and a result."""

from collections.abc import Sequence

from snowday.core.options import Options
from snowday.draw.controls import plural
from snowday.draw.dice import dice, die
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.rulebook import chapter, key
from snowday.draw.svg import data_url, document, svg
from snowday.games.flutter_by.art import board, flowers, garden, wings
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import HOLLY_BLUE, MONARCH, TIGER_SWALLOWTAIL, Card, each
from snowday.games.flutter_by.rules.levels import FOR_COMPANY
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.guide import Guide, Result, Setting

_CARDS = {HOLLY_BLUE: "Best for a first game", MONARCH: "Trickier", TIGER_SWALLOWTAIL: "Hardest"}
LEVELS = (
    ("The basic game", "Fill your butterfly before you get stuck."),
    ("Wilting petals", "Eight-sided dice, and numbers that wilt."),
    ("Pass a die", "Each turn, you give one die to your neighbour."),
    ("Butterflies fly", "Every round, the butterflies move on one seat."),
    ("Teamwork", "Levels 2 to 4 at once. You win or lose together."),
    ("Flower tokens", "Petals cost tokens. Level 5 as a team, or level 2 alone."),
)


def _specimen(card: Card) -> Markup:
    source = data_url(document(wings.SPECIES[card].box, wings.creature(card)))
    return h("img.specimen", src=source, alt="")


_SETTINGS = (
    Setting(
        "card",
        "Butterfly",
        tuple((card.name, card.name, hint) for card, hint in _CARDS.items()),
        pictures=tuple(map(_specimen, _CARDS)),
    ),
    Setting(
        "level",
        "Level",
        tuple((n, f"{n}. {title}", line) for n, (title, line) in enumerate(LEVELS, 1)),
        is_ladder=True,
        for_company=FOR_COMPANY,
    ),
)


def how_to_play(position: FlutterBy, is_for_every_level: bool = False) -> Markup:
    card = position.card
    wild = position.flowers[position.seat or 0].wild
    example = Butterfly.blank(card)
    for square, value in zip(list(each(card.twins[0] | card.twins[1]))[:2], (4, 2), strict=True):
        example = example.mark(square, value)
    picture = svg(wings.SPECIES[card].box, board.drawn(example))
    # On paper the basic game comes first, and the levels add to it.
    basic = FlutterBy.start(2, Options({})) if is_for_every_level else position
    return join(
        chapter(
            "Fill the butterfly",
            picture,
            "Roll three dice and mark their numbers in its squares. Squares with the same colour "
            "and symbol are twins, and must all get the same number. So every row and column "
            "reads the same both ways!",
        ),
        key(
            ("1st", "die goes beside a square that is marked already"),
            ("2nd", "die goes beside your first (corners do not count)"),
            ("3rd", "die is passed on" if basic.level.passing else "die goes anywhere"),
        ),
        chapter(
            "Your flower",
            svg(flowers.BOX, flowers.flower(card.petals, wild, 1)),
            "The number in its middle is wild: mark that die as any other number. Cross out a "
            "petal to ignore a die, twice a round at most. You must still mark one die beside a "
            "marked square, but a second may then go anywhere.",
        ),
        _level_rules(position),
        h("h3", "Winning"),
        h("p", _winning(basic), " Once your butterfly is full, leftover dice cost nothing."),
    )


def turn_in_brief() -> Markup:
    return key(
        ("1st die", "beside a marked square (at the start, anywhere)"),
        ("2nd die", "beside your first; after a petal, anywhere"),
        ("3rd die", "anywhere"),
        ("Twins", "squares with the same symbol get the same number"),
        ("Wild", "mark it as any other number"),
        ("Petal", "ignores a die; two a round at most, and you must still mark one die"),
    )


def _level_rules(position: FlutterBy) -> Child:
    level = position.level
    return (
        level.wilting
        and chapter(
            "Wilting",
            h("div.centred", die(8, sides=8)),
            "The dice have eight sides. The number on your last crossed petal is wilted from the "
            "next round: a die that shows it is skipped, free of charge, like one ignored.",
        ),
        level.passing
        and chapter(
            "Pass a die",
            h("div.centred", dice(3, sides=level.sides)),
            "Give any one of your dice to the player before you. When everyone has had a turn, "
            "each marks the die that they got beside a marked square, or uses a petal on it.",
        ),
        level.flight
        and chapter(
            "Butterflies fly",
            _specimen(position.card),
            "After each round your butterfly flies on to the next player. Your flower stays.",
        ),
        level.tokens
        and chapter(
            "Tokens",
            flowers.wheel(1),
            "A petal costs a token. The large flower turns each round, and when a die comes to "
            "the top you get one. You can hold three.",
        ),
    )


def _winning(position: FlutterBy) -> str:
    if position.level.teamwork:
        return "You all win when every butterfly is full, and all lose if anyone gets stuck."
    if position.players == 1:
        return "Fill the butterfly to win. If you cannot use your dice, you are stuck."
    return (
        "Whoever cannot use their dice is out. Fill a butterfly first, or be the last one left in. "
        "In a tie, the fewest crossed petals win."
    )


def _result(history: Sequence[FlutterBy], seat: int) -> Result:
    end = history[-1]
    marked, petals = end.scores[seat], end.flowers[seat].crossed
    text = f"{marked} of {len(end.card.spots)} squares"
    if end.butterflies[seat].is_finished:
        text = f"a full butterfly with {plural(petals, 'petal')}"
    return Result((marked, -petals), text, f"{end.card.name}, level {end.level.number}")


GUIDE = Guide(garden.cover, how_to_play, _result, lambda players: _SETTINGS)

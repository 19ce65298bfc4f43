"""The cover, the rules as players read them, the choices at set-up, and a result."""

from collections.abc import Sequence

from snowday.core.options import Options
from snowday.core.words import nsay, say, sentences
from snowday.draw.dice import dice, die
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.rulebook import chapter, key
from snowday.draw.svg import svg
from snowday.games.flutter_by.art import board, flowers, garden, wings
from snowday.games.flutter_by.collection import COLLECTION, specimen_of
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.cards import HOLLY_BLUE, SMALL_COPPER, Card, each
from snowday.games.flutter_by.rules.levels import FOR_COMPANY
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.guide import Guide, Result, Setting

LEVELS = (
    (say("The basic game"), say("Fill your butterfly before you get stuck.")),
    (say("Wilting petals"), say("Eight-sided dice, and numbers that wilt.")),
    (say("Pass a die"), say("Each turn, you give one die to your neighbour.")),
    (say("Butterflies fly"), say("Every round, the butterflies move on one seat.")),
    (say("Teamwork"), say("Levels 2 to 4 at once. You win or lose together.")),
    (say("Flower tokens"), say("Petals cost tokens. Level 5 as a team, or level 2 alone.")),
)


_SETTINGS = (
    Setting(
        "card",
        say("Butterfly, from easy to hard"),
        tuple((specimen.value, specimen.title, "") for specimen in COLLECTION.specimens),
        pictures=tuple(h("img.specimen", src=s.file, alt="") for s in COLLECTION.specimens),
        preferred=HOLLY_BLUE.name,
    ),
    Setting(
        "level",
        say("Level"),
        tuple(
            (n, say("{number}. {title}", number=n, title=title), line)
            for n, (title, line) in enumerate(LEVELS, 1)
        ),
        is_ladder=True,
        for_company=FOR_COMPANY,
    ),
)


def with_row(card: Card, row: Sequence[int], first_half: Sequence[int]) -> Butterfly:
    """Fills one row of a card. Its twins decide the second half."""
    butterfly = Butterfly.blank(card)
    for place, square in enumerate(row):
        butterfly = butterfly.mark(square, butterfly.value_at(square) or first_half[place])
    return butterfly


EXAMPLE_ROW = SMALL_COPPER.lines[1]
EXAMPLE = with_row(SMALL_COPPER, EXAMPLE_ROW, (5, 6, 4))


def how_to_play(position: FlutterBy, is_for_every_level: bool = False) -> Markup:
    card, sides = position.card, position.level.sides
    wild = position.flowers[position.seat or 0].wild
    example = Butterfly.blank(card)
    for square, value in zip(list(each(card.twins[0] | card.twins[1]))[:2], (4, 2), strict=True):
        example = example.mark(square, value)
    picture = board.sheet(card, board.drawn(example, sides), aria_hidden=True)
    # On paper the basic game comes first, and the levels add to it.
    basic = FlutterBy.start(2, Options({})) if is_for_every_level else position
    return join(
        chapter(
            say("Fill the butterfly"),
            picture,
            say(
                "Roll three dice and mark their numbers in its squares. Squares with the same "
                "colour and symbol are twins, and must all get the same number. So every row "
                "and column reads the same both ways!"
            ),
        ),
        chapter(
            say("Palindromes"),
            h("b.centred", EXAMPLE.digits_of(EXAMPLE_ROW), translate="no"),
            say("A number that reads the same from both ends is a palindrome."),
        ),
        key(
            (say("1st die"), say("beside a square that is marked already")),
            (say("2nd die"), say("beside your first (corners do not count)")),
            # Translators: “anywhere” is where on the butterfly that die may be marked.
            (say("3rd die"), say("passed on") if basic.level.passing else say("anywhere")),
        ),
        chapter(
            say("Your flower"),
            svg(flowers.BOX, flowers.flower(card.petals, wild, sides, 1)),
            say(
                "The number in its middle is wild: mark that die as any other number. Cross out a "
                "petal to ignore a die, twice a round at most. You must still mark one die beside "
                "a marked square, but a second may then go anywhere."
            ),
        ),
        _level_rules(position),
        h("h3", say("Winning")),
        h(
            "p",
            sentences(
                _winning(basic), say("Once your butterfly is full, leftover dice cost nothing.")
            ),
        ),
    )


def turn_in_brief() -> Markup:
    return key(
        (say("1st die"), say("beside a marked square (at the start, anywhere)")),
        (say("2nd die"), say("beside your first; after a petal, anywhere")),
        (say("3rd die"), say("anywhere")),
        # Translators: squares that must get the same number.
        (say("Twins"), say("squares with the same symbol get the same number")),
        # Translators: like a joker.
        (say("Wild"), say("mark it as any other number")),
        (say("Petal"), say("ignores a die; two a round at most, and you must still mark one die")),
    )


def _level_rules(position: FlutterBy) -> Child:
    level = position.level
    return (
        level.wilting
        and chapter(
            say("Wilting"),
            h("div.centred", die(8, sides=8)),
            say(
                "The dice have eight sides. The number on your last crossed petal is wilted from "
                "the next round: a die that shows it is skipped, free of charge, like one ignored."
            ),
        ),
        level.passing
        and chapter(
            say("Pass a die"),
            h("div.centred", dice(3, sides=level.sides)),
            say(
                "Give any one of your dice to the player before you. When everyone has had a turn, "
                "each marks the die that they got beside a marked square, or uses a petal on it."
            ),
        ),
        level.flight
        and chapter(
            say("Butterflies fly"),
            h("img.specimen", src=specimen_of(position.card).file, alt=""),
            say("After each round your butterfly flies on to the next player. Your flower stays."),
        ),
        level.tokens
        and chapter(
            say("Tokens"),
            flowers.wheel(1),
            say(
                "A petal costs a token. The large flower turns each round, and when a die comes to "
                "the top you get one. You can hold three."
            ),
        ),
    )


def _winning(position: FlutterBy) -> str:
    if position.level.teamwork:
        return say("You all win when every butterfly is full, and all lose if anyone gets stuck.")
    if position.players == 1:
        return say("Fill the butterfly to win. If you cannot use your dice, you are stuck.")
    return say(
        "Whoever cannot use their dice is out. Fill a butterfly first, or be the last one left in. "
        "In a tie, the fewest crossed petals win."
    )


def _result(history: Sequence[FlutterBy], seat: int) -> Result:
    end = history[-1]
    marked, petals = end.scores[seat], end.flowers[seat].crossed
    text = nsay(
        "{marked} of {count} square",
        "{marked} of {count} squares",
        len(end.card.spots),
        marked=marked,
    )
    brief = nsay("{count} square", "{count} squares", marked)
    if end.butterflies[seat].is_finished:
        text = nsay(
            "a full butterfly with {count} petal", "a full butterfly with {count} petals", petals
        )
        brief = nsay("full, {count} petal", "full, {count} petals", petals)
    title = wings.SPECIES[end.card].title
    contest = say("{butterfly}, level {level}", butterfly=title, level=end.level.number)
    return Result((marked, -petals), text, contest, brief)


GUIDE = Guide(garden.cover, how_to_play, _result, lambda players: _SETTINGS)

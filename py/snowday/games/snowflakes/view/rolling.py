"""The start of a round: the roll, and the draft of its dice."""

from collections import Counter
from functools import lru_cache

from snowday.core.errors import IllegalMove
from snowday.core.notation import write
from snowday.core.words import nsay, say
from snowday.draw.controls import main_button
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Markup, h
from snowday.games.snowflakes.rules.position import HAND, ROUNDS, Snowflakes
from snowday.games.snowflakes.rules.sections import PATTERNS, RINGS, SEGMENTS
from snowday.games.snowflakes.taps import DraftTap, TapColumn, TapConfirm, TapSection, TapTake, tap
from snowday.games.snowflakes.view.choices import Choice
from snowday.games.snowflakes.view.keys import pattern_key
from snowday.games.snowflakes.view.sky import last_growth, round_of, sky, slot
from snowday.games.view import Lesson, Moment, Reply, Scene, awaited_roll


def roll_scene(moment: Moment[Snowflakes]) -> Scene:
    position, growth = moment.position, last_growth(moment)
    if position.draft:
        prompt = say("Roll the dice, then take turns to pick them.")
    elif position.players > 1:
        prompt = say("Roll three dice for everyone to use.")
    elif growth and growth.full_rings:
        prompt = say("A whole ring! Roll again.")
    else:
        prompt = say("Roll to grow your snowflake!")
    prompt, typed = awaited_roll(moment, prompt)
    rounds = [h("i", cls=n < position.round and "done") for n in range(1, ROUNDS + 1)]
    return Scene(
        position.turn,
        round_of(position),
        sky(moment, [slot()] * HAND),
        prompt,
        tray=typed or h("div.rounds", rounds),
        aside=pattern_key(),
    )


def draft_scene(moment: Moment[Snowflakes]) -> Scene:
    position = moment.position
    hand, offer = position.hands[position.turn], _worth_taking(position)
    slots = [
        slot(die(hand[n], True) if n < len(hand) else None, is_next=n == len(hand))
        for n in range(HAND)
    ]
    stacks = [_stack(*alike, moment.rolls) for alike in sorted(Counter(position.pool).items())]
    prompts = say("Take your first die."), say("Take your second die."), say("Take your third die.")
    lesson = Lesson(
        "draft", say("Take turns to tap a die. Everyone gets three."), tap(TapTake(offer))
    )
    return Scene(
        position.turn,
        round_of(position),
        sky(moment, slots),
        prompts[len(hand)],
        tray=h("div.pool", stacks),
        buttons=main_button(tap(TapConfirm()), die(offer), say("Take a {face}", face=offer)),
        aside=pattern_key(),
        hand_over="brisk",
        lessons=[lesson],
    )


def answer(position: Snowflakes, tapped: DraftTap) -> Reply[Choice]:
    match tapped:
        case TapTake(face):
            return Reply(moves=[write("take", face)])
        case TapConfirm():
            return Reply(moves=[write("take", _worth_taking(position))])
        case TapSection() | TapColumn():
            raise IllegalMove(say("First tap one of the rolled dice, to take it."))


@lru_cache(maxsize=16)
def _stack(face: int, count: int, rolls: int) -> Markup:
    return die_button(
        die(face),
        f"pool-{rolls}-{face}",
        tap(TapTake(face)),
        nsay("Take a {face} ({count} left)", "Take a {face} ({count} left)", count, face=face),
        h("span.caption", count > 1 and f"× {count}"),
        cls=count > 1 and "stack",
        data_once=True,
    )


def _worth_taking(position: Snowflakes) -> int:
    """First a large pattern, then an empty ring for it, then a symbol that is begun."""
    sheet, taken = position.sheet, len(position.hands[position.turn])

    def merits(face: int) -> tuple[int, int, int]:
        pattern = PATTERNS.get(face)
        size = len(pattern.groups[0]) * pattern.picks if pattern else 1
        room = len(SEGMENTS) - sheet.ticks_in(face) if face in RINGS else 1
        return size, room, sheet.dice_in(face)

    return max(sorted(set(position.pool)), key=lambda face: merits(face)[taken:])

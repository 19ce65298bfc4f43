"""The start of a round: the roll, and the draft of its dice."""

from collections import Counter

from snowday.core.dice import count_of
from snowday.core.errors import IllegalMove
from snowday.core.notation import write
from snowday.draw.controls import main_button
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Markup, h
from snowday.games.snowflakes.art.grid import grid
from snowday.games.snowflakes.art.sheet import sheet
from snowday.games.snowflakes.rules.position import HAND, Snowflakes
from snowday.games.snowflakes.taps import DraftTap, TapColumn, TapConfirm, TapSection, TapTake, tap
from snowday.games.snowflakes.view.choices import Choice
from snowday.games.snowflakes.view.keys import pattern_key
from snowday.games.snowflakes.view.parts import SLOTS, paper, round_of, slot
from snowday.games.view import Moment, Reply, Scene, awaited_roll


def roll_scene(moment: Moment[Snowflakes]) -> Scene:
    position = moment.position
    if position.draft:
        prompt = f"Roll {count_of(HAND * position.players)}, then take turns to pick them."
    elif position.players > 1:
        prompt = "Roll three dice for everyone to use."
    elif position.round == 1:
        prompt = "Fill your sheet to grow a snowflake. Roll to begin!"
    else:
        prompt = f"{len(position.sheet.ticked)} of 31 sections ticked. Roll again!"
    stage = _paper(position, [slot(title) for title in SLOTS])
    prompt, tray = awaited_roll(moment, prompt)
    return Scene(position.turn, round_of(position), stage, prompt, tray=tray, aside=pattern_key())


def draft_scene(moment: Moment[Snowflakes]) -> Scene:
    position = moment.position
    hand = position.hands[position.turn]
    slots = [
        slot(
            "Taken" if n == 0 else "",
            n < len(hand) and die(hand[n], spoken=True),
            is_next=n == len(hand),
        )
        for n in range(HAND)
    ]
    stacks = [
        die_button(
            die(face),
            f"pool-{moment.rolls}-{face}",
            tap(TapTake(face)),
            f"Take a {face} ({count} left)",
            h("span.caption", count > 1 and f"× {count}"),
            cls=count > 1 and "stack",
            data_once=True,
        )
        for face, count in sorted(Counter(position.pool).items())
    ]
    return Scene(
        position.turn,
        round_of(position),
        _paper(position, slots),
        f"Take your {('first', 'second', 'third')[len(hand)]} die.",
        tray=h("div.pool", stacks),
        buttons=main_button(tap(TapConfirm()), "Tap a die to take it", ready=False),
        aside=pattern_key(),
        hand_over="brisk",
    )


def answer(tapped: DraftTap) -> Reply[Choice]:
    match tapped:
        case TapTake(face):
            return Reply(moves=[write("take", face)])
        case TapSection() | TapColumn() | TapConfirm():
            raise IllegalMove("First tap one of the rolled dice, to take it.")


def _paper(position: Snowflakes, slots: list[Markup]) -> Markup:
    return paper(sheet(position.sheet.ticked), slots, grid(position.sheet, position.sheet))

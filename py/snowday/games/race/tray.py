"""The roll-and-keep tray, and what lies in it between turns."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from snowday.core.dice import Dice
from snowday.draw.controls import button, icon
from snowday.draw.dice import BLANK, die, typed_dice
from snowday.draw.markup import Child, Markup, classes, h
from snowday.draw.players import Player, face_of, name_of
from snowday.games.race.picking import Picks, TapDie, TapLocked, tap
from snowday.games.race.rules import Race, Turn
from snowday.games.view import Moment

R = TypeVar("R", bound=Race)


def keeping(moment: Moment[R], picks: Picks, starred: Sequence[int]) -> Markup:
    """Each die has a lane, and moves up it when kept, so that a quick second tap cannot miss."""
    position = moment.position
    choosable = position.choosable if position.rolled else ()
    locked = position.kept[: len(position.kept) + len(position.rolled) - len(choosable)]
    first_fresh = len(choosable) - len(position.rolled)
    lanes = [_locked(face, place) for place, face in enumerate(locked)]
    lanes += [
        _lane(face, place, place in picks, face in starred, moment.rolls * (place >= first_fresh))
        for place, face in enumerate(choosable)
    ]
    if position.awaits:
        coming = [die(face, spoken=True) for face in moment.typed or ()]
        coming += [BLANK] * (position.awaits[0] - len(coming))
        lanes += [h("div.lane.still", h("span.lift", item)) for item in coming]
    labels = h("span.shelf", "Kept"), h("span.floor", "To roll")
    return h("div.lanes", labels, lanes, data_key="lanes")


def awaited(moment: Moment[R]) -> Markup:
    count, _ = moment.position.awaits or (0, 0)
    return h("div.result.still", typed_dice(moment.typed or (), count))


def result(turn: Turn, rolls: int, name: Markup, outcome: Child) -> Markup:
    return lying(turn.dice, turn.counted, rolls, h("b", name), outcome)


def lying(dice: Dice, counted: Dice, rolls: int, *caption: Child) -> Markup:
    """Dice left on the table to be seen, those that counted lit."""
    left, shown = list(counted), []
    for face in dice:
        if did_count := face in left:
            left.remove(face)
        shown.append(h("span", die(face, spoken=True), cls=classes(counted=did_count)))
    return h(
        "div.result",
        h("div.lying", shown, data_count=len(dice)),
        h("p", caption),
        data_key=f"result-{rolls}",
    )


def hand_over(player: Player, rolls: int) -> Markup:
    label = h("p", name_of(player), h("span", "’s turn"))
    return h("div.up-next", face_of(player), label, data_key=f"up-next-{rolls}")


def _locked(face: int, place: int) -> Markup:
    lift = h("span.lift", die(face))
    label = f"Die {face}, kept"
    return button(
        "lane.kept.locked.still",
        tap(TapLocked()),
        lift,
        aria_label=label,
        data_key=f"locked-{place}",
    )


@lru_cache(maxsize=64)
def _lane(face: int, place: int, is_picked: bool, is_starred: bool, roll: int) -> Markup:
    """`roll` is 0 for a die that did not fall just now."""
    return button(
        "lane",
        tap(TapDie(place)),
        h("span.lift", die(face), is_starred and icon("star")),
        cls=classes(kept=is_picked, still=not roll),
        aria_pressed=is_picked,
        aria_label=f"Die {face}{', can count' if is_starred else ''}",
        data_key=f"lane-{roll}-{place}",
    )

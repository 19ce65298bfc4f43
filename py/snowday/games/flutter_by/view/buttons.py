"""The buttons of a turn. With a helper, the main one never spends a petal that could be saved."""

from snowday.core.words import nsay, psay, say
from snowday.draw.controls import button, icon, main_button, pill
from snowday.draw.dice import die
from snowday.draw.markup import Child, h
from snowday.draw.players import Player
from snowday.games.flutter_by.art.board import lit_square
from snowday.games.flutter_by.art.signs import sign
from snowday.games.flutter_by.rules.turn import PASS, PETAL, WILT
from snowday.games.flutter_by.taps import TapAfresh, TapConfirm, TapFate, TapValue, tap
from snowday.games.flutter_by.view.building import Building, TurnSoFar
from snowday.games.flutter_by.view.tray import passing_to

_CONFIRM = tap(TapConfirm())


def for_a_turn(so_far: TurnSoFar, choice: Building, receiver: Player) -> Child:
    if so_far.is_whole:
        return _confirming(so_far)
    if choice.square is not None and len(asked := so_far.candidates(choice)) == 1:
        return _values(so_far, asked[0], choice.square)
    picked = so_far.picked(choice)
    order = (
        (icon("dice"), say("Tap a die"))
        if so_far.wanted_dice(choice)
        else (lit_square(so_far.draft.butterfly.card), say("Tap a square"))
    )
    main = main_button(_CONFIRM, h("span.tap-on", order[0], icon("hand")), order[1], ready=False)
    if picked is None:
        return main
    offers, suggested_fate = [], so_far.suggested_fate(picked) if so_far.has_helper else None
    for fate, picture, label in (
        (PETAL, sign(PETAL), say("Use a petal")),
        # Translators: a wilted die.
        (WILT, sign(WILT), say("Skip it")),
        (PASS, passing_to(receiver), say("Pass it on")),
    ):
        if fate == suggested_fate:
            main = main_button(tap(TapFate(fate)), picture, label)
        elif so_far.draft.allows(picked, fate):
            offers.append((tap(TapFate(fate)), picture, label))
    if offers and not (so_far.has_helper or so_far.squares[picked]):
        return [pill(*offer, cls="even") for offer in offers]
    return [pill(*offer, cls=len(offers) > 1 and "stacked") for offer in offers], main


def _confirming(so_far: TurnSoFar) -> Child:
    draft = so_far.draft
    if draft.butterfly.is_finished:
        return main_button(_CONFIRM, icon("butterfly"), say("Let it fly!"))
    if so_far.has_helper and so_far.wastes_a_petal:
        # Translators: play this turn, though another would save a petal.
        anyway = pill(_CONFIRM, (icon("check"), sign(PETAL)), psay("turn", "Keep it"))
        return anyway, main_button(tap(TapAfresh()), icon("undo"), say("Try again"))
    marks = len(draft.marks)
    label = nsay("Mark {count} square", "Mark {count} squares", marks) if marks else say("Go on")
    return main_button(_CONFIRM, icon("check"), label)


def _values(so_far: TurnSoFar, wild: int, square: int) -> Child:
    sides, free = so_far.draft.situation.sides, so_far.free_values(wild, square)
    keys = [
        button(
            "die-button.wild",
            tap(TapValue(value)),
            die(value, sides=sides),
            value not in free and sign(PETAL),
            cls=value in free and "value",
            # Translators: turn a wild die into this number.
            aria_label=say("Make it {face}", face=value)
            if value in free
            else say("Make it {face}, for a petal", face=value),
        )
        for value in so_far.values(wild, square)
    ]
    return h("div.pool", keys, data_key="values", data_count=sides)

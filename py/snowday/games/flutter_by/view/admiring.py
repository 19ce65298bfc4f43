"""Looking at a butterfly: a neighbour's, one that is finished, and those at the end."""

from dataclasses import dataclass

from snowday.draw.controls import button, icon, main_button
from snowday.draw.dice import die
from snowday.draw.markup import Child
from snowday.draw.players import name_of, podium
from snowday.games.flutter_by.art.board import Lights
from snowday.games.flutter_by.rules.levels import FOR_COMPANY
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.taps import TapBack, tap
from snowday.games.flutter_by.view import parts, reasons, words
from snowday.games.flutter_by.view.building import Building
from snowday.games.view import KeepPicture, Moment, PlayLevel, Rematch, Scene, request


@dataclass(frozen=True)
class Looking:
    seat: int
    turn: Building  # to go back to


def looking_scene(moment: Moment[FlutterBy], choice: Looking) -> Scene:
    position, seat = moment.position, choice.seat
    butterfly, named = position.butterflies[seat], position.waiting[0]
    status = parts.status(position, named)
    prompt: Child = "This is ", name_of(moment.players[seat]), "’s butterfly."
    if butterfly.is_finished:
        named, status = position.finisher(seat), parts.status(position, seat)
        prompt = name_of(moment.players[named]), " finished this butterfly, and off it flies!"
    return Scene(
        named,
        status,
        parts.garden(moment, seat, butterfly, Lights()),
        prompt,
        parts.flower_bed(position, seat, None),
        (_keep(position, seat), main_button(tap(TapBack()), "Back to the game")),
        aside=parts.waiting_list(butterfly, position.level.sides),
        hand_over="own",
        lists_players=True,
    )


def end_scene(moment: Moment[FlutterBy], choice: Looking | None) -> Scene:
    position, winners = moment.position, moment.position.winners
    stuck_last = position.out_in.index(max(position.out_in))
    seat = choice.seat if choice else winners[0] if winners else stuck_last
    higher = range(position.level.number + 1, 7)
    level = next((n for n in higher if position.players > 1 or n not in FOR_COMPANY), None)
    buttons: Child = main_button(request(Rematch()), "Play again")
    if winners and level:
        onward = main_button(request(PlayLevel(level)), f"Level {level}")
        buttons = button("pill", request(Rematch()), "Again"), onward
    fatal = position.played if position.played and not position.played.uses else None
    why, dice = "", []
    if fatal and fatal.seat == seat:
        why = reasons.why_stuck(fatal.situation)
        dice = [die(face, True, position.level.sides) for face in fatal.situation.dice]
    return Scene(
        None,
        parts.status(position, seat),
        parts.garden(moment, seat, position.butterflies[seat], Lights(), why),
        words.verdict(position, moment.players),
        podium([moment.players[winner] for winner in winners])
        if winners
        else parts.flower_bed(position, seat, dice),
        (_keep(position, seat), buttons),
        lists_players=True,
    )


def _keep(position: FlutterBy, seat: int) -> Child:
    butterfly = position.butterflies[seat]
    action = request(KeepPicture(butterfly.origin))
    keep = button("pill", action, icon("download"), "Save", aria_label="Save picture")
    return butterfly.is_finished and keep

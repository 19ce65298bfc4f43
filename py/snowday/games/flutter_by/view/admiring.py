"""Looking at a butterfly: a neighbour's, one that is finished, and those at the end."""

from dataclasses import dataclass

from snowday.core.notation import write
from snowday.draw.controls import button, icon, main_button
from snowday.draw.markup import Child
from snowday.draw.players import name_of, podium
from snowday.games.flutter_by.art.board import Lights
from snowday.games.flutter_by.rules.levels import FOR_COMPANY
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.view import parts, words
from snowday.games.flutter_by.view.building import Building
from snowday.games.view import Moment, Scene, tap


@dataclass(frozen=True)
class Looking:
    seat: int
    turn: Building  # to go back to


def looking_scene(moment: Moment[FlutterBy], choice: Looking) -> Scene:
    position, seat = moment.position, choice.seat
    butterfly, name = position.butterflies[seat], name_of(moment.players[seat])
    prompt: Child = "This is ", name, "’s butterfly."
    if butterfly.is_finished:
        prompt = name, "’s butterfly is finished, and off it flies!"
    return Scene(
        seat if butterfly.is_finished else position.seat,
        parts.status(position, seat),
        parts.garden(moment, seat, butterfly, Lights()),
        prompt,
        parts.flower_bed(position, seat, None),
        (_keep(position, seat), main_button(tap("back"), "Back to the game")),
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
    buttons: Child = main_button("rematch", "Play again")
    if winners and level:
        onward = main_button(write("rematch", "level", level), f"Level {level}")
        buttons = button("pill", "rematch", "Again"), onward
    return Scene(
        None,
        parts.status(position, seat),
        parts.garden(moment, seat, position.butterflies[seat], Lights()),
        words.verdict(position, moment.players),
        podium([moment.players[winner] for winner in winners])
        if winners
        else parts.flower_bed(position, seat, None),
        (_keep(position, seat), buttons),
        lists_players=True,
    )


def _keep(position: FlutterBy, seat: int) -> Child:
    keep = button("pill", write("keep", seat), icon("download"), "Save", aria_label="Save picture")
    return position.butterflies[seat].is_finished and keep

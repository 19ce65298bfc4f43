"""The scenes of a turn: the roll, marking the dice, and being stuck."""

from snowday.core.words import nsay, say
from snowday.draw.controls import icon, main_button
from snowday.draw.markup import Child, h
from snowday.draw.players import face_of, name_of
from snowday.draw.words import rich
from snowday.games.flutter_by.art.board import Lights
from snowday.games.flutter_by.rules import causes
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK
from snowday.games.flutter_by.taps import TapOut, tap
from snowday.games.flutter_by.view import buttons, lessons, reasons, stage, tray, words
from snowday.games.flutter_by.view.building import Building, turn_so_far
from snowday.games.flutter_by.view.recap import about_the_roll, recap
from snowday.games.view import Lesson, Moment, Scene, awaited_roll, query


def roll_scene(moment: Moment[FlutterBy], choice: Building) -> Scene:
    position, players = moment.position, moment.players
    seat = position.waiting[0]
    butterfly, name = position.butterflies[seat], name_of(players[seat])
    left = butterfly.empty.bit_count()
    prompt = nsay("{count} square to go. Roll!", "{count} squares to go. Roll!", left)
    news: list[Child] = []
    latest, has_token = _latest_marks(position, seat), seat in position.given_token
    longest = max(butterfly.lines_finished_by(latest), key=len, default=())
    if len(longest) > 2:
        prompt = say("{digits} is a palindrome! Roll!", digits=butterfly.digits_of(longest))
    if has_token:
        prompt = say("A token for you! Roll the dice.")
        news.append(rich("{name} gets a token.", name=name))
    if flight := position.last_flight(seat):
        garden, giver = stage.flight(moment, seat, *flight), name_of(players[flight[0]])
        prompt = say("A new butterfly for you! Roll the dice.")
        if has_token:
            prompt = say("A new butterfly and a token! Roll the dice.")
        news.append(rich("{giver}’s butterfly has flown to {name}.", giver=giver, name=name))
    else:
        garden = stage.garden(
            moment, seat, butterfly, Lights(twins=_twins(butterfly, choice), latest=latest)
        )
    prompt, typed = awaited_roll(moment, prompt)
    if choice.square is not None:
        prompt = reasons.about_twins(butterfly, choice.square)
    bed = tray.flower_bed(position, seat, typed or tray.last_turn(moment))
    told, taught = recap(moment, *news), lessons.before_a_roll(position)
    scene = _scene(position, butterfly, garden, prompt, bed, None, told, taught)
    # A card would hide the flight, which shows whose turn it is by itself.
    return scene._replace(hand_over="own") if flight else scene


def turn_scene(moment: Moment[FlutterBy], choice: Building, has_helper: bool) -> Scene:
    position = moment.position
    seat, so_far = position.waiting[0], turn_so_far(position.situation, choice.uses, has_helper)
    butterfly, touched = so_far.draft.butterfly, choice.square
    barred = 0 if touched is None or so_far.candidates(choice) else 1 << touched & butterfly.empty
    order = tuple(mark.square for mark in so_far.draft.marks)
    lights = Lights(*so_far.lit(choice), _twins(butterfly, choice), touched, barred, order)
    return _scene(
        position,
        butterfly,
        stage.garden(moment, seat, butterfly, lights),
        query(moment.players[seat])
        if choice.is_queried
        else words.what_now(position, so_far, choice),
        tray.in_play(moment, so_far, choice),
        buttons.for_a_turn(so_far, choice, moment.players[position.receiver(seat)]),
        recap(moment, about_the_roll(position)),
        [] if choice.is_queried else lessons.in_a_turn(position, so_far, choice),
    )


def stuck_scene(moment: Moment[FlutterBy], choice: Building) -> Scene:
    position, situation = moment.position, moment.position.situation
    seat, draft, butterfly = position.waiting[0], Draft.start(situation), situation.butterfly
    suited, in_the_way = 0, causes.why_stuck(situation).faces
    for place, face in enumerate(situation.dice):
        suited |= draft.fits(place) if face in in_the_way else 0
    lights, why = (
        Lights(twins=_twins(butterfly, choice), barred=suited),
        reasons.why_stuck(situation),
    )
    note = face_of(moment.players[seat], "sad"), h("span", why)
    return _scene(
        position,
        butterfly,
        stage.garden(moment, seat, butterfly, lights, note),
        say("Stuck! There is no way to play."),
        tray.when_stuck(moment, seat, situation),
        main_button(tap(TapOut()), icon("flag"), say("I am out")),
        recap(moment, why),
        lessons.when_stuck(),
    )


def _scene(
    position: FlutterBy,
    butterfly: Butterfly,
    garden: Child,
    prompt: Child,
    bed: Child,
    controls: Child,
    told: Child,
    taught: list[Lesson],
) -> Scene:
    aside = stage.waiting_list(butterfly, position.level.sides)
    return Scene(
        position.seat,
        words.status(position),
        garden,
        prompt,
        bed,
        controls,
        aside,
        recap=told,
        lists_players=True,
        lessons=taught,
    )


def _latest_marks(position: FlutterBy, seat: int) -> tuple[int, ...]:
    """Gives the squares that the last turn marked, if that was on this seat's butterfly."""
    played = position.played
    if not played or played.situation.butterfly.origin != position.butterflies[seat].origin:
        return ()
    return tuple([use.square for use in played.uses if use.fate == MARK])


def _twins(butterfly: Butterfly, choice: Building) -> int:
    return 0 if choice.square is None else butterfly.card.twins[choice.square]

"""The scenes of a turn: the roll, marking the dice, and being stuck."""

from snowday.draw.controls import button, main_button, plural
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Child, Markup, classes, h
from snowday.draw.players import face_of, name_of
from snowday.games.flutter_by.art.board import Lights
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.draft import Draft
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Use
from snowday.games.flutter_by.taps import TapConfirm, TapDie, TapFate, TapOut, TapValue, tap
from snowday.games.flutter_by.view import parts, reasons, words
from snowday.games.flutter_by.view.building import Building, TurnSoFar, turn_so_far
from snowday.games.view import Moment, Scene, awaited_roll


def roll_scene(moment: Moment[FlutterBy], choice: Building) -> Scene:
    position = moment.position
    seat = position.waiting[0]
    butterfly = position.butterflies[seat]
    to_go = f"{plural(butterfly.empty.bit_count(), 'square')} to go. Roll three dice!"
    prompt, typed = awaited_roll(moment, to_go)
    if seat in position.given_token:
        prompt = f"A token for you! {prompt}"
    if choice.square is not None:
        prompt = reasons.about_twins(butterfly, choice.square)
    lights = Lights(twins=_twins(butterfly, choice))
    stage = parts.garden(moment, seat, butterfly, lights, words.tip(position, None))
    return _scene(moment, butterfly, stage, prompt, parts.flower_bed(position, seat, typed), None)


def turn_scene(moment: Moment[FlutterBy], choice: Building) -> Scene:
    position = moment.position
    seat, so_far = position.waiting[0], turn_so_far(position.situation, choice.uses)
    draft = so_far.draft
    before, after = draft.situation.butterfly, draft.butterfly
    fresh = after.marked ^ before.marked | after.holding[0] ^ before.holding[0]
    order = tuple(mark.square for mark in draft.marks)
    lights = Lights(*so_far.lit(choice), fresh, _twins(after, choice), choice.square, order)
    prompt: Child = words.what_now(position, so_far, choice)
    if position.is_taking and choice == Building():
        giver = position.order[(position.order.index(seat) + 1) % len(position.order)]
        prompt = name_of(moment.players[giver]), " passed you this. ", prompt
    hand = [_die(moment, so_far, choice, place) for place in range(len(position.dice))]
    tray = parts.flower_bed(position, seat, hand, draft.situation.petals - draft.petals)
    stage = parts.garden(moment, seat, after, lights, words.tip(position, draft))
    return _scene(moment, after, stage, prompt, tray, _buttons(moment, so_far, choice))


def stuck_scene(moment: Moment[FlutterBy], choice: Building) -> Scene:
    position = moment.position
    seat, draft = position.waiting[0], Draft.start(position.situation)
    wanted = 0
    for place in draft.left:
        wanted |= draft.fits(place)
    lights = Lights(twins=_twins(draft.butterfly, choice) or wanted)
    tip = "The dotted squares would suit your dice, but you cannot use them." if wanted else ""
    stage = parts.garden(
        moment, seat, draft.butterfly, lights, "" if choice.square is not None else tip
    )
    hand = [die(face, True, position.level.sides) for face in position.dice]
    prompt = h("b", "Stuck! "), reasons.why_stuck(position.situation)
    out = main_button(tap(TapOut()), "I am out")
    return _scene(
        moment, draft.butterfly, stage, prompt, parts.flower_bed(position, seat, hand), out
    )


def _scene(
    moment: Moment[FlutterBy],
    butterfly: Butterfly,
    stage: Child,
    prompt: Child,
    tray: Child,
    buttons: Child,
) -> Scene:
    position = moment.position
    return Scene(
        position.seat,
        parts.status(position, position.waiting[0]),
        stage,
        prompt,
        tray,
        buttons,
        aside=parts.waiting_list(butterfly, position.level.sides),
        recap=parts.recap(moment),
        lists_players=True,
    )


def _twins(butterfly: Butterfly, choice: Building) -> int:
    return 0 if choice.square is None else butterfly.card.twins[choice.square]


def _die(moment: Moment[FlutterBy], so_far: TurnSoFar, choice: Building, place: int) -> Markup:
    position, situation = moment.position, so_far.draft.situation
    seat, face = position.waiting[0], situation.dice[place]
    use = next((use for use in so_far.draft.uses if use.die == place), None)
    key = f"hand-{moment.rolls}-{place}"
    if position.is_taking or (use and use.fate == PASS):
        key = parts.die_key(position, seat if position.is_taking else position.receiver(seat))
    note = "wilted" if face == situation.wilted else "wild" if face == situation.wild else ""
    if use:
        note = _fate(face, use)
    elif so_far.is_whole:
        note = "spare"
    asked = so_far.candidates(choice)
    return die_button(
        die(face, sides=situation.sides),
        key,
        tap(TapDie(place)),
        f"Die {face} {note}".strip(),
        h(
            "span.caption",
            ("to", face_of(moment.players[position.receiver(seat)])) if note == "passed" else note,
        ),
        aria_pressed=place == so_far.picked(choice),
        cls=classes(used=place not in so_far.left, asked=len(asked) > 1 and place in asked),
    )


def _fate(face: int, use: Use) -> str:
    if use.fate == MARK:
        return "marked" if use.value == face else f"as {reasons.a(use.value)}"
    return {PETAL: "petal", WILT: "wilted", PASS: "passed"}[use.fate]


def _buttons(moment: Moment[FlutterBy], so_far: TurnSoFar, choice: Building) -> Child:
    position, draft = moment.position, so_far.draft
    if so_far.is_whole:
        marks = f"Mark {plural(len(draft.marks), 'square')}" if draft.marks else "Go on"
        return main_button(
            tap(TapConfirm()), "Let it fly!" if draft.butterfly.is_finished else marks
        )
    if choice.square is not None and len(asked := so_far.candidates(choice)) == 1:
        return [
            button("pill.round.value", tap(TapValue(value)), value, aria_label=f"Make it {value}")
            for value in so_far.values(asked[0], choice.square)
        ]
    seat, picked = position.waiting[0], so_far.picked(choice)
    petal = position.flowers[seat].crossed + draft.situation.petals - draft.petals + 1
    receiver = moment.players[position.receiver(seat)]
    labels: dict[str, Child] = {
        PETAL: f"Use petal {petal}",
        WILT: "Skip it",
        PASS: ("Pass to ", face_of(receiver), h("span.unseen", receiver.name)),
    }
    fates = [fate for fate in labels if picked is not None and draft.allows(picked, fate)]
    offers = [button("pill", tap(TapFate(fate)), labels[fate]) for fate in fates]
    waiting = "Tap a square" if any(so_far.lit(choice)) else "Tap a die"
    if picked is None and (choice.square is not None or not draft.butterfly.marked):
        waiting = "Tap a die"
    needs_a_tap = len(offers) < 2 and (not offers or any(so_far.lit(choice)))
    return offers, needs_a_tap and main_button(tap(TapConfirm()), waiting, ready=False)

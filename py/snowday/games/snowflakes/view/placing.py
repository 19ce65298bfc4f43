"""Placing three dice as Ring, Segment and Symbol, on one's own."""

from dataclasses import replace

from snowday.core.errors import IllegalMove, require
from snowday.core.words import say
from snowday.draw.actions import Do
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Child, Markup, h
from snowday.games.snowflakes.art.crystal import Lights
from snowday.games.snowflakes.rules.position import HAND, Snowflakes
from snowday.games.snowflakes.rules.sections import CENTRE, section_named
from snowday.games.snowflakes.rules.sheet import Sheet
from snowday.games.snowflakes.taps import (
    PlacingTap,
    TapColumn,
    TapConfirm,
    TapDie,
    TapDrop,
    TapOnes,
    TapPlace,
    TapSection,
    TapWay,
    tap,
)
from snowday.games.snowflakes.view import order as orders
from snowday.games.snowflakes.view import ways
from snowday.games.snowflakes.view.choices import EMPTY, Choice, Placing
from snowday.games.snowflakes.view.keys import ROLES, pattern_key
from snowday.games.snowflakes.view.parts import grow_button
from snowday.games.snowflakes.view.placement import Placement
from snowday.games.snowflakes.view.places import draggable, empty_well, job_pictures, places
from snowday.games.snowflakes.view.sky import Offer, round_of, sky
from snowday.games.view import Lesson, Moment, Reply, Scene

_ASKS = (
    say("Tap a die to choose the ring."),
    say("Tap a die to choose the pattern."),
    say("Tap a die to choose the symbol."),
)
GROW = Lesson("grow", say("Gold is what will grow. Like it? Tap here!"))


def start(position: Snowflakes) -> Placing:
    return Placing() if position.pending else orders.settled(position)


def answer(
    position: Snowflakes, choice: Placing, tapped: PlacingTap, has_helper: bool
) -> Reply[Choice]:
    placement = ways.completed(position, choice) if has_helper else _placement(position, choice)
    match tapped:
        case TapDie(place):
            return Reply(orders.tapped(position, choice, place))
        case TapPlace(role):
            return Reply(replace(choice, aim=role))
        case TapDrop(place, role):
            return Reply(orders.dropped(position, choice, place, role))
        case TapWay(ring, segment):
            return Reply(ways.all_ways(position)[ring, segment].choice)
        case TapSection(name) if placement:
            return Reply(placement.pick(section_named(name)))
        case TapOnes(count) if placement:
            wilds = placement.choice.wilds * (count == placement.choice.wild_ones)
            return Reply(replace(placement.choice, wild_ones=count, wilds=wilds, upgrades=True))
        case TapColumn():
            raise IllegalMove(say("The die in the Symbol place picks the symbol."))
        case TapConfirm() if placement:
            require(placement.is_whole, _prompt(placement, position.sheet))
            return Reply(moves=list(placement.moves()))
        case TapSection() | TapOnes() | TapConfirm():
            raise IllegalMove(say("First put your dice in their places."))


def scene(moment: Moment[Snowflakes], choice: Placing) -> Scene:
    position, placement = moment.position, _placement(moment.position, choice)
    mine, order = position.sheet, orders.order_of(choice)
    faces = [0 if place == EMPTY else position.hands[position.turn][place] for place in order]
    buttons: Child
    if placement:
        lights = Lights(open=placement.open_sections, ring=faces[0], numbers="rings")
        stage = sky(moment, False, placement.after, lights, star_offer(placement))
        prompt, lessons = _prompt(placement, mine), _lessons(position, placement)
        buttons = grow_button(ready=placement.is_whole)
    else:
        role = orders.next_place(choice)
        stage = sky(moment, False, mine, Lights(ring=faces[0], numbers="rings"))
        prompt, buttons = _ASKS[role], _loose_dice(moment, order)
        lessons = [Lesson(f"place-{role}", prompt, lambda: _die_for(position, choice, role))]
    return Scene(
        position.turn,
        round_of(position),
        stage,
        prompt,
        _places(moment, choice, faces),
        buttons,
        aside=pattern_key(),
        hand_over="brisk",
        lessons=lessons,
    )


def star_offer(placement: Placement) -> dict[int, Offer]:
    """Makes the star's column a button while a Symbol 1 could go there."""
    if not placement.ones or placement.lacks_a_pattern:
        return {}
    action = tap(TapOnes(placement.wild_ones_after_star_tap))
    return {1: Offer(action, say("Put the 1 here, or take it back"))}


def _placement(position: Snowflakes, choice: Placing) -> Placement | None:
    is_placed = position.pending or EMPTY not in orders.order_of(choice)
    return Placement(position, choice, has_helper=False) if is_placed else None


def _places(moment: Moment[Snowflakes], choice: Placing, faces: list[int]) -> Markup:
    position, order, aim = moment.position, orders.order_of(choice), orders.next_place(choice)
    wells = [
        _die(moment, place, role)
        if place != EMPTY
        else empty_well(role, None if position.pending else tap(TapPlace(role)), role == aim)
        for role, place in enumerate(order)
    ]
    pictures, segment = job_pictures(position.sheet, faces), faces[1]
    if orders.ticks_the_centre(position, order):
        pictures[1], segment = job_pictures(position.sheet, (0, 0, segment))[2], 0
    elif faces[0] == 1 and segment:  # the Ring 1 is wild, in place of the pattern
        pictures[1], segment = job_pictures(position.sheet, (0, 1, 0))[1], 1
    return places(wells, pictures, segment)


def _loose_dice(moment: Moment[Snowflakes], order: orders.Order) -> Markup:
    """Draws the unplaced dice. Each keeps its spot, so that a quick second tap cannot miss."""
    spots = [h("i.gap") if place in order else _die(moment, place) for place in range(HAND)]
    return h("div.pool.loose", spots, data_key="loose")


def _die(moment: Moment[Snowflakes], place: int, role: int = EMPTY) -> Markup:
    position = moment.position
    face = position.hands[position.turn][place]
    label = say("Die {face}", face=face)
    if role != EMPTY:
        label = say("Die {face}: {job}", face=face, job=ROLES[role])
    return die_button(
        die(face),
        f"hand-{moment.rolls}-{position.turn}-{place}",
        tap(TapDie(place)),
        label,
        data_field=draggable(place),
        data_drags=True,
        data_shortcut=place + 1,
        data_once=role == EMPTY,  # the button that grows may come up under the finger
    )


def _prompt(placement: Placement, mine: Sheet) -> str:
    if placement.lacks_a_pattern:
        return say("Tap the dotted places where it should grow.")
    if placement.lacks_a_wild:
        return say("A 1 is wild! Tap where it should grow.")
    if placement.has_a_loose_one:
        return say("Symbol 1: tap the star, or any dotted place.")
    if placement.after.ticked == mine.ticked:
        return say("Nothing new grows this way, but you win a symbol.")
    return say("Happy with that? Then grow it!")


def _lessons(position: Snowflakes, placement: Placement) -> list[Lesson]:
    """Gives the next lesson. Its hand goes the helper's way, so following it is never a trap."""
    if placement.is_whole:
        return [GROW]
    idea = "pattern" if placement.lacks_a_pattern else "wild" if placement.lacks_a_wild else "ones"
    line = _prompt(placement, position.sheet)
    return [Lesson(f"own-{idea}", line, lambda: _next_tap(position, placement))]


def _die_for(position: Snowflakes, choice: Placing, role: int) -> Do:
    return tap(TapDie(ways.completed(position, choice).choice.order[role]))


def _next_tap(position: Snowflakes, placement: Placement) -> Do:
    choice = placement.choice
    uses = (replace(choice, wild_ones=n) for n in range(choice.wild_ones, placement.ones + 1))
    best = max((ways.completed(position, use) for use in uses), key=ways.merit)
    wanted = best.wilds
    if placement.lacks_a_pattern:  # the last is the one from which a second pair is added
        wanted = tuple(section for group in reversed(best.groups) for section in group)
    if section := next((s for s in wanted if s not in placement.after.ticked), None):
        return tap(TapSection(str(section)))
    if placement.has_a_loose_one:
        return tap(TapOnes(choice.wild_ones))
    return tap(TapSection(str(min(placement.open_sections, default=CENTRE))))

"""How everyone is doing: a chip for each player, and the bar of a solo game or a team."""

from functools import lru_cache

from snowday.core.words import figure, say
from snowday.draw.controls import button, counting, icon
from snowday.draw.dice import die
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.players import Mood, Player, face_of, name_of
from snowday.draw.words import rich
from snowday.games.flutter_by.art import flowers
from snowday.games.flutter_by.art.colouring import thumbnail
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PETAL
from snowday.games.flutter_by.taps import TapLook, tap
from snowday.games.view import Moment


def everyone(moment: Moment[FlutterBy], shown: int) -> Markup:
    position = moment.position
    before = {b.origin: b.marked.bit_count() for b in _earlier(moment).butterflies}
    chips = [
        _chip(
            moment.players[seat],
            mood_of(position, seat),
            seat,
            butterfly,
            before[butterfly.origin],
            seat == shown,
            position.out_in[seat] > 0,
            position.flowers[seat].tokens if position.level.tokens else None,
            _held_die(position, seat),
        )
        for seat, butterfly in enumerate(position.butterflies)
    ]
    return h("div.company", chips, data_count=position.players)


def progress(moment: Moment[FlutterBy]) -> Markup:
    position = moment.position
    who = (
        icon("players")
        if position.players > 1
        else face_of(moment.players[0], mood_of(position, 0))
    )
    goal = position.players * len(position.card.spots)
    return _progress(who, sum(_earlier(moment).scores), sum(position.scores), goal)


def mood_of(position: FlutterBy, seat: int) -> Mood:
    """Gives the mood of a seat's face. One that a turn brings lasts until the next roll."""
    if seat in position.winners:
        return "happy"
    if position.out_in[seat] or (position.over and not position.winners):
        return "sad"
    played = position.played
    if not played or played.seat != seat or (position.dice and not position.is_taking):
        return None
    fates = [use.fate for use in played.uses]
    return "sad" if PETAL in fates else "happy" if MARK in fates else None


def die_key(position: FlutterBy, seat: int) -> str:
    """Names the die passed to a seat, so that it is seen to travel there."""
    return f"passed-{position.round}-{seat}"


def _earlier(moment: Moment[FlutterBy]) -> FlutterBy:
    return moment.history[-2] if len(moment.history) > 1 else moment.position


def _held_die(position: FlutterBy, seat: int) -> Markup | None:
    face = 0 if position.over else position.passed[seat]
    if not face or (position.is_taking and seat not in position.waiting[1:]):
        return None
    return h(
        "span.passed-on", _traveller(die(face, sides=position.level.sides), die_key(position, seat))
    )


def _traveller(picture: Markup, key: str) -> Markup:
    return h("span.traveller", picture, data_travels=key, data_far=True)


def _meter(marked: int, goal: int, *rider: Child) -> Markup:
    return h("span.meter", h("i", rider, style=f"width:{100 * marked // goal}%"))


@lru_cache(maxsize=32)
def _chip(
    player: Player,
    mood: Mood,
    seat: int,
    butterfly: Butterfly,
    before: int,
    is_shown: bool,
    is_out: bool,
    tokens: int | None,
    held: Markup | None,
) -> Markup:
    marked = butterfly.marked.bit_count()
    score = counting(f"butterfly-{butterfly.origin}", before, marked)
    figures = (
        name_of(player),
        # Translators: of a player who got stuck, and takes no more turns.
        h("b", (icon("flag"), h("span.unseen", say("Out"))) if is_out else score),
        tokens is not None and flowers.tokens(tokens),
    )
    return steady(
        button(
            "neighbour",
            tap(TapLook(seat)),
            h("span.unseen", rich("Look at the butterfly of {name}.", name=name_of(player)), " "),
            face_of(player, mood),
            h("span", _traveller(thumbnail(butterfly), f"butterfly-{butterfly.origin}")),
            h("span.figures", figures),
            _meter(marked, len(butterfly.card.spots)),
            held,
            cls=classes(up=is_shown, out=is_out),
            data_tint=player.colour,
            data_key=f"neighbour-{seat}",
        )
    )


@lru_cache(maxsize=2)
def _progress(who: Markup, before: int, marked: int, goal: int) -> Markup:
    return steady(
        h(
            "div.progress",
            h("b", counting("marked", before, marked)),
            _meter(marked, goal, who),
            icon("butterfly"),
            h("b", figure(goal)),
            role="img",
            aria_label=say("Squares filled: {marked} of {goal}", marked=marked, goal=goal),
            data_key="progress",
        )
    )

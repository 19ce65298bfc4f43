"""The pieces of the game's screen: the garden, everyone's butterflies, and the flower."""

from collections.abc import Iterator
from functools import lru_cache

from snowday.draw.controls import button, plural
from snowday.draw.dice import dice, die
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.players import Player, face_of, name_of
from snowday.draw.rulebook import key
from snowday.draw.svg import svg
from snowday.games.flutter_by.art import board, flowers
from snowday.games.flutter_by.rules.butterfly import Butterfly
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL
from snowday.games.flutter_by.taps import TapFate, TapLook, tap
from snowday.games.view import Moment


def status(position: FlutterBy, seat: int) -> str:
    if position.over:
        return f"Level {position.level.number} · Finished"
    marked = position.scores[seat]
    return f"Round {position.round}: {marked}/{len(position.card.spots)}"


def garden(
    moment: Moment[FlutterBy],
    seat: int,
    butterfly: Butterfly,
    lights: board.Lights,
    tip: str = "",
) -> Markup:
    position = moment.position
    label = f"The butterfly of {moment.players[seat].name}"
    has_flown_in = position.level.flight and position.round > 1 and not position.over
    flier = h(
        "div.flier",
        board.board(butterfly, lights, label),
        cls=classes(arriving=has_flown_in, flying=position.butterflies[seat].is_finished),
        data_key=f"butterfly-{butterfly.origin}",
    )
    return h(
        "div.flutter",
        position.players > 1 and _company(moment, seat),
        position.level.teamwork and _progress(sum(position.scores), _team_goal(position)),
        h(
            "div.garden",
            flier,
            position.level.tokens and flowers.wheel(position.round),
            tip and h("p.tip", tip, data_key=tip),
        ),
        data_key="flutter",
    )


def flower_bed(position: FlutterBy, seat: int, middle: Child, pending: int = 0) -> Child:
    """The tray: the seat's flower, `middle`, and what is wilted and what can be spent."""
    wild, crossed, _, tokens = position.flowers[seat]
    wilted, sides = position.wilted(seat), position.level.sides
    facts = (
        wilted > 0 and h("span.wilted", die(wilted, True, sides), h("small", "wilted")),
        position.level.tokens and flowers.tokens(tokens - pending),
    )
    return (
        _flower(position.card.petals, wild, crossed, pending, wilted),
        h("div.hand", middle),
        position.level.wilting and h("div.flower-facts", facts),
    )


def waiting_list(butterfly: Butterfly, sides: int) -> Markup:
    counts = tuple((held & butterfly.empty).bit_count() for held in butterfly.holding)
    return _waiting_list(counts, sides)


def die_key(position: FlutterBy, seat: int) -> str:
    """Names the die passed to a seat, so that it is seen to travel there."""
    return f"passed-{position.round}-{seat}"


def recap(moment: Moment[FlutterBy]) -> Child:
    position, played = moment.position, moment.position.played
    if played is None or len(moment.history) < 2 or (position.dice and not position.is_taking):
        return None
    return h("span", name_of(moment.players[played.seat]), _deeds(moment))


def _deeds(moment: Moment[FlutterBy]) -> Iterator[Child]:
    position = moment.position
    assert position.played
    seat, situation, uses = position.played
    fates = [use.fate for use in uses]
    marks = plural(fates.count(MARK), "square") if MARK in fates else "nothing"
    yield f" marked {marks}" if uses else " is out"
    if PETAL in fates:
        yield f", used {plural(fates.count(PETAL), 'petal')}"
    if PASS in fates:
        receiver = moment.players[moment.history[-2].receiver(seat)]
        passed = dice(situation.dice[uses[fates.index(PASS)].die], sides=situation.sides)
        yield " and passed ", passed, " to ", name_of(receiver)
    if position.level.flight and position.waiting == position.order and not position.is_taking:
        yield ". ", h("b", "The butterflies fly on!")


def _team_goal(position: FlutterBy) -> int:
    return position.players * len(position.card.spots)


def _company(moment: Moment[FlutterBy], shown: int) -> Markup:
    position = moment.position
    chips = [
        _chip(
            player,
            seat,
            position.butterflies[seat],
            classes(up=seat == shown, out=position.out_in[seat]),
            position.flowers[seat].tokens if position.level.tokens else None,
            _held_die(position, seat),
        )
        for seat, player in enumerate(moment.players)
    ]
    return h("div.company", chips, data_count=position.players)


def _held_die(position: FlutterBy, seat: int) -> Markup | None:
    face = 0 if position.over else position.passed[seat]
    if not face or (position.is_taking and seat not in position.waiting[1:]):
        return None
    picture = die(face, sides=position.level.sides)
    return h(
        "span.passed-on",
        h("span.traveller", picture, data_travels=die_key(position, seat), data_far=True),
    )


@lru_cache(maxsize=32)
def _chip(
    player: Player,
    seat: int,
    butterfly: Butterfly,
    style: str,
    tokens: int | None,
    held: Markup | None,
) -> Markup:
    marked = butterfly.marked.bit_count()
    travels = f"butterfly-{butterfly.origin}"
    return steady(
        button(
            "neighbour",
            tap(TapLook(seat)),
            h("span.unseen", f"Look at the butterfly of {player.name}: "),
            face_of(player),
            h(
                "span",
                h(
                    "span.traveller",
                    board.thumbnail(butterfly),
                    data_travels=travels,
                    data_far=True,
                ),
            ),
            h(
                "span.figures",
                name_of(player),
                h("b", "Out" if "out" in style else marked),
                tokens is not None and flowers.tokens(tokens),
            ),
            held,
            cls=style,
            data_tint=player.colour,
            data_key=f"neighbour-{seat}",
        )
    )


@lru_cache(maxsize=2)
def _progress(marked: int, goal: int) -> Markup:
    bar = h("progress", value=marked, max=goal)
    return h("label.team", f"Team: {marked} of {goal}", bar, data_key="team")


@lru_cache(maxsize=16)
def _flower(petals: int, wild: int, crossed: int, pending: int, wilted: int) -> Markup:
    label = f"Flower: {wild} is wild, {plural(petals - crossed - pending, 'petal')} left"
    picture = svg(flowers.BOX, flowers.flower(petals, wild, crossed, pending, wilted))
    return steady(
        button("flower", tap(TapFate(PETAL)), picture, h("span.unseen", label), data_key="flower")
    )


@lru_cache(maxsize=8)
def _waiting_list(counts: tuple[int, ...], sides: int) -> Markup:
    entries = [
        (dice(value, sides=sides) if value else "Any", plural(count, "square"))
        for value, count in enumerate(counts)
        if count
    ]
    title = h("h2", "Still to fill" if entries else "All filled!")
    return steady(h("div.card.to-fill", title, key(*entries), data_key="to-fill"))

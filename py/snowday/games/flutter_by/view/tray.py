"""The tray: the flower, and dice with signs of what becomes of them."""

from functools import lru_cache

from snowday.core.words import nsay, say, sentences
from snowday.draw.controls import button, icon
from snowday.draw.dice import die, die_button
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.players import Player, face_of
from snowday.draw.svg import svg
from snowday.games.flutter_by.art import flowers
from snowday.games.flutter_by.art.signs import sign
from snowday.games.flutter_by.rules import causes
from snowday.games.flutter_by.rules.position import FlutterBy
from snowday.games.flutter_by.rules.turn import MARK, PASS, PETAL, WILT, Shortage, Situation, Use
from snowday.games.flutter_by.taps import TapDie, TapFate, tap
from snowday.games.flutter_by.view.building import Building, TurnSoFar
from snowday.games.flutter_by.view.company import die_key
from snowday.games.view import Moment


def flower_bed(
    position: FlutterBy,
    seat: int,
    middle: Child,
    pending: int = 0,
    shortage: Shortage | None = None,
) -> Child:
    """Draws a seat's flower, then `middle`, then what is wilted and what can be spent."""
    wild, crossed, _, tokens = position.flowers[seat]
    wilted, sides = position.wilted(seat), position.level.sides
    has_new_token = position.awaits and seat in position.given_token
    facts = (
        wilted > 0
        and _still(
            die(wilted, sides=sides),
            sign(WILT),
            "wilted",
            say("The {face} is wilted.", face=wilted),
        ),
        position.level.tokens
        and h(
            "span.purse",
            flowers.tokens(tokens - pending),
            shortage is Shortage.TOKENS and sign("no"),
            cls=has_new_token and "gained",
        ),
    )
    is_short = shortage in (Shortage.PETALS, Shortage.ROUND)
    return (
        _flower(position.card.petals, wild, sides, crossed, pending, wilted, is_short),
        h("div.hand", middle),
        position.level.wilting and h("div.flower-facts", facts),
    )


def in_play(moment: Moment[FlutterBy], so_far: TurnSoFar, choice: Building) -> Child:
    position, situation = moment.position, so_far.draft.situation
    seat, picked, wanted = position.waiting[0], so_far.picked(choice), so_far.wanted_dice(choice)
    uses, receiver = {use.die: use for use in so_far.draft.uses}, position.receiver(seat)

    def control(place: int) -> Markup:
        use, key = uses.get(place), f"hand-{moment.rolls}-{place}"
        if position.is_taking or (use and use.fate == PASS):
            key = die_key(position, seat if position.is_taking else receiver)
        picture, fate, kind = _looks(situation, place, use, moment.players[receiver])
        return die_button(
            picture,
            key,
            tap(TapDie(place)),
            _spoken(situation, place, use),
            fate,
            aria_pressed=place == picked,
            cls=f"{kind} {classes(used=place not in so_far.left, asked=place in wanted)}".strip(),
        )

    dice = [control(place) for place in range(len(situation.dice))]
    return flower_bed(position, seat, (_from_whom(moment), dice), so_far.draft.spent)


def when_stuck(moment: Moment[FlutterBy], seat: int, situation: Situation) -> Child:
    """Draws the tray, crossing each die in the way, and any petals or tokens that ran short."""
    stuck = causes.why_stuck(situation)
    dice = [
        _still(
            die(face, True, situation.sides),
            face in stuck.faces and sign("no"),
            _kind(situation, face),
        )
        for face in situation.dice
    ]
    shortage = situation.shortage if stuck.needs_petals else None
    return flower_bed(moment.position, seat, (_from_whom(moment), dice), shortage=shortage)


def last_turn(moment: Moment[FlutterBy]) -> Child:
    """Draws what became of the last dice in a solo game, which has no hand-over card to show it."""
    played, (player, *others) = moment.position.played, moment.players
    if others or not played:
        return None
    dice = [as_used(played.situation, use, player) for use in sorted(played.uses)]
    return h("span.last-turn.used", dice, aria_hidden=True, data_key="last-turn")


def as_used(situation: Situation, use: Use, receiver: Player) -> Markup:
    return _still(*_looks(situation, use.die, use, receiver))


def passing_to(receiver: Player) -> Markup:
    return h("span.passing", icon("arrow"), face_of(receiver))


def _from_whom(moment: Moment[FlutterBy]) -> Child:
    """Draws who passed a die, to stand before it for as long as it is being decided on."""
    position = moment.position
    if not position.is_taking or position.over:
        return None
    giver = moment.players[position.giver(position.waiting[0])]
    label = say("{name} passed you this die.", name=giver.name)
    return h("span.giver", face_of(giver), icon("arrow"), role="img", aria_label=label)


def _still(picture: Markup, fate: Child, kind: str, label: str | None = None) -> Markup:
    return h("span.signed", picture, fate, cls=kind, role=label and "img", aria_label=label)


def _kind(situation: Situation, face: int) -> str:
    return "wilted" if face == situation.wilted else "wild" if face == situation.wild else ""


def _looks(
    situation: Situation, place: int, use: Use | None, receiver: Player
) -> tuple[Markup, Child, str]:
    """Gives a die's picture, sign and class. A wild die shows the number that it is marked as."""
    face = situation.dice[place]
    kind = _kind(situation, face)
    fate: Child = kind and sign(WILT if kind == "wilted" else "wild")
    if use:
        fate = passing_to(receiver) if use.fate == PASS else sign(use.fate)
    return die((use and use.value) or face, sides=situation.sides), fate, kind


def _spoken(situation: Situation, place: int, use: Use | None) -> str:
    face, fate = situation.dice[place], use and use.fate
    if use and fate == MARK:
        return say("Die {face}, marked as {value}", face=face, value=use.value)
    if fate == PETAL:
        return say("Die {face}, ignored for a petal", face=face)
    if fate == PASS:
        return say("Die {face}, passed on", face=face)
    if face == situation.wilted:
        return say("Die {face}, wilted", face=face)
    return (
        say("Die {face}, wild", face=face)
        if face == situation.wild
        else say("Die {face}", face=face)
    )


@lru_cache(maxsize=16)
def _flower(
    petals: int, wild: int, sides: int, crossed: int, pending: int, wilted: int, is_short: bool
) -> Markup:
    left = petals - crossed - pending
    label = sentences(
        nsay("Your flower has {count} petal left.", "Your flower has {count} petals left.", left),
        say("The {face} is wild.", face=wild),
    )
    picture = svg(flowers.BOX, flowers.flower(petals, wild, sides, crossed, pending, wilted))
    parts = picture, is_short and sign("no"), h("span.unseen", label)
    return steady(button("flower", tap(TapFate(PETAL)), parts, data_key="flower"))

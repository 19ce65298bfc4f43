"""Farkle's scenery, and its four big moments: the roll-off, the opening, hot dice, the farkle."""

from collections.abc import Sequence

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.draw.dice import BLANK, die
from snowday.draw.markup import Child, Markup, classes, h
from snowday.draw.players import Player, face_of, name_of, scene_face
from snowday.games.farkle import art
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.view import stakes
from snowday.games.race import props
from snowday.games.race.rules import Turn
from snowday.games.race.track import mood


def scenery(position: Farkle, players: Sequence[Player], dice: Dice, rolls: int) -> Child:
    if position.rivals or position.roll_off:
        return _roll_off(position, players)
    ended = position.ended
    seat = ended.seat if ended else position.turn
    saved = position.totals[seat]
    at_risk = ended.lost if ended else position.pile(dice)
    has_fallen = bool(ended and not ended.points)
    opening = position.opening * position.is_shut(seat)
    picture = props.scenery(
        say("{points} lost, {saved} saved", points=at_risk, saved=saved)
        if has_fallen
        else say("{points} at risk, {saved} saved", points=at_risk, saved=saved),
        h("use", href="#workshop"),
        h("g.packer", scene_face(players[seat], 180, 29, 20, mood(position, seat))),
        box=art.BOX,
        tags=(
            stakes.at_risk(at_risk, has_fallen),
            stakes.saved(saved, position.target, opening, 0 if ended or saved else at_risk),
        ),
    )
    return h("div.workshop", picture, _headline(position, dice, rolls))


def _headline(position: Farkle, dice: Dice, rolls: int) -> Child:
    ended = position.ended
    if ended and not ended.points:
        style, words = "farkle", (props.CROSS, say("Farkle!"))
    elif ended and position.opening and _has_just_opened(position, ended):
        style, words = "opened", (art.OPEN_LOCK, say("The sack is open!"))
    elif position.is_hot(dice):
        # Translators: all six dice have scored.
        style, words = "hot", (art.FLAME, say("Hot dice!"))
    else:
        return None
    return h(f"p.headline.{style}", words, data_key=f"{style}-{rolls}")


def _has_just_opened(position: Farkle, turn: Turn) -> bool:
    return position.totals[turn.seat] == turn.points and turn.seat not in position.opened


def _roll_off(position: Farkle, players: Sequence[Player]) -> Markup:
    faces = dict(position.roll_off)
    leaders = position.rivals or (position.turn,)

    def entry(seat: int) -> Markup:
        is_in = seat in leaders or (seat in faces and position.turn not in faces)
        return h(
            "li",
            face_of(players[seat], None if position.rivals or not is_in else "happy"),
            die(faces[seat], spoken=True) if seat in faces else BLANK,
            name_of(players[seat]),
            cls=classes(out=not is_in, up=seat == position.turn),
        )

    is_tie = position.rivals and position.turn in faces
    title = (
        say("A tie! Roll again")
        if is_tie
        else say("Who starts?")
        if position.rivals
        else say("We have a starter!")
    )
    return h(
        "div.roll-off",
        h("h2", title),
        h("ul", map(entry, range(len(players)))),
        data_key="roll-off",
    )

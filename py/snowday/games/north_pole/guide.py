"""The cover, rules and options of Going to the North Pole."""

from collections.abc import Sequence

from snowday.core.words import say
from snowday.draw.dice import dice, scene_die
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter, key
from snowday.draw.svg import at
from snowday.games.guide import Guide, Setting
from snowday.games.north_pole import art
from snowday.games.north_pole.rules import NorthPole
from snowday.games.race import props
from snowday.games.race.guide import house, how_it_ends, result, target

_POINTS_A_TURN = 13.4


def _cover() -> Markup:
    return props.cover(_race())


def _how_to_play(position: NorthPole) -> Markup:
    return join(
        chapter(
            say("Race your sleigh"),
            props.scenery(say("Three sleighs racing"), _race()),
            say(
                "Roll three dice. You must keep the highest, and may keep more. Roll the others "
                "and do the same again, or stop whenever you like. Kept dice stay kept."
            ),
        ),
        key((dice(6, 5, 3), say("Your sleigh goes 6 + 5 + 3 = 14"))),
        h("p", how_it_ends(position)),
    )


def _race() -> Markup:
    racers = ((150, "#0f939f", 4), (280, props.RED, 6), (205, "#8454d4", 5))
    sleighs = [
        at(x, art.lane(seat, 3)[0], art.sleigh(scene_die(face, -26, -24, 20), colour), scale=1.4)
        for seat, (x, colour, face) in enumerate(racers)
    ]
    return join(art.tundra(), art.tracks(3), sleighs)


def _settings(players: int) -> Sequence[Setting]:
    return (target(players, NorthPole.TARGET, 50, _POINTS_A_TURN, seconds_a_turn=14),)


def _goal(position: NorthPole) -> str:
    return say("Keep high dice to race your sleigh to {target}.", target=position.target)


GUIDE = Guide(
    _cover, _how_to_play, result, _settings, house(NorthPole.TARGET, _POINTS_A_TURN), goal=_goal
)

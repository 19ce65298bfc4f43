"""The cover, rules and options of Three or More."""

from collections.abc import Sequence

from snowday.core.words import nsay, say
from snowday.draw.dice import dice
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter, key
from snowday.games.guide import Guide, Setting
from snowday.games.race import props
from snowday.games.race.guide import house, how_it_ends, result, target
from snowday.games.three_or_more import art
from snowday.games.three_or_more.rules import PRIZES, ThreeOrMore

_POINTS_A_TURN = 3.4


def _cover() -> Markup:
    return props.cover(art.room(), art.gathering((4, 4, 4, 4)))


def _how_to_play(position: ThreeOrMore) -> Markup:
    return join(
        chapter(
            say("Gather dice that match"),
            props.scenery(
                say("Three matching dice"), art.room(), art.gathering((5, 5, 5)), tags=art.prices(3)
            ),
            say(
                "You have five dice and up to three rolls. After a roll, keep the dice you like "
                "and roll the rest, or stop. You may change your mind and roll a kept die again."
            ),
        ),
        key(
            *[
                (dice(*[4] * size), nsay("{count} point", "{count} points", points))
                for size, points in PRIZES.items()
            ]
        ),
        h("p", say("Pairs score nothing."), " ", how_it_ends(position)),
    )


def _settings(players: int) -> Sequence[Setting]:
    return (target(players, ThreeOrMore.TARGET, 30, _POINTS_A_TURN, seconds_a_turn=12),)


def _goal(position: ThreeOrMore) -> str:
    return say("Gather matching dice until you have {target} points.", target=position.target)


GUIDE = Guide(
    _cover, _how_to_play, result, _settings, house(ThreeOrMore.TARGET, _POINTS_A_TURN), goal=_goal
)

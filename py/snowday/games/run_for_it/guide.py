"""The cover, rules and options of Run For It."""

from collections.abc import Sequence

from snowday.core.words import nsay, say
from snowday.draw.dice import dice
from snowday.draw.markup import Markup, h, join
from snowday.draw.rulebook import chapter, key
from snowday.games.guide import Guide, Setting
from snowday.games.race import props
from snowday.games.race.guide import house, how_it_ends, result, target
from snowday.games.run_for_it import art
from snowday.games.run_for_it.rules import FULL_RUN, RunForIt

_POINTS_A_TURN = 17


def _cover() -> Markup:
    return props.cover(art.house(), art.rungs((2, 3, 4, 5), can_grow=True))


def _how_to_play(position: RunForIt) -> Markup:
    run = 3, 4, 5
    return join(
        chapter(
            say("Build a run"),
            props.scenery(
                say("A run on the ladder"),
                art.house(),
                art.rungs(run, True),
                tags=art.points(run, True),
            ),
            say(
                "A run is two or more numbers in a row. You have six dice and up to three rolls. "
                "Keep the whole of your best run, or no dice at all, and roll the rest."
            ),
        ),
        h("p", say("Kept dice stay kept. After that, keep only dice that join on to either end.")),
        key(
            (dice(1, 2), say("1 + 2 = 3 points")),
            (dice(3, 4, 5, 6), say("3 + 4 + 5 + 6 = 18")),
            (dice(1, 2, 3, 4, 5, 6), nsay("{count} point", "{count} points", FULL_RUN)),
        ),
        h("p", how_it_ends(position)),
    )


def _settings(players: int) -> Sequence[Setting]:
    return (target(players, RunForIt.TARGET, 50, _POINTS_A_TURN, seconds_a_turn=18),)


def _goal(position: RunForIt) -> str:
    return say("Roll dice in a row to climb to {target} points.", target=position.target)


GUIDE = Guide(
    _cover, _how_to_play, result, _settings, house(RunForIt.TARGET, _POINTS_A_TURN), goal=_goal
)

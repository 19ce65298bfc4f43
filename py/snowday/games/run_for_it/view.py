"""Run For It on screen."""

from collections.abc import Sequence

from snowday.core.dice import Dice
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import scene_face
from snowday.games.race import props
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.three_rolls_picking import ThreeRollsPicking
from snowday.games.race.view import RaceView
from snowday.games.run_for_it import art
from snowday.games.run_for_it.rules import RunForIt
from snowday.games.view import Moment


class RunForItTheme(Theme[RunForIt]):
    def outcome(self, position: RunForIt, turn: Turn) -> Child:
        if not turn.points:
            return "No run this time."
        return f"A run of {len(turn.counted)}: {turn.points} points!"

    def scenery(self, moment: Moment[RunForIt], picked: Dice) -> Child:
        position = moment.position
        ended = position.ended
        run = ended.counted if ended else tuple(sorted(position.kept + picked))
        climber = scene_face(moment.players[ended.seat if ended else position.turn], 92, 0, 21)
        height = art.height_of(run[-1] if run else 1)
        return props.scenery(
            f"The ladder shows a run from {run[0]} to {run[-1]}" if run else "An empty ladder",
            h("use", href="#house"),
            art.rungs(run, can_grow=not ended),
            h("g.glides", climber, style=f"translate:0 {height}px", data_key="climber"),
        )

    def sprites(self) -> Markup:
        return h("g", art.house(), id="house")


def _obvious_keep(position: RunForIt) -> Dice:
    return tuple(face for face in position.counting if face not in position.kept)


def _can_count(position: RunForIt) -> Sequence[int]:
    return _obvious_keep(position)


def _advice(position: RunForIt, dice: Dice) -> str:
    run = sorted(position.kept + dice)
    if run:
        wanted = [f"a {face}" for face in (run[0] - 1, run[-1] + 1) if 1 <= face <= 6]
        return f"Now {' or '.join(wanted)} would make your run longer."
    return "Tap a starred die to keep the run." if position.counting else "No run yet. Try again!"


VIEW = RaceView(
    RunForItTheme(), ThreeRollsPicking(_obvious_keep, _can_count, _advice, may_pick_all=False)
)

"""Run For It on screen."""

from collections.abc import Sequence

from snowday.core.dice import Dice
from snowday.draw.dice import dice
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import scene_face
from snowday.draw.rulebook import chapter, key
from snowday.games.race import props
from snowday.games.race.keeping import ThreeRollsView, picked
from snowday.games.race.rules import Turn
from snowday.games.race.tray import Picks
from snowday.games.race.view import Length, how_it_ends
from snowday.games.run_for_it import art
from snowday.games.run_for_it.rules import FULL_RUN, RunForIt
from snowday.games.view import Moment


class RunForItView(ThreeRollsView[RunForIt]):
    length = Length(RunForIt.TARGET, 50, points_a_turn=17, seconds_a_turn=18)
    most_points = FULL_RUN
    may_pick_all = False

    def obvious_keep(self, position: RunForIt) -> Dice:
        return tuple(face for face in position.counting if face not in position.kept)

    def can_count(self, position: RunForIt) -> Sequence[int]:
        return self.obvious_keep(position)

    def advice(self, position: RunForIt, dice: Dice) -> str:
        run = sorted(position.kept + dice)
        if run:
            wanted = [f"a {face}" for face in (run[0] - 1, run[-1] + 1) if 1 <= face <= 6]
            return f"Now {' or '.join(wanted)} would make your run longer."
        return (
            "Tap a starred die to keep the run." if position.counting else "No run yet. Try again!"
        )

    def outcome(self, position: RunForIt, turn: Turn) -> Child:
        if not turn.points:
            return "No run this time."
        return f"A run of {len(turn.counted)}: {turn.points} points!"

    def scenery(self, moment: Moment[RunForIt], picks: Picks) -> Child:
        position = moment.position
        ended = position.ended
        run = ended.counted if ended else tuple(sorted(position.kept + picked(position, picks)))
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

    def cover(self) -> Markup:
        return props.cover(art.house(), art.rungs((2, 3, 4, 5), can_grow=True))

    def how_to_play(self, position: RunForIt) -> Markup:
        return join(
            chapter(
                "Build a run",
                props.scenery("A run on the ladder", art.house(), art.rungs((3, 4, 5), True)),
                "A run is two or more numbers in a row. You have six dice and up to three rolls. "
                "Keep the whole of your best run, or no dice at all, and roll the rest.",
            ),
            h("p", "Kept dice stay kept. After that, keep only dice that join on to either end."),
            key(
                (dice(1, 2), "1 + 2 = 3 points"),
                (dice(3, 4, 5, 6), "3 + 4 + 5 + 6 = 18"),
                (dice(1, 2, 3, 4, 5, 6), f"{FULL_RUN} points"),
            ),
            h("p", how_it_ends(position)),
        )


VIEW = RunForItView()

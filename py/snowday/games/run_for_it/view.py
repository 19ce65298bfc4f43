"""Run For It on screen."""

from snowday.core.dice import Dice
from snowday.core.words import nsay, say
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import scene_face
from snowday.games.race import finale, props
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.three_rolls_picking import ThreeRollsPicking
from snowday.games.race.track import mood
from snowday.games.race.view import RaceView
from snowday.games.run_for_it import art
from snowday.games.run_for_it.rules import RunForIt
from snowday.games.view import Moment


class RunForItTheme(Theme[RunForIt]):
    prize = art.PRIZE

    def outcome(self, position: RunForIt, turn: Turn) -> str:
        if not turn.points:
            return say("No run this time.")
        # Translators: {size} is how many dice are in the run.
        return nsay(
            "A run of {size}: {count} point!",
            "A run of {size}: {count} points!",
            turn.points,
            size=len(turn.counted),
        )

    def scenery(self, moment: Moment[RunForIt], picked: Dice) -> Child:
        position = moment.position
        ended = position.ended
        run = ended.counted if ended else tuple(sorted(position.kept + picked))
        seat = ended.seat if ended else position.turn
        climber = scene_face(moment.players[seat], 88, 0, 24, mood(position, seat))
        height = art.height_of(run[-1] if run else 1)
        return props.scenery(
            say("The ladder shows a run from {low} to {high}", low=run[0], high=run[-1])
            if run
            else say("An empty ladder"),
            h("use", href="#house"),
            h("g", art.rungs(run, can_grow=not ended)),
            h("g.glides", climber, style=f"translate:0 {height}px", data_key="climber"),
            tags=art.points(run, can_grow=not ended),
        )

    def finale(self, moment: Moment[RunForIt]) -> Child:
        others = finale.runners_up(moment)
        climbers = [
            scene_face(
                player, art.MIDDLE + (-1) ** n * 19, 54 + 104 * n // len(others), 18, "happy"
            )
            for n, player in enumerate(others)
        ]
        return props.scenery(
            say("Up the ladder, and on the roof at last"),
            h("use", href="#house"),
            finale.fireworks((118, -48, 30), (346, -54, 24), (168, -74, 14), (70, -14, 14)),
            art.ROOFTOP,
            climbers,
            finale.winners(moment, 232, -8, 34),
            box="20 -96 360 260",
        )

    def sprites(self) -> Markup:
        return h("g", art.house(), id="house")


def _joining(position: RunForIt) -> Dice:
    return tuple(face for face in position.counting if face not in position.kept)


def _usual_keep(position: RunForIt) -> Dice:
    """Picks the dice that join the run, but not a bare 1 and 2: six fresh dice do better."""
    return () if position.counting == (1, 2) and not position.kept else _joining(position)


def _advice(position: RunForIt, dice: Dice) -> str:
    if not (run := sorted(position.kept + dice)):
        if position.counting and not _usual_keep(position):
            return say("That run is tiny. Try for a bigger one!")
        if position.counting:
            return say("Tap a starred die to keep the run.")
        return say("No run yet. Try again!")
    below, above = run[0] - 1, run[-1] + 1
    if below and above <= 6:
        return say("A {low} or a {high} would make your run longer.", low=below, high=above)
    return say("A {face} would make your run longer.", face=below or above)


_LESSON = say("Numbers in a row make a run. Roll for more!")
VIEW = RaceView(
    RunForItTheme(), ThreeRollsPicking(_usual_keep, _joining, _advice, _LESSON, may_pick_all=False)
)

"""Three or More on screen."""

from collections.abc import Sequence

from snowday.core.dice import Dice
from snowday.draw.markup import Child, Markup, h
from snowday.games.race import props
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.three_rolls_picking import ThreeRollsPicking
from snowday.games.race.view import RaceView
from snowday.games.three_or_more import art
from snowday.games.three_or_more.rules import PRIZES, ThreeOrMore, largest_set
from snowday.games.view import Moment


class ThreeOrMoreTheme(Theme[ThreeOrMore]):
    def outcome(self, position: ThreeOrMore, turn: Turn) -> Child:
        if not turn.points:
            return "No three alike this time."
        return f"{len(turn.counted)} alike: {turn.points} points!"

    def scenery(self, moment: Moment[ThreeOrMore], picked: Dice) -> Child:
        position = moment.position
        showing = picked if position.rolled else position.kept
        alike = position.ended.counted if position.ended else largest_set(showing)
        label = f"The tree holds {len(alike)} matching dice"
        return props.scenery(label, h("use", href="#room"), art.gathering(alike))

    def sprites(self) -> Markup:
        return h("g", art.room(), id="room")


def _obvious_keep(position: ThreeOrMore) -> Dice:
    alike = largest_set(position.choosable)
    return alike if len(alike) > 1 else ()


def _can_count(position: ThreeOrMore) -> Sequence[int]:
    return [face for face in position.choosable if position.choosable.count(face) > 1]


def _advice(position: ThreeOrMore, dice: Dice) -> str:
    alike = largest_set(dice)
    if len(dice) == position.DICE:
        return "That is all five. Tap a die to roll it again."
    if len(alike) < 2:
        return "Tap any dice that you want to keep, and roll the rest."
    return f"One more {alike[0]} wins {PRIZES[len(alike) + 1]} points!"


VIEW = RaceView(ThreeOrMoreTheme(), ThreeRollsPicking(_obvious_keep, _can_count, _advice))

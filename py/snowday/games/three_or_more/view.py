"""Three or More on screen."""

from collections.abc import Sequence

from snowday.core.dice import Dice
from snowday.draw.dice import dice
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.rulebook import chapter, key
from snowday.games.race import props
from snowday.games.race.keeping import ThreeRollsView, picked
from snowday.games.race.rules import Turn
from snowday.games.race.tray import Picks
from snowday.games.race.view import Length, how_it_ends
from snowday.games.three_or_more import art
from snowday.games.three_or_more.rules import PRIZES, ThreeOrMore, largest_set
from snowday.games.view import Moment


class ThreeOrMoreView(ThreeRollsView[ThreeOrMore]):
    length = Length(ThreeOrMore.TARGET, 30, points_a_turn=3.4, seconds_a_turn=12)
    most_points = max(PRIZES.values())

    def obvious_keep(self, position: ThreeOrMore) -> Dice:
        alike = largest_set(position.choosable)
        return alike if len(alike) > 1 else ()

    def can_count(self, position: ThreeOrMore) -> Sequence[int]:
        return [face for face in position.choosable if position.choosable.count(face) > 1]

    def advice(self, position: ThreeOrMore, dice: Dice) -> str:
        alike = largest_set(dice)
        if len(dice) == position.DICE:
            return "That is all five. Tap a die to roll it again."
        if len(alike) < 2:
            return "Tap any dice that you want to keep, and roll the rest."
        return f"One more {alike[0]} wins {PRIZES[len(alike) + 1]} points!"

    def outcome(self, position: ThreeOrMore, turn: Turn) -> Child:
        if not turn.points:
            return "No three alike this time."
        return f"{len(turn.counted)} alike: {turn.points} points!"

    def scenery(self, moment: Moment[ThreeOrMore], picks: Picks) -> Child:
        position = moment.position
        showing = picked(position, picks) if position.rolled else position.kept
        alike = position.ended.counted if position.ended else largest_set(showing)
        label = f"The tree holds {len(alike)} matching dice"
        return props.scenery(label, h("use", href="#room"), art.gathering(alike))

    def sprites(self) -> Markup:
        return h("g", art.room(), id="room")

    def cover(self) -> Markup:
        return props.cover(art.room(), art.gathering((4, 4, 4, 4)))

    def how_to_play(self, position: ThreeOrMore) -> Markup:
        return join(
            chapter(
                "Gather dice that match",
                props.scenery("Three matching dice", art.room(), art.gathering((5, 5, 5))),
                "You have five dice and up to three rolls. After a roll, keep the dice you like "
                "and roll the rest, or stop. You may change your mind and roll a kept die again.",
            ),
            key(*[(dice(*[4] * size), f"{points} points") for size, points in PRIZES.items()]),
            h("p", "Pairs score nothing. ", how_it_ends(position)),
        )


VIEW = ThreeOrMoreView()

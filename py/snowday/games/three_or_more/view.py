"""Three or More on screen."""

from collections.abc import Sequence

from snowday.core.dice import Dice
from snowday.core.words import nsay, say
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import scene_face
from snowday.games.race import finale, props
from snowday.games.race.latest import turns_before
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.three_rolls_picking import ThreeRollsPicking
from snowday.games.race.track import mood
from snowday.games.race.view import RaceView
from snowday.games.three_or_more import art, presents
from snowday.games.three_or_more.rules import PRIZES, ThreeOrMore, largest_set
from snowday.games.view import Moment


class ThreeOrMoreTheme(Theme[ThreeOrMore]):
    prize = art.PRIZE

    def outcome(self, position: ThreeOrMore, turn: Turn) -> str:
        if not turn.points:
            return say("No three alike this time.")
        # Translators: {size} is how many dice match.
        return nsay(
            "{size} alike: {count} point!",
            "{size} alike: {count} points!",
            turn.points,
            size=len(turn.counted),
        )

    def scenery(self, moment: Moment[ThreeOrMore], picked: Dice) -> Child:
        position = moment.position
        showing = picked if position.rolled else position.kept
        alike = position.ended.counted if position.ended else largest_set(showing)
        label = nsay(
            "The tree holds {count} die", "The tree holds {count} matching dice", len(alike)
        )
        seat = position.ended.seat if position.ended else position.turn
        face = scene_face(moment.players[seat], 204, 44, 24, mood(position, seat))
        room = h("use", href="#room"), art.gathering(alike), face
        return props.scenery(label, room, _piles(moment), box=art.BOX, tags=art.prices(len(alike)))

    def finale(self, moment: Moment[ThreeOrMore]) -> Child:
        return props.scenery(
            say("The presents are open, and toys come out"),
            h("use", href="#room"),
            finale.fireworks((214, 34, 24), (330, 44, 22), (196, 112, 15)),
            finale.winners(moment, 270, 92, 38),
            presents.largest_opened(_presents(moment)[moment.position.winners[0]]),
            _piles(moment),
            box=art.BOX,
        )

    def sprites(self) -> Markup:
        return join(h("g", art.room(), id="room"), presents.definitions())


def _presents(moment: Moment[ThreeOrMore]) -> list[list[int]]:
    """Gives, by seat, the size of each set that has won a present."""
    turns = [turns_before(moment, seat) for seat in range(len(moment.players))]
    for turn in [position.ended for position in moment.history if position.ended]:
        turns[turn.seat].append(turn)
    return [[len(turn.counted) for turn in theirs if turn.points] for theirs in turns]


def _piles(moment: Moment[ThreeOrMore]) -> Child:
    players, is_over = moment.players, moment.position.over
    return [
        presents.pile(
            players[seat],
            "happy" if is_over else None,
            tuple(sizes),
            seat,
            len(players),
            is_over,
        )
        for seat, sizes in enumerate(_presents(moment))
    ]


def _usual_keep(position: ThreeOrMore) -> Dice:
    alike = largest_set(position.choosable)
    return alike if len(alike) > 1 else ()


def _can_count(position: ThreeOrMore) -> Sequence[int]:
    return [face for face in position.choosable if position.choosable.count(face) > 1]


def _advice(position: ThreeOrMore, dice: Dice) -> str:
    alike = largest_set(dice)
    if len(dice) == position.DICE:
        return say("Stop here, or tap a die to roll it again.")
    if len(alike) < 2:
        return say("Tap any dice to keep, and roll the rest.")
    return nsay(
        "One more {face} wins {count} point!",
        "One more {face} wins {count} points!",
        PRIZES[len(alike) + 1],
        face=alike[0],
    )


VIEW = RaceView(
    ThreeOrMoreTheme(),
    ThreeRollsPicking(
        _usual_keep, _can_count, _advice, say("Matching dice stay. Roll the rest to match more!")
    ),
)

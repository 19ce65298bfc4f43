"""Going to the North Pole on screen."""

from collections.abc import Sequence
from functools import lru_cache

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.draw.markup import Child, Markup, h, steady
from snowday.draw.players import Mood, Player, scene_face
from snowday.draw.svg import at
from snowday.games.north_pole import art, sense
from snowday.games.north_pole.rules import NorthPole
from snowday.games.race import finale, props
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.three_rolls_picking import ThreeRollsPicking
from snowday.games.race.track import mood
from snowday.games.race.view import RaceView
from snowday.games.view import Moment


class NorthPoleTheme(Theme[NorthPole]):
    prize = art.PRIZE

    def outcome(self, position: NorthPole, turn: Turn) -> str:
        return say("Whoosh! {points} along the track.", points=turn.points)

    def scenery(self, moment: Moment[NorthPole], picked: Dice) -> Child:
        position, players = moment.position, len(moment.players)
        sleighs = [
            _sleigh(
                player,
                seat,
                players,
                art.distance(position.totals[seat], position.target),
                mood(position, seat),
            )
            for seat, player in enumerate(moment.players)
        ]
        ahead = art.distance(position.totals[position.turn] + position.points, position.target)
        y = art.lane(position.turn, players)[0]
        pole, pennant = art.flag(min(ahead, 328), y, position.points)
        return props.scenery(
            say("Sleighs on the track to the North Pole"),
            h("use", href="#tundra"),
            art.tracks(players),
            h("g", position.points > 0 and pole),
            sleighs,
            tags=(art.signpost(position.target), position.points > 0 and pennant),
        )

    def finale(self, moment: Moment[NorthPole]) -> Child:
        winner, others = moment.players[moment.position.winners[0]], finale.runners_up(moment)
        arrivals = [
            at(x, y, art.sleigh(scene_face(player, -27, -26, 14, "happy")), data_tint=player.colour)
            for player, (x, y) in zip(others, art.PARKING, strict=False)
        ]
        return props.scenery(
            say("Everyone has come to the North Pole"),
            at(-270, 0, h("use", href="#tundra"), scale=1.4),
            finale.fireworks((60, 36, 28), (300, 30, 26), (122, 14, 15), (246, 66, 15)),
            art.welcome(),
            arrivals,
            at(236, 244, art.sleigh(art.LOAD), scale=2.2, data_tint=winner.colour),
            finale.winners(moment, 186, 178, 30),
        )

    def sprites(self) -> Markup:
        return h("g", art.tundra(), id="tundra")


@lru_cache(maxsize=16)
def _sleigh(player: Player, seat: int, players: int, x: float, mood: Mood) -> Markup:
    y, scale = art.lane(seat, players)
    sleigh = h(
        "g.glides",
        at(0, y, art.sleigh(scene_face(player, -27, -26, 14, mood)), scale=scale),
        style=f"translate:{x}px",
        data_tint=player.colour,
        data_key=f"sleigh-{seat}",
    )
    return steady(sleigh)


def _can_count(position: NorthPole) -> Sequence[int]:
    return position.rolled[-1:]


def _advice(position: NorthPole, dice: Dice) -> str:
    if len(dice) < len(position.rolled):
        return say("Your highest die stays. Tap others to keep them too.")
    is_short = position.totals[position.turn] + position.points < position.target
    if is_short and len(sense.for_distance(position)) < len(sense.keep(position)) == len(dice):
        return say("Wait here, and the last turn may be yours!")
    return say("Stop here, or tap a die to roll it again.")


VIEW = RaceView(
    NorthPoleTheme(),
    ThreeRollsPicking(
        sense.keep, _can_count, _advice, say("High dice stay. Roll the rest to go further!")
    ),
)

"""Going to the North Pole on screen."""

from collections.abc import Sequence
from functools import lru_cache

from snowday.core.dice import Dice
from snowday.draw.dice import dice, scene_die
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import Player, scene_face
from snowday.draw.rulebook import chapter, key
from snowday.draw.svg import at
from snowday.games.north_pole import art
from snowday.games.north_pole.rules import NorthPole
from snowday.games.race import props
from snowday.games.race.keeping import ThreeRollsView
from snowday.games.race.rules import Turn
from snowday.games.race.tray import Picks
from snowday.games.race.view import Length, how_it_ends
from snowday.games.view import Moment


class NorthPoleView(ThreeRollsView[NorthPole]):
    length = Length(NorthPole.TARGET, 50, points_a_turn=13.4, seconds_a_turn=14)
    most_points = 18

    def obvious_keep(self, position: NorthPole) -> Dice:
        """The highest die, then any that beats a fresh try: a 5 of two, or a 4 as the last."""
        left = list(position.rolled)
        keep = [left.pop()]
        while left and left[-1] >= 3 + len(left):
            keep.append(left.pop())
        return tuple(keep)

    def can_count(self, position: NorthPole) -> Sequence[int]:
        return position.rolled[-1:]

    def advice(self, position: NorthPole, dice: Dice) -> str:
        if len(dice) == len(position.rolled):
            return "Happy with these? Or tap a die to roll it again."
        return "Your highest die stays. Tap others to keep them too."

    def outcome(self, position: NorthPole, turn: Turn) -> Child:
        return f"Whoosh! {turn.points} along the track."

    def scenery(self, moment: Moment[NorthPole], picks: Picks) -> Child:
        position, players = moment.position, len(moment.players)
        sleighs = [
            _sleigh(player, seat, players, art.distance(position.totals[seat], position.target))
            for seat, player in enumerate(moment.players)
        ]
        ahead = art.distance(position.totals[position.turn] + position.points, position.target)
        flag = art.flag(min(ahead, 328), art.lane(position.turn, players)[0], position.points)
        return props.scenery(
            "Sleighs on the track to the North Pole",
            h("use", href="#tundra"),
            art.tracks(players, position.target),
            position.points > 0 and flag,
            sleighs,
        )

    def sprites(self) -> Markup:
        return h("g", art.tundra(), id="tundra")

    def cover(self) -> Markup:
        return props.cover(_race())

    def how_to_play(self, position: NorthPole) -> Markup:
        return join(
            chapter(
                "Race your sleigh",
                props.scenery("Three sleighs racing", _race()),
                "Roll three dice. You must keep the highest, and may keep more. Roll the others "
                "and do the same again, or stop whenever you like. Kept dice stay kept.",
            ),
            key((dice(6, 5, 3), "Your sleigh goes 6 + 5 + 3 = 14")),
            h("p", how_it_ends(position)),
        )


@lru_cache(maxsize=16)
def _sleigh(player: Player, seat: int, players: int, x: float) -> Markup:
    y, scale = art.lane(seat, players)
    return h(
        "g.glides",
        at(0, y, art.sleigh(scene_face(player, -27, -26, 14)), scale=scale),
        style=f"translate:{x}px",
        data_tint=player.colour,
        data_key=f"sleigh-{seat}",
    )


def _race() -> Markup:
    racers = ((150, "#0f939f", 4), (280, props.RED, 6), (205, "#8454d4", 5))
    sleighs = [
        at(x, art.lane(seat, 3)[0], art.sleigh(scene_die(face, -26, -24, 20), colour), scale=1.4)
        for seat, (x, colour, face) in enumerate(racers)
    ]
    return join(art.tundra(), art.tracks(3, NorthPole.TARGET), sleighs)


VIEW = NorthPoleView()

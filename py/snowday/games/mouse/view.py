"""Mouse on screen."""

from functools import lru_cache

from snowday.draw.dice import die, scene_die
from snowday.draw.markup import Child, Markup, classes, h, join, steady
from snowday.draw.players import Player, face_of
from snowday.draw.rulebook import chapter
from snowday.draw.svg import at, circle, path, stroke, svg
from snowday.games.mouse import art
from snowday.games.mouse.rules import BODY, PARTS, Mouse
from snowday.games.race import props
from snowday.games.race.rules import Turn
from snowday.games.race.tray import Picks
from snowday.games.race.view import RaceView
from snowday.games.view import Moment


class MouseView(RaceView[Mouse]):
    has_decisions = False

    def goal(self, position: Mouse) -> str:
        return "Draw a whole mouse"

    def achievement(self, position: Mouse, seat: int) -> str:
        return "a whole mouse" if position.totals[seat] == len(PARTS) else "part of a mouse"

    def invitation(self, moment: Moment[Mouse]) -> str:
        position = moment.position
        if moment.typed is not None:
            return super().invitation(moment)
        needed = position.needs(position.turn)
        if len(needed) > 1:
            return "Roll for a new part!"
        return f"Roll a {min(needed)} for the {PARTS[min(needed)]}!"

    def outcome(self, position: Mouse, turn: Turn) -> Child:
        part = PARTS[turn.dice[0]]
        if turn.points:
            return f"The {part}!"
        return f"Has the {part} already." if position.mice[turn.seat] else "The body comes first."

    def pad_entry(self, turn: Turn) -> Child:
        return h("span.dice", die(turn.dice[0], spoken=True), cls=classes(missed=not turn.points))

    def scenery(self, moment: Moment[Mouse], picks: Picks) -> Child:
        position, ended = moment.position, moment.position.ended
        sheets = [
            _sheet(
                player,
                seat,
                position.mice[seat],
                ended.dice[0] if ended and ended.points and ended.seat == seat else 0,
                seat == position.seat or seat in position.winners,
            )
            for seat, player in enumerate(moment.players)
        ]
        return (
            h("div.mice", sheets, data_count=len(sheets)),
            _picture_key(ended.dice[0] if ended and ended.points else 0),
        )

    def cover(self) -> Markup:
        ruled = "".join(f"M-40 {y}H400" for y in range(20, 260, 24))
        cheese = (
            path("M0 0 62-26l18 22v34H0z", "#f3b93c"),
            path("M0 0 62-26l18 22z", "#ffd976"),
            [circle(x, y, r, "#d9962a") for x, y, r in ((18, 16, 6), (46, 9, 4), (62, 19, 7))],
        )
        return props.cover(
            props.band(0, 260, "#fdf1d7"),
            stroke(ruled, "#c9ddf0", 1.2),
            at(36, 10, art.mouse(PARTS), scale=1.6),
            at(300, 210, cheese),
            scene_die(6, 16, 210, 50),
            scene_die(2, 344, 44, 40),
        )

    def how_to_play(self, position: Mouse) -> Markup:
        return join(
            chapter(
                "Draw a mouse",
                h("div.mouse", svg(art.BOX, art.mouse(PARTS))),
                "Take turns to roll one die. Each number draws one part. You need a 6 first, for "
                "the body, and after that the parts can come in any order.",
            ),
            _picture_key(0),
            h("p", "A part that you have already draws nothing. The first whole mouse wins."),
        )


@lru_cache(maxsize=16)
def _sheet(player: Player, seat: int, parts: frozenset[int], newest: int, is_up: bool) -> Markup:
    drawn = ", ".join(name for face, name in PARTS.items() if face in parts) or "nothing yet"
    drawing = svg(art.BOX, art.mouse(parts, newest), label=f"The mouse of {player.name}: {drawn}")
    return steady(
        h(
            "div.mouse",
            drawing,
            face_of(player),
            cls=classes(up=is_up),
            data_tint=player.colour,
            data_key=f"mouse-{seat}",
        )
    )


@lru_cache(maxsize=BODY + 1)
def _picture_key(lit: int) -> Markup:
    entries = [
        h(
            "li",
            die(face, spoken=True),
            art.key_picture(face),
            h("small", part),
            cls=classes(lit=face == lit),
        )
        for face, part in PARTS.items()
    ]
    return h("ul.picture-key", entries, data_key="picture-key")


VIEW = MouseView()

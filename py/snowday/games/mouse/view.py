"""Mouse on screen."""

from functools import lru_cache

from snowday.core.dice import Dice
from snowday.draw.dice import die
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.players import Player, face_of
from snowday.draw.svg import svg
from snowday.games.mouse import art
from snowday.games.mouse.rules import BODY, PARTS, Mouse
from snowday.games.race.rules import Turn
from snowday.games.race.theme import Theme
from snowday.games.race.view import RaceView
from snowday.games.view import Moment


class MouseTheme(Theme[Mouse]):
    def goal(self, position: Mouse) -> str:
        return "Draw a whole mouse"

    def achievement(self, position: Mouse, seat: int) -> str:
        return "a whole mouse" if position.totals[seat] == len(PARTS) else "part of a mouse"

    def invitation(self, position: Mouse) -> str:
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

    def scenery(self, moment: Moment[Mouse], picked: Dice) -> Child:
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
            picture_key(ended.dice[0] if ended and ended.points else 0),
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
def picture_key(lit: int) -> Markup:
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


THEME = MouseTheme()
VIEW = RaceView(THEME)

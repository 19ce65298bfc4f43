"""Snowflakes on screen: picks the scene for a position, and routes taps to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from snowday.core.errors import IllegalMove, require
from snowday.core.notation import write
from snowday.draw.controls import plural
from snowday.draw.markup import Markup
from snowday.games.snowflakes.art import cover, flake, icons, sheet
from snowday.games.snowflakes.art.colourways import COLOURWAYS
from snowday.games.snowflakes.rules.best import best_score
from snowday.games.snowflakes.rules.position import Phase, Snowflakes
from snowday.games.snowflakes.rules.score import score
from snowday.games.snowflakes.view import admiring, placing, previews, rolling, sketching, trading
from snowday.games.snowflakes.view.admiring import Admiring
from snowday.games.snowflakes.view.deals import Deal
from snowday.games.snowflakes.view.how_to_play import how_to_play
from snowday.games.snowflakes.view.parts import recap
from snowday.games.snowflakes.view.placement import Placing
from snowday.games.snowflakes.view.sketching import Sketch
from snowday.games.view import Moment, Preview, Reply, Result, Scene, Setting, View

Choice = Placing | Deal | Sketch | Admiring

_FOR_COMPANY = (
    Setting(
        "draft",
        "Sharing the dice",
        (
            (True, "Take turns to pick", "Three dice each, from one big roll"),
            (False, "Same dice for everyone", "Quicker"),
        ),
    ),
    Setting(
        "admire",
        "At the end",
        (
            (False, "Just the score", "Points from the sheet"),
            (True, "Marks out of ten", "Judge each other’s snowflakes too"),
        ),
    ),
)


class SnowflakesView(View[Snowflakes, Choice]):
    scores_are_optional = True
    keepsake = "snowflake"
    colourways: ClassVar[Mapping[str, str]] = {name: way.title for name, way in COLOURWAYS.items()}

    def scene(self, moment: Moment[Snowflakes], choice: Choice | None) -> Scene:
        scene = self._scene(moment, choice)
        return scene if choice else replace(scene, recap=recap(moment))

    def _scene(self, moment: Moment[Snowflakes], choice: Choice | None) -> Scene:
        match choice or _first_choice(moment.position), moment.position.phase:
            case Admiring(seat), _:
                return admiring.flake_scene(moment, seat)
            case Placing() as placement, _:
                return placing.scene(moment, placement)
            case Sketch() as sketch, _:
                return sketching.scene(moment, sketch)
            case Deal() as deal, _:
                return trading.scene(moment, deal)
            case _, Phase.ROLL:
                return rolling.roll_scene(moment)
            case _, Phase.DRAFT:
                return rolling.draft_scene(moment)
            case _, Phase.MARK:
                return admiring.mark_scene(moment)
            case _, Phase.OVER:
                return admiring.everyone_scene(moment)
        return trading.scene(moment, None)

    def tap(self, position: Snowflakes, choice: Choice | None, words: Sequence[str]) -> Reply[Any]:
        require(not position.awaits, "Roll the dice first.")
        match choice or _first_choice(position), position.phase:
            case (Admiring(), _) | (_, Phase.MARK | Phase.OVER):
                return admiring.answer(words)
            case Placing() as placement, _:
                return placing.answer(position, placement, words)
            case Sketch() as sketch, _:
                return sketching.answer(position, sketch, words)
            case Deal() as deal, _:
                return trading.answer(position, deal, words)
            case _, Phase.DRAFT if words[0] == "take":
                return Reply(moves=[write(*words)])
            case _, Phase.DRAFT:
                raise IllegalMove("First tap one of the rolled dice, to take it.")
        if words[0] == "sketch":
            return Reply(sketching.start(position.sheet))
        return trading.answer(position, None, words)

    def preview(self, position: Snowflakes, moves: Sequence[str]) -> Preview[Choice]:
        return previews.preview(position, moves)

    def result(self, history: Sequence[Snowflakes], seat: int) -> Result:
        """Without marks, which depend on who is judging."""
        mine = history[-1].sheets[seat]
        points = score(mine).total
        return Result(points, f"{plural(points, 'point')} and {len(mine.ticked)} of 31 sections")

    def how_to_play(self, position: Snowflakes) -> Markup:
        return how_to_play(position)

    def cover(self) -> Markup:
        return cover.cover()

    def settings(self, players: int) -> Sequence[Setting]:
        return _FOR_COMPANY if players > 1 else ()

    def sprites(self) -> Markup:
        return icons.definitions()

    def forced_move(self, position: Snowflakes) -> str | None:
        return rolling.forced_take(position)

    def undo_stops_at(self, position: Snowflakes) -> bool:
        is_drawing = position.phase is Phase.TRADE_AND_DRAW and position.sheet.drawing
        return super().undo_stops_at(position) and not position.pending and not is_drawing

    def choice_after_undo(self, position: Snowflakes, undone: Snowflakes) -> Choice | None:
        if undone.finished > position.finished:
            return sketching.start(undone.sheets[position.turn])
        return None

    def standings(self, position: Snowflakes) -> Sequence[int]:
        """A sheet scores only when it is finished; until then, show what it could be drawn for."""
        unfinished = position.sheets[position.finished :]
        return [*position.scores[: position.finished], *map(best_score, unfinished)]

    def glance(self, position: Snowflakes, seat: int) -> Markup:
        return sheet.thumbnail(position.sheets[seat].ticked)

    def keepsakes(self, position: Snowflakes) -> tuple[int, ...]:
        return tuple(range(position.finished))

    def picture(self, position: Snowflakes, seat: int, colourway: str, title: str) -> Markup:
        return flake.picture(position.sheets[seat], colourway, title)


def _first_choice(position: Snowflakes) -> Choice | None:
    if position.phase is Phase.PLACE:
        return placing.start(position)
    if position.phase is Phase.TRADE_AND_DRAW:
        is_drawing = position.sheet.drawing
        return sketching.start(position.sheet) if is_drawing else trading.start(position)
    return Admiring(0) if position.over and position.players == 1 else None


VIEW = SnowflakesView()

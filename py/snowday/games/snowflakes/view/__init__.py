"""Snowflakes on screen: picks the scene for a position, and routes taps to it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from snowday.core.errors import IllegalMove, require
from snowday.core.notation import write
from snowday.core.words import say
from snowday.draw.markup import Child, Markup, join
from snowday.games.snowflakes import taps
from snowday.games.snowflakes.art import crystal, icons
from snowday.games.snowflakes.art.thumbnail import thumbnail
from snowday.games.snowflakes.rules.best import best_finish
from snowday.games.snowflakes.rules.position import Phase, Snowflakes
from snowday.games.snowflakes.taps import SnowflakesTap
from snowday.games.snowflakes.view import (
    admiring,
    deals,
    drafting,
    helped_placing,
    helped_trading,
    placing,
    previews,
    rolling,
    sketching,
    trading,
    ways,
)
from snowday.games.snowflakes.view.choices import (
    Admiring,
    Choice,
    Placing,
    Sketch,
    Trading,
    with_named_tuples,
)
from snowday.games.snowflakes.view.sky import growth_between, recap
from snowday.games.view import Moment, Preview, Reply, Scene, Sound, View

_TRADING = Phase.TRADE_AND_DRAW, Phase.EXTRA_ROLL


class SnowflakesView(View[Snowflakes, Choice, SnowflakesTap]):
    taps = taps.tap
    choices = get_args(Choice)
    scores_are_optional = True

    def restored(self, choice: Choice) -> Choice:
        return with_named_tuples(choice)

    def scene(self, moment: Moment[Snowflakes], choice: Choice | None) -> Scene:
        scene = self._scene(moment, choice or _first_choice(moment.position))
        return scene if choice else scene._replace(recap=recap(moment))

    def tap(self, position: Snowflakes, choice: Choice | None, tap: SnowflakesTap) -> Reply[Choice]:
        require(not position.awaits, say("Roll the dice first."))
        choice = choice or _first_choice(position)
        if isinstance(choice, Placing) and isinstance(tap, taps.PlacingTap):
            return placing.answer(position, choice, tap, self.has_helper)
        if isinstance(choice, Trading) and isinstance(tap, taps.TapSketch):
            return Reply(sketching.start(position.sheet, choice.drawing))
        if isinstance(choice, Trading) and isinstance(tap, taps.TradingTap):
            return trading.answer(position, choice, tap, self.has_helper)
        if isinstance(choice, Sketch) and isinstance(tap, taps.SketchingTap):
            return sketching.answer(position, choice, tap)
        if isinstance(tap, taps.AdmiringTap):
            return admiring.answer(tap)
        if position.phase is Phase.DRAFT and isinstance(tap, taps.DraftTap):
            return drafting.answer(position, tap)
        raise IllegalMove(say("It is not the time for that."))

    def preview(self, position: Snowflakes, moves: Sequence[str]) -> Preview[Choice]:
        return previews.preview(position, moves)

    def proposal(self, position: Snowflakes) -> Sequence[str]:
        sheet = position.sheet
        if position.phase is Phase.DRAFT:
            return [write("take", drafting.worth_taking(position))]
        if position.phase is Phase.PLACE:
            return list(ways.completed(position, placing.start(position)).moves())
        if position.phase is not Phase.TRADE_AND_DRAW:
            return ()
        if not sheet.drawing and (deal := deals.sensible(sheet)):
            return [deal.move]
        return ["extra"] if not sheet.drawing and deals.should_buy(sheet) else best_finish(sheet)

    def illustration(self, position: Snowflakes, moves: Sequence[str]) -> Child:
        return previews.illustration(position, moves)

    def undo_step(self, choice: Choice | None) -> Choice | None:
        return None if isinstance(choice, Admiring) else choice

    def carried_choice(
        self, choice: Choice | None, before: Snowflakes, after: Snowflakes
    ) -> Choice | None:
        """Keeps a drawing through further trades, and brings it back when its finish is undone."""
        if after.phase not in _TRADING or after.finished > before.finished:
            return None
        if after.finished < before.finished:
            return sketching.start(after.sheet, before.sheets[after.turn].drawing)
        if isinstance(choice, Trading | Sketch) and choice.drawing and not after.sheet.drawing:
            return Trading(drawing=choice.drawing)
        return None

    def sound(self, before: Snowflakes, after: Snowflakes) -> Sound | None:
        if after.finished > before.finished:
            return Sound.CHIME
        if not (growth := growth_between(before, after)):
            return None
        if growth.full_rings:
            return Sound.CHIME
        return Sound.SCORE if growth.mood == "happy" else Sound.MISS

    def thumbnail_of(self, position: Snowflakes, seat: int) -> Markup:
        return thumbnail(position.sheets[seat].ticked)

    def sprites(self, options: Mapping[str, object]) -> Markup:
        return join(icons.definitions(), crystal.definitions())

    def _scene(self, moment: Moment[Snowflakes], choice: Choice | None) -> Scene:
        phase = moment.position.phase
        match choice:
            case Admiring(seat):
                return admiring.flake_scene(moment, seat)
            case Placing():
                return (helped_placing.scene if self.has_helper else placing.scene)(moment, choice)
            case Sketch():
                return sketching.scene(moment, choice, self.has_helper)
            case Trading():
                return (helped_trading.scene if self.has_helper else trading.scene)(moment, choice)
            case None if phase is Phase.ROLL:
                return rolling.scene(moment, self.has_helper)
            case None if phase is Phase.DRAFT:
                return drafting.scene(moment, self.has_helper)
            case None:
                return (admiring.mark_scene if phase is Phase.MARK else admiring.everyone_scene)(
                    moment
                )


def _first_choice(position: Snowflakes) -> Choice | None:
    if position.phase is Phase.PLACE:
        return placing.start(position)
    if position.phase in _TRADING:
        return sketching.start(position.sheet) if position.sheet.drawing else Trading()
    return Admiring(0) if position.over and position.players == 1 else None


VIEW = SnowflakesView()

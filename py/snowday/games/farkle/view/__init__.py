"""Farkle on screen: with dice, or only keeping the score."""

from collections.abc import Sequence
from typing import Any

from snowday.core.dice import Dice
from snowday.core.words import say
from snowday.draw.actions import Actions
from snowday.draw.markup import Child, h
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.view import scorekeeping, tray
from snowday.games.farkle.view.picking import FarklePicking
from snowday.games.farkle.view.scorekeeping import Entry, EntryTap
from snowday.games.farkle.view.theme import FarkleTheme
from snowday.games.race.picking import Picked, RaceTap
from snowday.games.race.view import RaceView
from snowday.games.view import Moment, Preview, Reply, Scene


class FarkleView(RaceView[Farkle]):
    taps: Actions[Any] = Actions(RaceTap | EntryTap)
    choices = (Picked, Entry)

    def restored(self, choice: Any) -> Any:
        return choice if isinstance(choice, Entry) else super().restored(choice)

    def scene(self, moment: Moment[Farkle], choice: Any) -> Scene:
        position = moment.position
        if not position.ONLY_KEEPS_SCORE:
            return super().scene(moment, choice)
        around = super().scene(moment, None) if position.over else self.bare_scene(moment)
        return scorekeeping.scene(moment, choice or Entry(), around)

    def tap(self, position: Farkle, choice: Any, tap: Any) -> Reply[Any]:
        if position.ONLY_KEEPS_SCORE:
            return scorekeeping.answer(choice or Entry(), tap)
        return super().tap(position, choice, tap)

    def preview(self, position: Farkle, moves: Sequence[str]) -> Preview[Picked]:
        if not (position.ONLY_KEEPS_SCORE and (turn := position.play(moves[0]).ended)):
            return super().preview(position, moves)
        return Preview(
            None, say("Bank {points}", points=turn.points) if turn.points else say("Farkle!")
        )

    def lay_out(
        self, moment: Moment[Farkle], dice: Child, picked: Dice, beside: Child
    ) -> tuple[Child, Child]:
        position = moment.position
        if position.over or position.rivals or position.roll_off:
            return super().lay_out(moment, dice, picked, beside)
        stage = self.theme.scenery(moment, picked), h("div.felt", dice, data_key="felt")
        return stage, tray.tray(moment, picked, beside)

    def undo_step(self, choice: Any) -> Any:
        if not isinstance(choice, Entry):
            return choice
        return Entry(choice.parts, choice.has_keys) if choice.parts else None

    def carried_choice(self, choice: Any, before: Farkle, after: Farkle) -> Any:
        return Entry(has_keys=True) if isinstance(choice, Entry) and choice.has_keys else None


VIEW = FarkleView(FarkleTheme(), FarklePicking())

"""A game teaches itself the first time that it is played here, one idea at a time."""

from collections.abc import Callable, Sequence

from snowday.app.context import Context
from snowday.app.parts import tools
from snowday.core.words import say
from snowday.games.view import Lesson, Scene
from snowday.store.preferences import LessonProgress
from snowday.table.changes import Ready, TypeDie, control
from snowday.table.table import Table

_HAND_OVER = Lesson("hand-over", say("Pass it to this player. Then tap!"), control(Ready()))
_HELPER = Lesson(
    "helper", say("Want a helper? Tap here. Or just play!"), tools.do(tools.ToggleHelper())
)
_ROLL = Lesson("roll", say("Tap the yellow button to roll!"))
_TYPE = Lesson("type", say("Roll your own dice. Tap each number you get."), control(TypeDie(3)))


class Teacher:
    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game, saves = context, game, context.saves
        over = (key for key, entry in saves.newest_first() if entry.over and entry.game == game)
        self.is_first_game = all((record := saves.record(k)) and record.is_guest for k in over)

    def lesson(
        self, table: Table, scene: Scene, is_handing_over: bool, is_untouched: bool
    ) -> Lesson | None:
        learnt, is_wanted = self._context.preferences.lesson_progress.get(
            self._game, LessonProgress()
        )
        if is_wanted is False or table.position.over:
            return None
        # Someone who has come straight to a table, as in a post, is first shown Roll.
        lessons = [
            *([] if is_untouched else self._about_the_helper(table)),
            *_lessons(table, scene),
        ]
        for lesson in [_HAND_OVER] if is_handing_over else lessons:
            is_due = is_wanted or self.is_first_game or lesson.is_for_later_games
            if is_due and lesson.idea not in learnt:
                return lesson._replace(at=lesson.at()) if callable(lesson.at) else lesson
        return None

    def tick_off(self, lesson: Lesson) -> None:
        self._edit(lambda progress: progress._replace(learnt=progress.learnt | {lesson.idea}))

    def skip(self) -> None:
        self._edit(lambda progress: progress._replace(is_wanted=False))

    def finish(self) -> None:
        """Ends the lessons that were asked for again, since they last for one game."""
        if self._context.preferences.lesson_progress.get(self._game, LessonProgress()).is_wanted:
            self._edit(lambda progress: progress._replace(is_wanted=None))

    def _about_the_helper(self, table: Table) -> list[Lesson]:
        """Gives the lesson on the helper, if due. It is taught once for all the games."""
        lesson_progress = self._context.preferences.lesson_progress.values()
        is_known = table.has_helper or any(
            _HELPER.idea in progress.learnt for progress in lesson_progress
        )
        return [_HELPER] if not is_known and tools.can_switch_helper(table) else []

    def _edit(self, edit: Callable[[LessonProgress], LessonProgress]) -> None:
        game = self._game
        self._context.store.preferences.edit(
            lambda now: now.with_lesson_progress(
                game, edit(now.lesson_progress.get(game, LessonProgress()))
            )
        )


def _lessons(table: Table, scene: Scene) -> Sequence[Lesson]:
    if scene.buttons is not None:
        return scene.lessons
    return [_TYPE] if table.has_real_dice else [*scene.lessons, _ROLL]

"""A backup being merged in."""

from collections.abc import Sequence

from snowday.app.backup import Restoring
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Dialog, dialog
from snowday.app.screens.screen import progress
from snowday.app.work import Work
from snowday.draw.controls import button, plural
from snowday.draw.markup import Markup, h


class Restore(Dialog):
    def __init__(self, context: Context, data: object) -> None:
        self._state = Restoring.of(data)
        self.work: Work[Restoring] = Work(context, self._state.run(context))

    def act(self, words: Sequence[str]) -> None:
        return

    def __call__(self) -> Markup:
        state = self._state
        if not self.work.result:
            done = state.added + state.known + state.unreadable
            return dialog("Restoring", progress("Keep this open…", done, len(state.games)))
        return dialog(
            "Restored",
            h(
                "p.lead",
                f"{plural(state.added, 'game')} brought back. ",
                state.known > 0 and f"{state.known:,} you had already. ",
                state.unreadable > 0 and f"{state.unreadable:,} set aside, as unreadable.",
                role="status",
            ),
            state.problem and h("p.callout", state.problem, role="alert"),
            buttons=button("pill.main", "go home", "Done"),
        )

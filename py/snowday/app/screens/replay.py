"""Stepping through a game, a roll or a decision at a time."""

from collections.abc import Sequence
from dataclasses import replace

from snowday.app.context import Context
from snowday.app.places import Place
from snowday.app.screens import frame
from snowday.app.screens.screen import Screen, tool
from snowday.app.table import Table
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import name_of
from snowday.games.view import Moment

_TOOLS = tool("go home", "home", "Home"), tool("table", "dice", "Table")


class Replay(Screen):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context)
        self.shown = self._table = context.saves.open(place.save)
        self.title = f"Replay of {self._table.game.title} · Snowday"
        self._steps = self._table.steps()
        self._step = len(self._steps) - 1

    def act(self, words: Sequence[str]) -> Place | None:
        match words:
            case ["step", step]:
                self._step = min(max(int(step), 0), len(self._steps) - 1)
            case ["table"]:
                return Place("table", self._table.game.id, save=self._table.key)
        return None

    def type(self, field: str, text: str) -> None:
        self.act(["step", text])

    def sprites(self) -> Markup:
        return self._table.view.sprites()

    def render(self) -> Markup:
        start, *ends = self._steps[self._step : self._step + 2]
        moves = self._table.moves[start : ends[0]] if ends else []
        status = f"Replay · {self._step} of {len(self._steps) - 1}"
        return exhibit(self._table, start, moves, status, self._controls(), _TOOLS)

    def _controls(self) -> Child:
        step, last = self._step, len(self._steps) - 1

        def stepper(style: str, to: int, name: str, label: str) -> Markup:
            return button(style, f"step {to}", icon(name), aria_label=label, data_key=label)

        return (
            stepper("bare", 0, "first", "First move"),
            stepper("stepper", step - 1, "back", "Previous move"),
            h(
                "input.scrubber",
                type="range",
                max=last,
                value=step,
                data_field="step",
                aria_label="Move",
            ),
            stepper("stepper", step + 1, "next", "Next move"),
            stepper("bare", last, "last", "Last move"),
        )


def exhibit(
    table: Table,
    index: int,
    moves: Sequence[str],
    status: str,
    buttons: Child,
    tools: tuple[Markup, Markup],
) -> Markup:
    """The table after `index` moves, for show, with these about to be played."""
    position, choice = table.history[index], None
    moment = Moment(position, table.players, index, history=table.history[: index + 1])
    prompt: Child = "This is as far as the game has got."
    if moves:
        who = name_of(table.players[position.seat or 0])
        prompt = who, " is about to roll."
        if not position.awaits:
            choice, words = table.view.preview(position, moves)
            prompt = who, ": ", words
    scene = table.view.scene(moment, choice)
    scene = replace(
        scene, status=status, prompt=scene.prompt if position.over else prompt, buttons=buttons
    )
    return frame.render(
        table, moment, scene, frame.State(tools, show_scores=True, is_for_show=True)
    )

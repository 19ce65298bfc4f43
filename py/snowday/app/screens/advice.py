"""A decision that the computer is working out: its own move, or a hint."""

from random import Random

from snowday.app.context import Context
from snowday.app.table import Table
from snowday.app.work import Work
from snowday.core.position import Position
from snowday.core.thinking import Thought
from snowday.draw.controls import button, icon, main_button
from snowday.draw.markup import Child, h
from snowday.draw.players import COMPUTERS, Player, name_of, portrait
from snowday.games import Game
from snowday.games.bot import Skill


class Advice:
    def __init__(self, context: Context, table: Table, skill: str = "") -> None:
        """With no `skill` it is a hint, which comes with its reason."""
        self._table, self.is_hint = table, not skill
        game, position = table.game, table.position
        thought = _move(game, position, Skill(skill)) if skill else _hint(game, position)
        self.work = Work(context, thought, game.bot.tables(position))

    @property
    def moves(self) -> tuple[str, ...]:
        return self.work.result[0] if self.work.result else ()

    def shown(self) -> tuple[object, Child]:
        """The choice that shows it on the sheet, and the prompt that tells it."""
        table, position = self._table, self._table.position
        who = "Santa" if self.is_hint else speaker(table.players[position.seat or 0])
        if self.work.result is None:
            return None, (who, " is thinking…", h("progress.thinking", aria_label="Thinking"))
        choice, words = table.view.preview(position, self.moves)
        if not self.is_hint:
            return choice, (who, " plays: ", words)
        advice = h("span", h("b", words, ". "), self.work.result[1])
        return choice, h("span.advice", portrait("santa", "red"), advice)

    def buttons(self) -> Child:
        accept = main_button("hint take", icon("check"), "Do it", ready=bool(self.moves))
        return button("pill", "hint drop", "No thanks"), accept


def speaker(player: Player) -> Child:
    computer = COMPUTERS[player.computer].name
    return computer if computer == player.name else (computer, ", for ", name_of(player), ",")


def _move(game: Game, position: Position, skill: Skill) -> Thought[tuple[tuple[str, ...], str]]:
    return (yield from game.bot.choose(position, skill, Random())), ""


def _hint(game: Game, position: Position) -> Thought[tuple[tuple[str, ...], str]]:
    options = yield from game.bot.options(position)
    return options[0].moves, game.bot.reason(position, options)

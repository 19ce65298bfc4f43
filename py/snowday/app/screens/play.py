"""Playing at the table: taps become choices and moves, and every move is saved."""

from collections import deque
from collections.abc import Sequence
from functools import cache

from snowday.app.context import Context
from snowday.app.dialogs.dialog import dialog
from snowday.app.dialogs.keeping import Keepsake
from snowday.app.places import Place
from snowday.app.screens import frame
from snowday.app.screens.menu import menu
from snowday.app.screens.screen import Screen, tool
from snowday.app.table import Table
from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove
from snowday.core.notation import is_roll, write
from snowday.core.position import Position
from snowday.draw.markup import Markup, join
from snowday.games.view import Moment

_CHOICES_REMEMBERED = 50


class Play(Screen):
    def __init__(self, context: Context, table: Table, public_seed: str = "") -> None:
        super().__init__(context)
        self.title = f"{table.game.title} · Snowday"
        self.shown = self.table = table
        self._public_seed = public_seed
        #: The half-made choice is the last; Undo steps back through the others.
        self._choices: deque[object] = deque([None], _CHOICES_REMEMBERED)
        self._typed: Dice = ()
        self._refusal = ""
        self._just_rolled = False
        self._taps = 0
        self._holder: int | None = None  # the seat last shown, and the tap at which it came up
        self._handed_over_at = 0

    def act(self, words: Sequence[str]) -> Place | None:
        self._taps += 1
        self._refusal, self._just_rolled = "", False
        table, preferences = self.table, self.context.preferences
        match words:
            case ["tap", *tapped]:
                self._tap(tapped)
            case ["roll"] if table.position.awaits:
                self._play([], then_roll=True)
            case ["type", face]:
                self._type(int(face))
            case ["undo"]:
                self._undo()
            case ["rules"]:
                self.dialog = lambda: dialog("How to play", table.view.how_to_play(table.position))
            case ["menu"]:
                self.dialog = lambda: menu(self.context, table, self._moment().show_scores)
            case ["embed"]:
                from snowday.app.dialogs.embedding import Embedding

                self.dialog = Embedding(self.context, table.game.id)
            case ["replay"]:
                return Place("replay", table.game.id, save=table.key)
            case ["print"]:
                return Place("paper", table.game.id, save=table.key)
            case ["retry"]:
                retry = Table.new(table.game.id, table.players, table.options, table.seed)
                self.context.save(self.context.with_chosen_seed(retry))
                return Place("table", table.game.id, self._public_seed, retry.key)
            case ["pad"]:
                self.dialog = lambda: dialog("Score pad", table.view.score_pad(self._moment()))
            case ["keep", seat]:
                self.dialog = Keepsake(self.context, table, int(seat))
            case ["scores"]:
                preferences.show_scores = not preferences.show_scores
                preferences.store()
            case ["invite"]:
                preferences.playing = max(preferences.playing, 2)
                return Place("setup", table.game.id, self._public_seed)
            case ["rematch", *level]:
                rematch = table.rematch({level[0]: int(level[1])} if level else {})
                self.context.save(rematch)
                return Place("table", rematch.game.id, save=rematch.key)
        return None

    def sprites(self) -> Markup:
        return self.table.view.sprites()

    def render(self) -> Markup:
        table, moment = self.table, self._moment()
        scene = table.view.scene(moment, self._choices[-1])
        if scene.seat != self._holder:
            self._holder, self._handed_over_at = scene.seat, self._taps
        can_undo = bool(self._typed) or len(self._choices) > 1 or table.can_undo
        state = frame.State(
            tools=_tools(can_undo, table.position.over or table.is_marked("posted")),
            refusal=self._refusal,
            taps=self._taps,
            typed=len(self._typed),
            just_rolled=self._just_rolled,
            just_handed_over=self._handed_over_at == self._taps,
            show_scores=moment.show_scores,
        )
        return frame.render(table, moment, scene, state)

    def _moment(self) -> Moment[Position]:
        table = self.table
        show_scores = self.context.preferences.show_scores or not table.view.scores_are_optional
        typed = self._typed if table.seed is None else None
        return Moment(table.position, table.players, table.rolls, show_scores, typed, table.history)

    def _tap(self, words: Sequence[str]) -> None:
        try:
            reply = self.table.view.tap(self.table.position, self._choices[-1], words)
            if reply.moves:
                self._play(reply.moves, reply.then_roll, reply.choice)
            elif not self.table.view.is_a_step(self._choices[-1], reply.choice):
                self._choices[-1] = reply.choice
            elif reply.choice != self._choices[-1]:
                self._choices.append(reply.choice)
        except IllegalMove as refusal:
            self._refusal = str(refusal)

    def _type(self, face: int) -> None:
        if awaited := self.table.position.awaits:
            self._typed += (face,)
            if len(self._typed) == awaited[0]:
                self._play([write("roll", *self._typed)])

    def _play(self, moves: Sequence[str], then_roll: bool = False, choice: object = None) -> None:
        rolls = self.table.rolls
        self.table.play(moves)
        if then_roll:
            self.table.roll()
        self._just_rolled = self.table.rolls > rolls
        self._moved(choice)

    def _undo(self) -> None:
        if self._typed:
            self._typed = self._typed[:-1]
        elif len(self._choices) > 1:
            self._choices.pop()
        elif self.table.can_undo:
            undone = self.table.position
            first, *_ = self.table.undo()
            self._moved(self.table.view.choice_after_undo(self.table.position, undone))
            if is_roll(first):  # so that one slip does not mean tapping in every die again
                self._typed = tuple(map(int, first.split()[1:-1]))

    def _moved(self, choice: object) -> None:
        self._choices = deque([choice], _CHOICES_REMEMBERED)
        self._typed = ()
        self.context.save(self.table)


@cache
def _tools(can_undo: bool, can_share: bool) -> tuple[Markup, Markup]:
    return tool("menu", "menu", "Menu"), join(
        tool("undo", "undo", "Undo", disabled=not can_undo),
        can_share and tool("share", "share", "Share"),
        tool("rules", "rules", "Rules"),
    )

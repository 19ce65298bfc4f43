"""Playing at the table: people tap, computers take their turns, and every move is saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from snowday.app.context import Context
from snowday.app.dialogs.dialog import dialog
from snowday.app.dialogs.keeping import Keepsake
from snowday.app.dialogs.menu import menu, shortcuts
from snowday.app.dialogs.seating import Seating
from snowday.app.hand import Hand
from snowday.app.places import Place
from snowday.app.screens import frame
from snowday.app.screens.narration import narration
from snowday.app.screens.screen import Screen, tool
from snowday.app.table import Table
from snowday.core.errors import IllegalMove
from snowday.core.position import Position
from snowday.draw.controls import button, icon
from snowday.draw.markup import Child, Markup, join
from snowday.draw.players import name_of
from snowday.games.view import Moment, Scene

if TYPE_CHECKING:
    from snowday.app.screens.advice import Advice

# In seconds: how long a computer waits before it rolls, and shows its move before it plays it.
_BEFORE_A_TURN, _BEFORE_A_ROLL, _SHOWING = 1.4, 0.4, 1.9
_FASTER = 0.25


class Play(Screen):
    def __init__(self, context: Context, table: Table, public_seed: str = "") -> None:
        super().__init__(context)
        self.title = f"{table.game.title} · Snowday"
        self._public_seed = public_seed
        self._advice: Advice | None = None
        self._sit_at(table)
        self._played = 0  # moves, by the last action
        self._spoken: Child = None
        self._refusal = ""
        self._just_rolled = False
        self._taps = 0
        self._holder: int | None = None  # the seat last shown, and the tap at which it came up
        self._handed_over_at = 0

    def act(self, words: Sequence[str]) -> Place | None:
        self._taps += 1
        self._refusal, self._just_rolled, self._played = "", False, 0
        hand, advice, is_free = self._hand, self._advice, not self._computer()
        match words:
            case ["tap", *tapped] if is_free:
                self._change(lambda: hand.tap(tapped))
            case ["roll"] if is_free and self.table.position.awaits:
                self._change(lambda: hand.play([], then_roll=True))
            case ["type", face]:
                self._change(lambda: hand.type(int(face)))
            case ["undo"]:
                self._change(hand.undo)
            case ["hint"] if self._can_hint():
                self._ask()
            case ["hint", "take"] if advice and advice.moves:
                self._change(lambda: hand.play(advice.moves))
            case ["hint", "drop"]:
                self._advice = None
            case _:
                return self._act_beside_the_game(words)
        return None

    def catch_up(self) -> bool:
        if not self.context.saves.has_changed(self.table):
            return False
        moves, self.dialog = self.table.moves, None
        self._sit_at(self.context.saves.open(self.table.key))
        self._played = 0
        if has_moved_on := self.table.moves != moves:
            self.context.tell("This game has moved on in another tab, and has caught up here.")
        return has_moved_on

    def spoken(self) -> Child:
        return self._spoken

    def pause(self) -> float | None:
        advice, position = self._advice, self.table.position
        if self.dialog:
            return None
        if advice and not advice.moves:
            return 0 if advice.work.can_advance else None
        if not self._computer():
            return None
        pace = _FASTER if self.context.preferences.is_on("faster") else 1
        if position.awaits:
            return pace * (_BEFORE_A_TURN if self._handed_over_at == self._taps else _BEFORE_A_ROLL)
        return pace * (_SHOWING if advice else _BEFORE_A_ROLL)

    def tick(self) -> None:
        advice, hand = self._advice, self._hand
        if advice and not advice.moves:
            advice.work.advance()
            if advice.is_hint and advice.moves:
                self.table.note_seat(self.table.position.seat or 0, hinted=True)
                self.context.save(self.table)
        elif advice or self.table.position.awaits:
            self._taps += 1
            self._change(lambda: hand.play(advice.moves if advice else [], then_roll=not advice))
        else:
            self._ask(self._computer())

    def sprites(self) -> Markup:
        return self.table.view.sprites()

    def render(self) -> Markup:
        table, moment, computer = self.table, self._moment(), self._computer()
        scene = self._scene(moment)
        if scene.seat != self._holder:
            self._holder, self._handed_over_at = scene.seat, self._taps
        is_new_turn = self._handed_over_at == self._taps
        self._spoken = narration(table, scene, self._played, is_new_turn, self._refusal)
        hint = self._can_hint() if table.view.has_decisions else None
        state = frame.State(
            tools=_tools(self._hand.can_undo, hint, table.position.over, table.is_marked("posted")),
            show_scores=moment.show_scores,
            refusal=self._refusal,
            taps=self._taps,
            typed=len(self._hand.typed),
            just_rolled=self._just_rolled,
            just_handed_over=is_new_turn and not computer,
            is_for_show=bool(computer or self._advice),
        )
        return frame.render(table, moment, scene, state)

    def _scene(self, moment: Moment[Position]) -> Scene:
        view, advice = self.table.view, self._advice
        if advice and advice.is_hint:
            choice, prompt = advice.shown()
            return replace(view.scene(moment, choice), prompt=prompt, buttons=advice.buttons())
        if not self._computer():
            return self._for_people(view.scene(moment, self._hand.choice))
        choice, prompt = advice.shown() if advice else (None, "The computer is playing.")
        is_fast = self.context.preferences.is_on("faster")
        pace = button(
            "pill",
            "switch faster",
            icon("clock" if is_fast else "faster"),
            "Slower" if is_fast else "Faster",
            data_key="main",
        )
        return replace(view.scene(moment, choice), prompt=prompt, buttons=pace)

    def _for_people(self, scene: Scene) -> Scene:
        table = self.table
        if scene.hand_over == "card" and sum(not player.computer for player in table.players) < 2:
            scene = replace(scene, hand_over="brisk")  # there is nobody to pass the device to
        player = None if scene.seat is None else table.players[scene.seat]
        if player and player.computer and table.position.awaits and not self._hand.is_admiring:
            return replace(scene, prompt=("For ", name_of(player), ": ", scene.prompt))
        return scene

    def _act_beside_the_game(self, words: Sequence[str]) -> Place | None:
        context, table, preferences = self.context, self.table, self.context.preferences
        match words:
            case ["rules"]:
                self.dialog = lambda: dialog("How to play", table.view.how_to_play(table.position))
            case ["menu"]:
                self.dialog = lambda: menu(context, table, self._moment().show_scores)
            case ["keys"]:
                self.dialog = lambda: shortcuts(preferences.is_on("shortcuts"))
            case ["seating"]:
                self._advice, self.dialog = None, Seating(context, table)
            case ["pad"]:
                self.dialog = lambda: dialog("Score pad", table.view.score_pad(self._moment()))
            case ["keep", seat]:
                self.dialog = Keepsake(context, table, int(seat))
            case ["embed"]:
                from snowday.app.dialogs.embedding import Embedding

                self.dialog = Embedding(context, table.game.id)
            case ["invite"]:
                preferences.playing = max(preferences.playing, 2)
                return Place("setup", table.game.id, self._public_seed)
            case ["replay" | "review" | "paper" as screen]:
                return Place(screen, table.game.id, save=table.key)
            case ["retry"]:
                retry = Table.new(table.game.id, table.players, table.options, table.seed)
                context.save(context.with_chosen_seed(retry))
                return Place("table", table.game.id, self._public_seed, retry.key)
            case ["rematch", *level]:
                rematch = table.rematch({level[0]: int(level[1])} if level else {})
                context.save(rematch)
                return Place("table", rematch.game.id, save=rematch.key)
        return None

    def _sit_at(self, table: Table) -> None:
        self.shown = self.table = table
        self._hand = Hand(table)
        self._hand.retrace(self.context.saves.trail(table))
        self._advice = None

    def _computer(self) -> str:
        """The skill of the computer that is to act. People roll real dice for it."""
        position = self.table.position
        if (
            position.seat is None
            or self._hand.is_admiring
            or (position.awaits and self.table.seed is None)
        ):
            return ""
        return self.table.players[position.seat].computer

    def _can_hint(self) -> bool:
        position = self.table.position
        return not (position.over or position.awaits or self._computer() or self._hand.is_admiring)

    def _ask(self, skill: str = "") -> None:
        from snowday.app.screens.advice import Advice

        self._played = 0
        self._advice = Advice(self.context, self.table, skill)

    def _moment(self) -> Moment[Position]:
        table = self.table
        show_scores = (
            self.context.preferences.is_on("show_scores") or not table.view.scores_are_optional
        )
        typed = self._hand.typed if table.seed is None else None
        return Moment(table.position, table.players, table.rolls, show_scores, typed, table.history)

    def _change(self, change: Callable[[], None]) -> None:
        table, position, rolls = self.table, self.table.position, self.table.rolls
        self._advice, moves = None, len(table.moves)
        try:
            change()
        except IllegalMove as refusal:
            self._refusal = str(refusal)
        self._just_rolled = table.rolls > rolls
        self._played = max(0, len(table.moves) - moves)
        if table.position is not position:
            self.context.save(table)
        self.context.saves.keep_trail(table, self._hand.trail)
        if self._played and table.position.winners:
            self.context.play_sound("win")
        elif self._just_rolled:
            self.context.play_sound("dice")


@cache
def _tools(
    can_undo: bool, can_hint: bool | None, is_over: bool, is_posted: bool
) -> tuple[Markup, Markup]:
    """There is room for three after the name. Mouse has no hints."""
    share = tool("share", "share", "Share")
    undo, rules = tool("undo", "undo", "Undo", not can_undo), tool("rules", "rules", "Rules")
    hint = can_hint is not None and tool("hint", "hint", "Hint", not can_hint)
    after = (
        (undo, share, tool("review", "chart", "Review"))
        if is_over
        else (undo, hint, share if is_posted else rules)
    )
    return tool("menu", "menu", "Menu"), join(after)

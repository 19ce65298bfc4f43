"""Playing at the table: people tap, and computers take their turns."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from snowday.app.actions import Go, Share, Toggle, common
from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next, Note, dialog
from snowday.app.parts import frame
from snowday.app.parts.bars import tool
from snowday.app.parts.narration import narration
from snowday.app.places import Place, Room
from snowday.app.screens.screen import Screen
from snowday.core.errors import IllegalMove
from snowday.draw.actions import Action, Actions, Do
from snowday.draw.controls import button, icon, main_button
from snowday.draw.markup import Child, Markup, h, join
from snowday.draw.players import name_of
from snowday.games import Game
from snowday.games.view import (
    KeepPicture,
    PlayLevel,
    Rematch,
    Request,
    Scene,
    ShowPad,
    ToggleScores,
    request,
)
from snowday.store import starting
from snowday.store.preferences import Preferences, Switch
from snowday.store.save import Save
from snowday.table import changes
from snowday.table.changes import ComputerMove, Control, FollowHint, SeeHint, Tap, control
from snowday.table.table import Table

if TYPE_CHECKING:
    from snowday.app.parts.advice import Advice

# In seconds: how long a computer waits before it rolls, and shows its move before it plays it.
_BEFORE_A_TURN, _BEFORE_A_ROLL, _SHOWING = 1.4, 0.4, 1.9
_FASTER = 0.25


class Hint(Action):
    """Ask Santa."""


class TakeHint(Action):
    pass


class DropHint(Action):
    pass


class Menu(Action):
    pass


class Rules(Action):
    pass


class Keys(Action):
    """The list of shortcuts."""


class Invite(Action):
    """More players, to a game that was opened by its address."""


Own = Hint | TakeHint | DropHint | Menu | Rules | Keys | Invite
do = Actions(Own)
PlayAction = Own | Request | Control | Tap


class Play(Screen[PlayAction]):
    save: Save

    def __init__(self, context: Context, save: Save, public_seed: str = "") -> None:
        super().__init__(context, Place(Room.TABLE, save.table.game.id, public_seed), save)
        self.title = f"{save.table.game.title} · Snowday"
        self._advice: Advice | None = None
        self._news = frame.News()
        self._is_halted = False  # the computer's move was refused

    @classmethod
    def at(cls, context: Context, game: Game, place: Place) -> "Play":
        if context.saves.has(place.save):
            return cls(context, context.saves.open(place.save), place.seed)
        return cls(
            context, starting.addressed(context.store, game.id, place.seed, place.save), place.seed
        )

    @property
    def _table(self) -> Table:
        return self.save.table

    def read(self, spelt: str) -> PlayAction | None:
        if tap := self._table.game.view.taps.read(spelt):
            return Tap(tap)
        return control.read(spelt) or do.read(spelt) or request.read(spelt)

    def update(self, action: PlayAction) -> Next:
        self._news = frame.News(self._news.taps + 1)
        if isinstance(action, Control | Tap):
            self._change(action)
            return None
        return self._answer(action) if isinstance(action, Request) else self._do(action)

    def refresh(self) -> None:
        if self._advice and not self._advice.is_for(self._table):
            self._advice = None
        self._scene = self._current_scene()

    def is_overtaken(self) -> bool:
        game, seed = self.place.game, self.place.seed
        return (
            self.save.is_draft and bool(seed) and starting.is_begun(self.context.store, game, seed)
        )

    def pause(self) -> float | None:
        advice, table = self._advice, self._table
        if advice and not advice.moves:
            return 0 if advice.work.can_advance else None
        if not table.computer_to_move or self._is_halted:
            return None
        pace = _FASTER if self.context.preferences.is_on(Switch.FASTER) else 1
        if table.position.awaits:
            return pace * (_BEFORE_A_TURN if table.hand.is_new_turn else _BEFORE_A_ROLL)
        return pace * (_SHOWING if advice else _BEFORE_A_ROLL)

    def tick(self) -> None:
        advice = self._advice if self._advice and self._advice.is_for(self._table) else None
        self._news = frame.News(self._news.taps)
        if advice and not advice.moves:
            advice.work.advance()
            if advice.is_hint and advice.moves:
                self.save.change(SeeHint())
        elif advice or self._table.position.awaits:
            self._change(ComputerMove(advice.moves if advice else ()))
            self._is_halted = bool(self._news.refusal)
        elif self._table.computer_to_move:
            self._ask()

    def render(self) -> Markup:
        table, game = self._table, self._table.game
        show_scores = self.context.shows_scores(game)
        state = frame.State(
            tools=(_MENU, self._tools(show_scores)),
            show_scores=show_scores,
            ribbon=frame.ribbon(table, self.context.host.today),
            news=self._news,
            hands_over=table.hand.is_new_turn and not table.hand.is_admiring,
            is_for_show=bool(table.computer_to_move or self._advice),
        )
        return frame.render(table, table.position, self._scene, state)

    def spoken(self) -> Child:
        shows_winners = self.context.shows_scores(self._table.game)
        return self._news.refusal or narration(
            self._table, self._scene, self._news.played, shows_winners
        )

    def sprites(self) -> Markup:
        return self._table.game.view.sprites()

    def _do(self, action: Own) -> Next:
        context, advice = self.context, self._advice
        match action:
            case Hint() if self._table.person_decides:
                self._ask()
            case TakeHint() if advice and advice.moves:
                self._change(FollowHint(advice.moves))
            case Hint() | TakeHint():
                pass
            case DropHint():
                self._advice = None
            case Menu():
                from snowday.app.dialogs.menu import TableMenu

                return TableMenu(context, self.save, self.place.seed)
            case Rules():
                from snowday.app.dialogs.menu import how_to_play

                return how_to_play(self._table)
            case Keys():
                from snowday.app.dialogs.menu import shortcuts

                return shortcuts(context)
            case Invite():
                context.store.preferences.edit(Preferences.with_company)
                return Place(Room.SETUP, self.place.game, self.place.seed)
        return None

    def _answer(self, wish: Request) -> Next:
        context, table = self.context, self._table
        match wish:
            case Rematch() | PlayLevel():
                ladder = table.game.guide.ladder(len(table.players))
                level = (
                    {ladder.option: wish.level} if ladder and isinstance(wish, PlayLevel) else {}
                )
                again = starting.rematch(context.store, table.record, level)
                return Place(Room.TABLE, table.game.id, save=again.key)
            case KeepPicture(number):
                from snowday.app.dialogs.keeping import Keeping
                from snowday.app.parts.pictures import pictures_of

                (framed,) = (f for f in pictures_of(self.save) if f.picture.number == number)
                return Keeping(context, framed)
            case ShowPad():
                pad = self._scene.pad
                return pad and Note(lambda: dialog("Score pad", pad()))
            case ToggleScores():
                context.toggle(Switch.SHOW_SCORES)
                return None

    def _change(self, change: changes.Play) -> None:
        before, taps = self._table, self._news.taps
        self._advice, self._is_halted = None, False
        try:
            self.save.change(change)
        except IllegalMove as refusal:
            self._news = frame.News(taps, refusal=str(refusal))
            return
        table = self._table
        played = max(0, len(table.moves) - len(before.moves))
        self._news = frame.News(taps, played, has_rolled=table.rolls > before.rolls)
        if played and table.position.winners:
            self.context.play_sound("win")
        elif self._news.has_rolled:
            self.context.play_sound("dice")

    def _ask(self) -> None:
        from snowday.app.parts.advice import Advice

        bot = self._table.game.bot
        self._advice, self._is_halted = (
            (Advice(self.context, self._table, bot) if bot else None),
            not bot,
        )

    def _current_scene(self) -> Scene:
        table, advice, view = self._table, self._advice, self._table.game.view
        moment = table.moment(self.context.shows_scores(table.game))
        if advice:
            choice, prompt = advice.shown(moment.show_scores)
            buttons = _hint_buttons(bool(advice.moves)) if advice.is_hint else self._pace()
            return view.scene(moment, choice)._replace(prompt=prompt, buttons=buttons)
        if table.computer_to_move:
            scene = view.scene(moment, None)
            return scene._replace(prompt="The computer is playing.", buttons=self._pace())
        return _for_people(table, view.scene(moment, table.hand.choice))

    def _pace(self) -> Markup:
        is_fast = self.context.preferences.is_on(Switch.FASTER)
        label = (icon("clock"), "Slower") if is_fast else (icon("faster"), "Faster")
        return button("pill", common(Toggle(Switch.FASTER)), label, data_key="main")

    def _tools(self, show_scores: bool) -> Markup:
        table, game = self._table, self._table.game
        if table.position.over:
            review = common(Go(Room.REVIEW, game.id, self.save.key))
            return _tools_at_the_end(
                table.can_undo, review if game.has("bot") and show_scores else None
            )
        has_hints = game.has("bot") and game.rules.HAS_DECISIONS
        can_hint = table.person_decides and not self._advice
        return _tools(table.can_undo, can_hint if has_hints else None, table.record.is_posted)


_MENU = join(
    tool(do(Menu()), "menu", "Menu", shortcut="m"),
    h("i", hidden=True, data_do=do(Keys()), data_shortcut="?"),
)
_SHARE = tool(common(Share()), "share", "Share")


def _for_people(table: Table, scene: Scene) -> Scene:
    if scene.hand_over == "card" and sum(not seat.computer for seat in table.record.seats) < 2:
        scene = scene._replace(hand_over="brisk")  # there is nobody to pass the device to
    if scene.buttons is None:
        is_open_to_more = not table.moves and len(table.record.seats) == 1
        invite = is_open_to_more and not table.has_real_dice and _INVITE
        scene = scene._replace(buttons=(invite, frame.rolling(table)))
    seat = table.position.seat
    if (
        table.position.awaits
        and not table.hand.is_admiring
        and table.record.seats[seat or 0].computer
    ):
        return scene._replace(
            prompt=("For ", name_of(table.players[seat or 0]), ": ", scene.prompt)
        )
    return scene


_INVITE = button("pill", do(Invite()), icon("players"), "Add players")


def _hint_buttons(is_ready: bool) -> Child:
    accept = main_button(do(TakeHint()), icon("check"), "Do it", ready=is_ready, takes_focus=True)
    return button("pill", do(DropHint()), "No thanks"), accept


def _undo(can_undo: bool) -> Markup:
    return tool(control(changes.Undo()) if can_undo else None, "undo", "Undo", shortcut="u")


@cache
def _tools(can_undo: bool, can_hint: bool | None, is_posted: bool) -> Markup:
    """There is room for three after the name. Not every game has hints."""
    hint = can_hint is not None and tool(do(Hint()) if can_hint else None, "hint", "Hint", "h")
    return join(_undo(can_undo), hint, _SHARE if is_posted else tool(do(Rules()), "rules", "Rules"))


@lru_cache(maxsize=2)
def _tools_at_the_end(can_undo: bool, review: Do | None) -> Markup:
    return join(_undo(can_undo), _SHARE, review and tool(review, "chart", "Review"))

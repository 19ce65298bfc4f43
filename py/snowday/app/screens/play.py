"""Playing at the table: people tap, and computers take their turns."""

from functools import partial
from typing import TYPE_CHECKING

from snowday.app.dialogs.dialog import Next, Signals
from snowday.app.parts import frame, tools
from snowday.app.parts.narration import narration
from snowday.app.parts.occasion import Occasion
from snowday.app.parts.ribbon import Ribbon
from snowday.app.parts.speaker import Speaker
from snowday.app.parts.teacher import Teacher
from snowday.app.parts.tools import ToolAction
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.errors import IllegalMove
from snowday.core.position import Position
from snowday.core.words import say
from snowday.draw.drawing_area import read_stroke
from snowday.draw.ink import with_stroke
from snowday.draw.markup import Child, Markup
from snowday.draw.players import name_of
from snowday.draw.words import rich
from snowday.games.view import (
    AddStroke,
    DrawPicture,
    KeepPicture,
    Lesson,
    Moment,
    PlayLevel,
    Rematch,
    Request,
    Scene,
    ShowChart,
    ShowGarden,
    ShowPad,
    ShowRules,
    ToggleScores,
    request,
)
from snowday.store import starting
from snowday.store.preferences import Preferences, Switch
from snowday.store.save import Save
from snowday.table import changes, credit
from snowday.table.changes import (
    ComputerMove,
    Control,
    FollowHint,
    Redraw,
    SeeHint,
    SwitchHelper,
    Tap,
    control,
)
from snowday.table.table import Table

if TYPE_CHECKING:
    from snowday.app.parts.advice import Advice

# In seconds: how long a computer waits before it rolls, and shows its move before it plays it.
_BEFORE_A_TURN, _BEFORE_A_ROLL, _SHOWING = 1.4, 0.4, 1.9
_FASTER = 0.25

PlayAction = ToolAction | Request | Control | Tap


class Play(Screen[PlayAction]):
    save: Save
    keeps_awake = True

    def __init__(self, occasion: Occasion, public_seed: str = "") -> None:
        context, save, self._occasion = occasion.context, occasion.save, occasion
        super().__init__(context, Place(ScreenName.TABLE, save.table.game.id, public_seed), save)
        self.title = say("{page} · Snowday", page=save.table.game.title)
        self._speaker, self._teacher = Speaker(context), Teacher(context, save.table.game.id)
        self._ribbon = Ribbon(occasion)
        self._lesson: Lesson | None = None
        self._advice: Advice | None = None
        self._news = frame.News()
        self._is_halted = False  # the computer's move was refused

    @property
    def _table(self) -> Table:
        return self.save.table

    @property
    def _shows_scores(self) -> bool:
        return self.context.shows_scores(self._table.game)

    @property
    def _hands_over(self) -> bool:
        table = self._table
        return len(table.record.seats) > 1 and table.hand.is_new_turn and not table.hand.is_admiring

    @property
    def _is_untouched(self) -> bool:
        """Whether the game was opened by its address, and nothing has been played."""
        return self.save.is_draft and not self._table.moves

    def read(self, action_text: str) -> PlayAction | None:
        if tap := self._table.game.view.taps.read(action_text):
            return Tap(tap)
        return control.read(action_text) or tools.do.read(action_text) or request.read(action_text)

    def update(self, action: PlayAction) -> Next:
        self._news = frame.News(self._news.taps + 1)
        if isinstance(action, Control | Tap):
            self._change(action)
            return None
        if not isinstance(action, Request):
            return self._do(action)
        if self._lesson and self._lesson.at == request(action):
            self._teacher.tick_off(self._lesson)
        return self._answer(action)

    def refresh(self) -> None:
        table, news, self._lesson = self._table, self._news, None
        advice = self._advice = (
            self._advice if self._advice and self._advice.is_for(table) else None
        )
        is_computers = advice or table.computer_to_move
        scene = self._scene = self._computers_scene() if is_computers else self._peoples_scene()
        self._spoken = news.refusal or narration(table, scene, news.played, self._shows_scores)
        is_thinking = advice and not advice.moves
        self._on_the_ribbon = self._ribbon.contents(table)
        cue = len(table.pasts), len(table.moves), news.refusal and news.taps, scene.prompt
        self._speaker.follow(cue, None if is_thinking else self._spoken)

    def is_overtaken(self) -> bool:
        game, seed = self.place.game, self.place.seed
        is_begun = (
            self.save.is_draft and seed and starting.resumed_by(self.context.store, game, seed)
        )
        return bool(is_begun) or self._occasion.is_out_of_date()

    def next_tick(self) -> Tick | None:
        advice, table = self._advice, self._table
        if tick := self._occasion.next_tick():
            return tick
        if advice and not advice.moves:
            return Tick(partial(self._think, advice)) if advice.work.can_advance else None
        if not table.computer_to_move or self._is_halted:
            return None
        is_new_turn = table.position.awaits and table.hand.is_new_turn and not self._scene.is_brief
        seconds = _SHOWING if advice else _BEFORE_A_TURN if is_new_turn else _BEFORE_A_ROLL
        if self.context.preferences.is_on(Switch.FASTER):
            return Tick(self._let_the_computer_act, _FASTER * seconds)
        return Tick(self._let_the_computer_act, max(seconds, self._speaker.seconds))

    def signals(self) -> Signals:
        return Signals(
            has_drawing_area=bool(self._table.drawing),
            has_pointer=bool(self._lesson),
            has_offer=bool(self._advice and self._advice.is_hint),
        )

    def render(self) -> Markup:
        table, news = self._table, self._news
        state = frame.State(
            tools=(
                tools.MENU,
                tools.after_the_name(self.save, self._shows_scores, bool(self._advice)),
            ),
            show_scores=self._shows_scores,
            ribbon=self._on_the_ribbon,
            news=news,
            hands_over=self._hands_over,
            is_for_show=bool(table.computer_to_move or self._advice),
            speaker=self._speaker.render(),
            beside_the_prompt=tools.beside_the_prompt(table, self._shows_scores, self._occasion),
            lesson=self._lesson,
            is_untouched=self._is_untouched,
        )
        return frame.render(table, table.position, self._scene, state)

    def spoken(self) -> Child:
        return self._spoken

    def leave(self) -> None:
        self._speaker.hush()

    def sprites(self) -> Markup:
        return self._table.game.view.sprites(self._table.record.options)

    def _think(self, advice: "Advice") -> None:
        self._news = frame.News(self._news.taps)
        advice.work.advance()
        if advice.is_hint and advice.moves and advice.is_for(self._table):
            self.save.change(SeeHint())

    def _let_the_computer_act(self) -> None:
        """Lets the computer roll, or play the move that it has shown, or begin to think."""
        advice = self._advice if self._advice and self._advice.is_for(self._table) else None
        self._news = frame.News(self._news.taps)
        if advice or self._table.position.awaits:
            self._change(ComputerMove(advice.moves if advice else ()))
            self._is_halted = bool(self._news.refusal)
        else:
            self._ask()

    def _do(self, action: ToolAction) -> Next:
        context, advice = self.context, self._advice
        match action:
            case tools.Hint() if self._table.person_decides:
                self._ask()
            case tools.TakeHint() if advice and advice.moves:
                self._change(FollowHint(advice.moves))
            case tools.Hint() | tools.TakeHint():
                pass
            case tools.DropHint():
                self._advice = None
            case tools.ToggleHelper():
                self._toggle_helper()
            case tools.SkipLessons():
                self._teacher.skip()
            case tools.Menu():
                from snowday.app.dialogs.menu import TableMenu

                return TableMenu(self._occasion, self.place.seed)
            case tools.Keys():
                from snowday.app.dialogs.menu import shortcuts

                return shortcuts(context)
            case tools.Invite():
                return self._invite()
        return None

    def _toggle_helper(self) -> None:
        table = self._table
        seat = table.record.seats[table.position.seat or 0]
        if self._lesson and self._lesson.at == tools.do(tools.ToggleHelper()):
            self._teacher.tick_off(self._lesson)
        if table.person_decides:
            self._change(SwitchHelper())
        self.context.store.people.set_helper(seat, not seat.has_helper)

    def _invite(self) -> Place:
        """Leads to set-up, with the card that is on the table."""
        game, record = self._table.game, self._table.record
        self.context.store.preferences.edit(Preferences.with_company)
        if seed := self._occasion.shared_seed:
            return Place(ScreenName.SETUP, game.id, seed)
        option = game.collection.option if game.has("collection") else ""
        if isinstance(card := record.options.get(option), str):
            self.context.store.preferences.edit(lambda now: now.with_option(game.id, option, card))
        return Place(ScreenName.SETUP, game.id, self.place.seed)

    def _answer(self, wish: Request) -> Next:
        context, table = self.context, self._table
        match wish:
            case Rematch() | PlayLevel():
                ladder = table.game.guide.ladder(len(table.players))
                level = (
                    {ladder.option: wish.level} if ladder and isinstance(wish, PlayLevel) else {}
                )
                again = starting.rematch(context.store, table, level)
                return Place(ScreenName.TABLE, table.game.id, save=again.key)
            case KeepPicture(number):
                from snowday.app.dialogs.picture import PictureDialog
                from snowday.app.parts.pictures import picture_of

                saved_picture = picture_of(self.save, number)
                return (
                    PictureDialog(context, saved_picture, may_delete=False)
                    if saved_picture
                    else None
                )
            case DrawPicture(number):
                from snowday.app.dialogs.drawing import easel_for

                return easel_for(self.save, number)
            case AddStroke(numbers):
                if (drawing := table.drawing) and (stroke := read_stroke(numbers)):
                    ink = with_stroke(table.record.seats[drawing.seat].ink, stroke)
                    self.save.change(Redraw(drawing.seat, ink))
                    if self._lesson:
                        self._teacher.tick_off(self._lesson)
                return None
            case ShowGarden():
                return Place(ScreenName.GARDEN)
            case ShowPad():
                from snowday.app.dialogs.turns import TurnsDialog

                return TurnsDialog(context, self.save)
            case ShowRules():
                from snowday.app.dialogs.menu import how_to_play

                return how_to_play(table)
            case ToggleScores():
                context.toggle(Switch.SHOW_SCORES)
                return None
            case ShowChart(is_wanted):
                context.store.preferences.edit(
                    lambda now: now.with_switch(Switch.CHART, bool(is_wanted))
                )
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
        played = max(0, len(table.moves) - len(before.moves)) * (table.pasts == before.pasts)
        self._news = frame.News(taps, played, has_rolled=table.rolls > before.rolls)
        self._speaker.sound(before, table)
        if self._lesson and not isinstance(change, changes.Undo | SwitchHelper):
            self._teacher.tick_off(self._lesson)
        if played and table.position.over:
            self._teacher.finish()

    def _ask(self) -> None:
        from snowday.app.parts.advice import Advice

        bot = self._table.game.bot
        self._advice, self._is_halted = (
            (Advice(self.context, self._table, bot) if bot else None),
            not bot,
        )

    def _moment(self) -> Moment[Position]:
        switches = self.context.preferences.switches
        show_chart = switches.get(Switch.CHART, self._teacher.is_first_game)
        table = self._table
        seats = range(len(table.record.seats)) if table.game.has("easel") else ()
        artists = frozenset([seat for seat in seats if credit.may_draw(table, seat)])
        return table.moment(self._shows_scores)._replace(show_chart=show_chart, artists=artists)

    def _computers_scene(self) -> Scene:
        """Gives the scene that shows the computer's move, or its hint."""
        table, advice = self._table, self._advice
        choice, prompt = advice.shown() if advice else (None, say("The computer is playing."))
        buttons: Child = tools.pace(self.context.preferences.is_on(Switch.FASTER))
        if advice and advice.is_hint:
            buttons = tools.for_a_hint(bool(advice.moves))
        scene = table.game.view.scene(self._moment(), choice)
        return scene._replace(prompt=prompt, buttons=buttons)

    def _peoples_scene(self) -> Scene:
        table = self._table
        scene = _for_people(table, table.view.scene(self._moment(), table.hand.choice))
        if table.has_ended:
            scene = self._occasion.ending(scene)
        self._lesson = self._teacher.lesson(
            table, scene, self._hands_over and scene.hand_over == "card", self._is_untouched
        )
        if self._lesson:
            scene = scene._replace(prompt=self._lesson.line)
        return scene._replace(buttons=self._rolling()) if scene.buttons is None else scene

    def _rolling(self) -> Child:
        table = self._table
        is_closed = table.record.steps or table.has_real_dice or self._occasion.is_single_go
        return len(table.record.seats) == 1 and not is_closed and tools.INVITE, frame.rolling(table)


def _for_people(table: Table, scene: Scene) -> Scene:
    seats, position = table.record.seats, table.position
    if scene.hand_over == "card" and sum(not seat.computer for seat in seats) < 2:
        scene = scene._replace(hand_over="brisk")  # there is nobody to pass the device to
    if position.awaits and not table.hand.is_admiring and seats[position.seat or 0].computer:
        name = name_of(table.players[position.seat or 0])
        return scene._replace(prompt=rich("Roll for {name}, and tap in what you get.", name=name))
    return scene

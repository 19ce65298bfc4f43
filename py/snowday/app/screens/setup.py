"""Set-up: who plays, with which dice, and under which options."""

from itertools import takewhile

from snowday.app.context import Context
from snowday.app.dialogs.dialog import Next, Note, dialog
from snowday.app.dialogs.look import LookDialog
from snowday.app.parts import game_list, head_starts, house_rules, options, roster
from snowday.app.parts.bars import title_bar, tool
from snowday.app.parts.head_starts import HeadStartAction, HeadStartsForm
from snowday.app.parts.house_rules import HouseAction, HouseRulesForm, SendRules, family_rules
from snowday.app.parts.options import OptionsForm, Set, question
from snowday.app.parts.roster import Dress, RosterAction, RosterForm
from snowday.app.places import Place, ScreenName
from snowday.app.screens.screen import Screen
from snowday.app.work import Tick
from snowday.core.options import Options
from snowday.core.words import isolated, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button, switch
from snowday.draw.markup import Markup, h
from snowday.games import Game
from snowday.store import starting
from snowday.store.preferences import Switch
from snowday.table.party import Party
from snowday.table.record import Option, fresh_token
from snowday.table.table import Table


class AppDice(Action):
    pass


class RealDice(Action):
    pass


class ScoreOnly(Action):
    pass


class Rules(Action):
    pass


class Start(Action):
    pass


class StartParty(Action):
    pass


Own = AppDice | RealDice | ScoreOnly | Rules | Start | StartParty
do = Actions(Own)
SetupAction = Own | RosterAction | Dress | Set | HouseAction | SendRules | HeadStartAction

_TOGETHER = button("pill.together", do(StartParty()), icon("phones"), say("Play together"))


class Setup(Screen[SetupAction]):
    def __init__(self, context: Context, game: Game, seed: str, is_for_a_pad: bool) -> None:
        super().__init__(context, Place(ScreenName.SETUP, game.id, seed, is_for_a_pad=is_for_a_pad))
        self.title = say("{page} · Snowday", page=game.title)
        self._game, self._seed = game, seed
        self._roster = RosterForm(context.store.roster, game)
        self._options = OptionsForm(context, game, date=game.date_of(seed))
        self._head_starts = HeadStartsForm(context, game.id)
        self._house = HouseRulesForm(context, game)

    def read(self, action_text: str) -> SetupAction | None:
        forms = (
            roster.do.read(action_text)
            or house_rules.do.read(action_text)
            or head_starts.do.read(action_text)
        )
        return do.read(action_text) or options.do.read(action_text) or forms

    def update(self, action: SetupAction) -> Next:
        store = self.context.store
        match action:
            case AppDice() | RealDice() | ScoreOnly():
                self._choose_dice(action)
            case Rules():
                position = self._table().position
                return Note(
                    lambda: dialog(say("How to play"), self._game.guide.how_to_play(position))
                )
            case Start():
                return self._start()
            case StartParty():
                self.context.notice = None
                party = Party.fresh(self._game.id, self._options.chosen())
                return Place(ScreenName.PARTY, party=party.name)
            case Dress(place):
                return LookDialog(store.roster, place, self._roster.has_computers)
            case SendRules():
                return self._send_rules()
            case Set():
                self._set(action)
            case _ if isinstance(action, RosterAction):
                self._roster.update(action)
            case _ if isinstance(action, HeadStartAction):
                self._head_starts.update(action)
            case _:
                self._house.update(action)
        return None

    def next_tick(self) -> Tick | None:
        return self._house.next_tick()

    def refresh(self) -> None:
        self._roster.has_computers = self._game.has("bot") and not self._only_keeps_score
        self._house.refresh()
        start = self._game.rules.start(1, Options(family_rules(self.context, self._game)))
        self._head_starts.refresh(self._roster.seats(), start.head_starts)
        saves = self.context.saves
        unfinished = takewhile(lambda item: not item.entry.over, game_list.items(saves))
        of_this_game = (item for item in unfinished if item.entry.game == self._game.id)
        self._unfinished = game_list.rows(saves, of_this_game, 1)
        self._now = self.context.host.now()

    def sprites(self) -> Markup:
        return self._game.view.sprites(self._options.chosen())

    def render(self) -> Markup:
        unfinished = [
            h(
                "section.card.unfinished",
                # Translators: heads a list of unfinished games.
                h("h2", say("Or carry on with")),
                game_list.resume_button(row, self._now),
            )
            for row in self._unfinished
        ]
        return h(
            "main.setup",
            title_bar(self._game.title, tool(do(Rules()), "rules", say("Rules"))),
            h(
                "div.forms",
                self._roster.render(self._head_starts.render()),
                h("section.card", self._dice(), self._options.render(), self._house.render()),
                unfinished,
            ),
            h(
                "footer.buttons",
                self._house.warning(),
                self._game.has("party") and not self._seed and _TOGETHER,
                main_button(do(Start()), icon("play"), say("Start")),
            ),
            data_key="setup",
            data_game=self._game.id,
        )

    @property
    def _only_keeps_score(self) -> bool:
        chosen = self.context.preferences.options.get(self._game.id, {})
        return bool(self._game.guide.score_pad) and (
            self.place.is_for_a_pad or chosen.get("pad") is True
        )

    def _dice(self) -> Markup:
        is_pad, is_real = self._only_keeps_score, self.context.preferences.is_on(Switch.REAL_DICE)
        ways = [
            (
                do(AppDice()),
                not (is_real or is_pad),
                "phone",
                say("Dice on the screen"),
                say("Tap to roll"),
            ),
            (
                do(RealDice()),
                is_real and not is_pad,
                "dice",
                say("We have real dice"),
                say("Tap in what you roll"),
            ),
            (
                do(ScoreOnly()),
                is_pad,
                "pad",
                say("Just keep score"),
                say("Tap in each turn’s points"),
            ),
        ]
        switches = [
            switch(action, is_on, icon(picture), label, h("small", hint))
            for action, is_on, picture, label, hint in ways[
                : 3 if self._game.guide.score_pad else 2
            ]
        ]
        return question(say("Dice"), switches)

    def _choose_dice(self, way: AppDice | RealDice | ScoreOnly) -> None:
        preferences, is_pad = self.context.store.preferences, isinstance(way, ScoreOnly)
        self._place = self._place._replace(is_for_a_pad=False)
        if self._game.guide.score_pad:
            preferences.edit(lambda now: now.with_option(self._game.id, "pad", is_pad))
        if not is_pad:
            preferences.edit(
                lambda now: now.with_switch(Switch.REAL_DICE, isinstance(way, RealDice))
            )

    def _set(self, action: Set) -> None:
        playing = self.context.store.roster.playing
        self._options.update(action)
        self._house.forget_typed(action.option)
        if self.context.store.roster.playing > playing:
            joined = isolated(self._roster.seats()[1].player.name)
            self.context.confirm(say("That needs two players, so {name} has joined.", name=joined))

    def _send_rules(self) -> Next:
        from snowday.app.dialogs.sharing import ShareDialog

        if mistake := self._house.mistake():
            self.context.warn(mistake)
            return None
        return ShareDialog.of_rules(
            self.context, self._game, family_rules(self.context, self._game)
        )

    def _table(self) -> Table:
        is_pad, is_real = self._only_keeps_score, self.context.preferences.is_on(Switch.REAL_DICE)
        chosen: dict[str, Option] = {
            **self._options.chosen(),
            **family_rules(self.context, self._game),
            **self._head_starts.chosen(),
            **({"pad": True} if is_pad else {}),
        }
        seed = None if is_real or is_pad else self._seed or fresh_token()
        return Table.new(self._game.id, self._roster.seats(), chosen, seed)

    def _start(self) -> Place | None:
        context = self.context
        context.notice = None
        if (
            mistake := self._roster.mistake()
            or self._house.mistake()
            or self._head_starts.mistake()
        ):
            context.warn(mistake)
            return None
        table = self._table()
        seed = "" if table.has_real_dice else self._seed
        save = starting.begin(context.store, table, is_seed_known=bool(seed))
        context.store.roster.remember(save.table.record.seats, context.host.now())
        return Place(ScreenName.TABLE, self._game.id, seed, save.key)

"""The screen of every race: scores above, the game's scenery, and the tray below."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from snowday.core.dice import count_of
from snowday.core.errors import IllegalMove
from snowday.draw.controls import button, icon, main_button, plural
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import name_of, podium
from snowday.games.race import pad, picking, tray
from snowday.games.race.picking import (
    Picked,
    Picking,
    Picks,
    RaceTap,
    TapAgain,
    TapDie,
    TapLocked,
    TapStop,
    picked,
    picks_of,
)
from snowday.games.race.rules import Race
from snowday.games.race.theme import Theme
from snowday.games.view import Moment, Preview, Rematch, Reply, Scene, ShowPad, View, request

R = TypeVar("R", bound=Race)


class RaceView(View[R, Picked, RaceTap]):
    """A game brings its theme and, if it has decisions, its way of picking dice."""

    taps = picking.tap
    choices = (Picked,)

    def __init__(self, theme: Theme[R], picking: Picking[R] | None = None) -> None:
        self.theme, self.picking = theme, picking

    def scene(self, moment: Moment[R], choice: Picked | None) -> Scene:
        position, players = moment.position, moment.players
        if self.picking and position.is_mid_turn:
            return self._mid_turn(self.picking, moment, choice)
        content = self._between_turns(moment)
        if position.over:
            winners = podium([players[seat] for seat in position.winners])
            pad_button = button("pill", request(ShowPad()), icon("pad"), "Score pad")
            buttons = pad_button, main_button(request(Rematch()), "Play again")
            content = h("div.ending", winners, content)
            return self._framed(moment, frozenset(), self._summary(moment), content, buttons)
        up_next = len(players) > 1 and tray.hand_over(players[position.turn], moment.rolls)
        return self._framed(moment, frozenset(), self._invitation(moment), (content, up_next))

    def tap(self, position: R, choice: Picked | None, tap: RaceTap) -> Reply[Picked]:
        if self.picking is None:
            raise IllegalMove("Roll the dice first.")
        picks = _picks(self.picking, position, choice)
        match tap:
            case TapLocked():
                raise IllegalMove("That die is kept for the rest of this turn.")
            case TapDie(place):
                return Reply(Picked(picking.toggled(self.picking, position, picks, place)))
            case TapAgain() | TapStop():
                goes_on = isinstance(tap, TapAgain)
                moves = self.picking.moves(position, picked(position, picks), goes_on)
                return Reply(None, moves, then_roll=goes_on)

    def preview(self, position: R, moves: Sequence[str]) -> Preview[Picked]:
        return self.picking.preview(position, moves) if self.picking else Preview(None, "Roll")

    def sprites(self) -> Markup:
        return self.theme.sprites()

    def _mid_turn(self, way: Picking[R], moment: Moment[R], choice: Picked | None) -> Scene:
        position = moment.position
        picks = _picks(way, position, choice)
        content = tray.keeping(moment, picks, way.can_count(position))
        if position.awaits:
            return self._framed(moment, picks, self._invitation(moment), content)
        dice = picked(position, picks)
        advice, buttons = way.advice(position, dice), way.buttons(position, dice)
        scene = self._framed(moment, picks, advice, content, buttons)
        return scene._replace(status=way.progress(position) + scene.status)

    def _between_turns(self, moment: Moment[R]) -> Child:
        position, ended = moment.position, moment.position.ended
        if moment.typed:
            return tray.awaited(moment)
        if not ended:
            return self.theme.lying(moment) or tray.awaited(moment)
        name = name_of(moment.players[ended.seat])
        return tray.result(ended, moment.rolls, name, self.theme.outcome(position, ended))

    def _invitation(self, moment: Moment[R]) -> str:
        count, _ = moment.position.awaits or (0, 0)
        if moment.typed is not None:
            return f"Roll {count_of(count)}, and tap in what you get."
        usual = f"Roll {'the die' if count == 1 else f'{count} dice'}!"
        return self.theme.invitation(moment.position) or usual

    def _framed(
        self, moment: Moment[R], picks: Picks, prompt: Child, content: Child, buttons: Child = None
    ) -> Scene:
        position, theme = moment.position, self.theme
        stage = h(
            "div.race",
            pad.scoreboard(position.totals, moment.players, position.seat),
            _last_round(position),
            theme.scenery(moment, picked(position, picks)),
        )
        goal = "Last round" if position.turns_left else theme.goal(position)
        return Scene(
            position.seat,
            "Finished" if position.over else goal,
            stage,
            prompt,
            tray=h("div.race-tray", content),
            buttons=buttons,
            aside=pad.latest_rounds(moment, theme.pad_entry),
            hand_over="own",
            recap=self._news(moment),
            lists_players=True,
            pad=partial(pad.score_pad, moment, theme.pad_entry),
        )

    def _news(self, moment: Moment[R]) -> Child:
        position, ended = moment.position, moment.position.ended
        if not ended:
            return None
        total = f" Total {position.totals[ended.seat]:,}. "
        who = name_of(moment.players[ended.seat])
        return who, ": ", self.theme.outcome(position, ended), total, _last_round(position)

    def _summary(self, moment: Moment[R]) -> Child:
        position = moment.position
        if len(moment.players) == 1:
            return f"You did it in {plural(len(pad.turns(moment)), 'turn')}!"
        if len(position.winners) > 1:
            return f"A tie, with {max(position.totals):,} each!"
        return f"Won with {self.theme.achievement(position, position.winners[0])}!"


def _picks(way: Picking[R], position: R, choice: Picked | None) -> Picks:
    if choice is not None:
        return choice.places
    return picks_of(position, way.obvious_keep(position) if position.rolled else ())


def _last_round(position: Race) -> Child:
    if not position.turns_left:
        return None
    news = h("b", "Last round!"), f" The score to beat is {max(position.totals):,}."
    return h("p.last-round", news, data_key="last-round")

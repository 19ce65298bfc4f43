"""The screen of every race: the track above, the game's scenery, and the tray below."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import ClassVar, TypeVar

from snowday.core.dice import Dice
from snowday.core.errors import IllegalMove
from snowday.core.words import figure, nsay, say
from snowday.draw.controls import icon, pill
from snowday.draw.dice import BLANK
from snowday.draw.markup import Child, Markup, h
from snowday.draw.players import podium
from snowday.games.race import latest, picking, tray
from snowday.games.race.picking import (
    Picked,
    Picking,
    Picks,
    RaceTap,
    TapAgain,
    TapDie,
    TapLocked,
    TapObvious,
    TapStop,
    named_in,
    picked,
    picks_of,
)
from snowday.games.race.prospects import prospect
from snowday.games.race.rules import Race
from snowday.games.race.theme import Theme
from snowday.games.race.track import track
from snowday.games.view import (
    Moment,
    Preview,
    Reply,
    Scene,
    ShowPad,
    Sound,
    View,
    query,
    real_roll,
    request,
)

R = TypeVar("R", bound=Race)


class RaceView(View[R, Picked, RaceTap]):
    """Shows any race, with the game's own theme and its way of picking dice."""

    taps = picking.tap
    choices: ClassVar[tuple[type, ...]] = (Picked,)
    has_pad = True

    def __init__(self, theme: Theme[R], picking: Picking[R]) -> None:
        self.theme, self.picking = theme, picking

    def restored(self, choice: Picked) -> Picked:
        return replace(choice, places=frozenset(choice.places))

    def scene(self, moment: Moment[R], choice: Picked | None) -> Scene:
        position, players, theme = moment.position, moment.players, self.theme
        if position.is_mid_turn:
            return self._mid_turn(self.picking, moment, choice)
        content = tray.awaited(moment) if moment.typed else theme.lying(moment)
        if position.over:
            winners = podium([players[seat] for seat in position.winners])
            pad = pill(request(ShowPad()), icon("pad"), say("Score pad"))
            scene = self._framed(moment, self._summary(moment), h("div.ending", winners, content))
            return scene._replace(
                # Translators: the game is.
                status=say("Finished"),
                buttons=(pad, tray.PLAY_AGAIN),
            )
        up_next = len(players) > 1 and tray.hand_over(players[position.turn], moment.rolls)
        scene = self._framed(moment, self._invitation(moment), content, beside=up_next)
        return scene._replace(lessons=theme.lessons(position))

    def tap(self, position: R, choice: Picked | None, tap: RaceTap) -> Reply[Picked]:
        picks = self._picks(self.picking, position, choice)
        match tap:
            case TapLocked():
                raise IllegalMove(say("That die is kept for the rest of this turn."))
            case TapDie(place):
                return Reply(Picked(picking.toggled(self.picking, position, picks, place)))
            case TapObvious():
                return Reply(None)
            case TapAgain() | TapStop():
                goes_on = isinstance(tap, TapAgain)
                dice, is_queried = picked(position, picks), choice and choice.is_queried
                moves, is_sure = (
                    self.picking.moves(position, dice, goes_on),
                    self.has_helper or is_queried,
                )
                if not is_sure and _needs_a_query(self.picking, position, dice, goes_on):
                    return Reply(Picked(picks, is_queried=True))
                return Reply(None, moves, then_roll=goes_on)

    def preview(self, position: R, moves: Sequence[str]) -> Preview[Picked]:
        return self.picking.preview(position, moves)

    def proposal(self, position: R) -> Sequence[str]:
        way = self.picking
        dice = picked(position, _obvious(way, position))
        return way.moves(position, dice, not way.offer(position, dice).stops)

    def illustration(self, position: R, moves: Sequence[str]) -> Child:
        after = reduce(lambda now, move: now.play(move), moves, position)
        kept = named_in(moves[0]) if moves[0].lower().startswith("keep") else ()
        if after.ended:
            outcome: Child = self.theme.prize, h("b", "+", figure(after.ended.points))
            return tray.decision(position.choosable, kept or after.ended.counted, outcome)
        count = after.awaits[0] if after.awaits else 0
        return tray.decision(position.choosable, kept, (icon("again"), [BLANK] * count))

    def sound(self, before: R, after: R) -> Sound | None:
        if not after.ended:
            return None
        return Sound.SCORE if after.ended.points else self.theme.miss

    def pad_entry(self, position: R) -> Child:
        return position.ended and self.theme.pad_entry(position.ended)

    def bare_scene(self, moment: Moment[R]) -> Scene:
        """Gives the scene with no stage, prompt or tray yet."""
        position, theme = moment.position, self.theme
        return Scene(
            position.seat,
            say("Last round") if position.turns_left else _goal(position),
            stage=None,
            prompt=None,
            aside=latest.latest_rounds(moment, theme.pad_entry),
            hand_over="own",
            recap=theme.recap(moment),
            lists_players=True,
        )

    def sprites(self, options: Mapping[str, object]) -> Markup:
        return self.theme.sprites()

    def lay_out(
        self, moment: Moment[R], dice: Child, picked: Dice, beside: Child
    ) -> tuple[Child, Child]:
        """Gives what stands under the track, and the tray. `beside` goes next to the `dice`."""
        style = f"--dice:{moment.position.DICE}"
        theme = self.theme
        scenery = theme.finale(moment) if moment.position.over else theme.scenery(moment, picked)
        return scenery, h("div.race-tray", dice, beside, style=style)

    def _picks(self, way: Picking[R], position: R, choice: Picked | None) -> Picks:
        if choice is not None:
            return choice.places
        if self.has_helper:
            return _obvious(way, position)
        return picks_of(position, way.forced_keep(position) if position.rolled else ())

    def _mid_turn(self, way: Picking[R], moment: Moment[R], choice: Picked | None) -> Scene:
        position = moment.position
        picks = self._picks(way, position, choice)
        dice, content = (
            picked(position, picks),
            tray.keeping(moment, picks, way.can_count(position)),
        )
        if position.awaits:
            return self._framed(moment, self._invitation(moment), content)
        offer = way.offer(position, dice)
        prompt: Child
        if self.has_helper:
            obvious = _obvious(way, position)
            is_rash = picks != obvious and _is_fatal(way, position, dice, goes_on=True)
            buttons = tray.helpers_buttons(offer, self.theme.prize, is_rash)
            prompt = say("Keeping those cannot win. Pick again!") if is_rash else offer.advice
            lessons = offer.lessons if picks == obvious else ()
        else:
            buttons, prompt = (
                tray.even_buttons(offer, self.theme.prize),
                way.question(position, dice),
            )
            taught = picks_of(position, way.keep_to_teach(position) if position.rolled else ())
            lessons = picking.lessons(position, offer, taught, picks)
        if choice and choice.is_queried:
            is_fatal = any(_is_fatal(way, position, dice, goes_on) for goes_on in (False, True))
            words = None if is_fatal else say("That scores nothing! Tap again if you are sure.")
            prompt, lessons = query(moment.players[position.turn], words), ()
        scene = self._framed(moment, prompt, content, dice, offer.points)
        worth = nsay("That makes {count} point.", "That makes {count} points.", offer.points)
        return scene._replace(
            status=way.progress(position) or scene.status,
            buttons=buttons,
            recap=worth if offer.points else None,
            lessons=lessons,
        )

    def _invitation(self, moment: Moment[R]) -> str:
        position = moment.position
        if moment.typed is None:
            return self.theme.invitation(position)
        if position.turns_left and not position.is_mid_turn:
            return say("Last round! Roll, and tap in what you get.")
        return real_roll((position.awaits or (0, 0))[0])

    def _framed(
        self,
        moment: Moment[R],
        prompt: Child,
        content: Child,
        dice: Dice = (),
        in_hand: int = 0,
        beside: Child = None,
    ) -> Scene:
        scenery, in_tray = self.lay_out(moment, content, dice, beside)
        stage = h("div.race", track(moment.position, moment.players, in_hand), scenery)
        return self.bare_scene(moment)._replace(stage=stage, prompt=prompt, tray=in_tray)

    def _summary(self, moment: Moment[R]) -> str:
        position = moment.position
        if len(moment.players) == 1:
            return latest.turns_needed(moment)
        if len(position.winners) > 1:
            return say("A tie, with {points} each!", points=max(position.totals))
        return nsay("Won with {count} point!", "Won with {count} points!", max(position.totals))


def _goal(position: Race) -> str:
    if position.has_last_round:
        return say("Race to {target}", target=position.target)
    return say("First to {target}", target=position.target)


def _obvious(way: Picking[R], position: R) -> Picks:
    return picks_of(position, way.obvious_keep(position) if position.rolled else ())


def _needs_a_query(way: Picking[R], position: R, dice: Dice, goes_on: bool) -> bool:
    is_for_nothing = not (goes_on or way.offer(position, dice).points)
    return is_for_nothing or _is_fatal(way, position, dice, goes_on)


def _is_fatal(way: Picking[R], position: R, dice: Dice, goes_on: bool) -> bool:
    """Whether the move is certain to lose, while another is not."""
    if goes_on:
        has_a_chance = way.has_a_chance(position, dice)
    else:
        has_a_chance = bool(prospect(position, way.offer(position, dice).points))
    return not has_a_chance and way.has_a_chance(
        position, picked(position, _obvious(way, position))
    )

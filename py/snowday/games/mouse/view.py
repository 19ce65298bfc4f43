"""Mouse on screen. A good roll lights a part, which its player then draws or stamps."""

from collections.abc import Sequence
from functools import cache, lru_cache

from snowday.core.words import say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import icon, main_button, pill
from snowday.draw.dice import die
from snowday.draw.ink import lines_of
from snowday.draw.markup import Child, Markup, classes, h, steady
from snowday.draw.players import podium
from snowday.games.mouse import art, sheets
from snowday.games.mouse.rules import PARTS, Mouse
from snowday.games.mouse.words import WORDS
from snowday.games.race import latest, tray
from snowday.games.race.rules import Turn
from snowday.games.view import (
    KeepPicture,
    Lesson,
    Moment,
    PartInHand,
    Preview,
    Reply,
    Scene,
    Sound,
    View,
    real_roll,
    request,
)

_BODY = Lesson("body", say("The body comes first. Roll for a 6!"))
_PARTS = Lesson("parts", say("Each number draws a part. Roll for the rest!"))
_REPEAT = Lesson("repeat", say("The same part twice draws nothing. Roll on!"))


class TapDone(Action):
    """Finishes the part. If nothing has been drawn of it, it is stamped."""


tap = Actions(TapDone)


class MouseView(View[Mouse, PartInHand, TapDone]):
    taps = tap
    choices = (PartInHand,)
    has_pad = True

    def scene(self, moment: Moment[Mouse], choice: PartInHand | None) -> Scene:
        position, ended = moment.position, moment.position.ended
        around = Scene(
            position.seat,
            say("Draw a mouse"),
            stage=None,
            prompt=None,
            aside=latest.latest_rounds(moment, _pad_entry),
            hand_over="own",
            recap=ended and _outcome(position, ended),
            lists_players=True,
        )
        if choice:
            return _drawing(moment, choice, around)
        around = around._replace(stage=sheets.everyones(moment))
        return _ending(moment, around) if position.over else _rolling(moment, around)

    def tap(self, position: Mouse, choice: PartInHand | None, tap: TapDone) -> Reply[PartInHand]:
        return Reply()

    def choice_after_roll(self, position: Mouse) -> PartInHand | None:
        turn = position.ended
        return PartInHand(turn.seat, turn.dice[0]) if turn and turn.points else None

    def undo_step(self, choice: PartInHand | None) -> None:
        """Gives no step, since Undo takes back strokes, and not the tap that ended them."""

    def preview(self, position: Mouse, moves: Sequence[str]) -> Preview[PartInHand]:
        return Preview(None, say("Roll"))

    def sound(self, before: Mouse, after: Mouse) -> Sound | None:
        return Sound.SCORE if after.ended and after.ended.points else Sound.PICK

    def pad_entry(self, position: Mouse) -> Child:
        return position.ended and _pad_entry(position.ended)


def _rolling(moment: Moment[Mouse], around: Scene) -> Scene:
    position, players, ended = moment.position, moment.players, moment.position.ended
    needed = position.needs(position.turn)
    prompt = say("Roll for a new part!") if len(needed) > 1 else WORDS[min(needed)].wanted
    up_next = len(players) > 1 and tray.hand_over(players[position.turn], moment.rolls)
    return around._replace(
        prompt=prompt if moment.typed is None else real_roll(1),
        tray=h("div.race-tray", picture_key(needed), up_next),
        lessons=_lessons(position),
        is_brief=bool(ended and not ended.points),
    )


def _drawing(moment: Moment[Mouse], drawing: PartInHand, around: Scene) -> Scene:
    """Builds the scene for drawing a part. A solo player waits for nobody, and simply rolls on."""
    has_lines = lines_of(moment.players[drawing.seat].ink, drawing.part)
    picture, label = (icon("check"), say("Done")) if has_lines else (icon("stamp"), say("Stamp"))
    rolls_on = len(moment.players) == 1 and not moment.position.over
    rolled = h("div.won-part", die(drawing.part, spoken=True), art.key_picture(drawing.part))
    done = rolls_on and pill(tap(TapDone()), picture, label)
    line = say("Draw it with your finger, or tap Stamp!")
    return around._replace(
        seat=drawing.seat,
        stage=sheets.at_work(moment, drawing),
        prompt=WORDS[drawing.part].to_draw,
        tray=h("div.race-tray", rolled, done),
        buttons=None if rolls_on else main_button(tap(TapDone()), picture, label),
        recap=None,
        lessons=[Lesson("trace", line, tap(TapDone()), is_for_later_games=True)],
    )


def _ending(moment: Moment[Mouse], around: Scene) -> Scene:
    position, players, winner = moment.position, moment.players, moment.position.winners[0]
    prompt = say("Won with a whole mouse!") if len(players) > 1 else latest.turns_needed(moment)
    if any(len(sheets.parts_shown(position, s, players[s])) < len(PARTS) for s in moment.artists):
        prompt = say("Now everyone can finish their mouse. Tap a pencil!")
    own = winner if winner in moment.artists else min(moment.artists, default=winner)
    keep = pill(request(KeepPicture(own)), icon("picture"), say("Send or save"))
    return around._replace(
        status=say("Finished"),
        prompt=prompt,
        tray=h("div.race-tray", h("div.ending", podium([players[winner]]))),
        buttons=(keep, tray.PLAY_AGAIN),
    )


def _lessons(position: Mouse) -> Sequence[Lesson]:
    ended, seat = position.ended, position.turn
    if not position.mice[seat]:
        return [_BODY]
    line = say("Tap your mouse to pick its fur and hat!")
    is_repeat = bool(ended and not ended.points and position.mice[ended.seat])
    return [Lesson("dress", line, request(KeepPicture(seat))), _PARTS, *[_REPEAT] * is_repeat]


def _outcome(position: Mouse, turn: Turn) -> str:
    if not position.mice[turn.seat]:
        return say("The body comes first.")
    words = WORDS[turn.dice[0]]
    return words.drawn if turn.points else words.repeated


def _pad_entry(turn: Turn) -> Child:
    return h("span.dice", die(turn.dice[0], spoken=True), cls=classes(missed=not turn.points))


@lru_cache(maxsize=16)
def picture_key(needed: frozenset[int] = frozenset()) -> Markup:
    entries = [_entry(face, face in needed) for face in PARTS]
    return h("ul.picture-key.still", entries, data_key="picture-key")


@cache
def _entry(face: int, is_lit: bool) -> Markup:
    content = die(face, spoken=True), art.key_picture(face), h("small", WORDS[face].name)
    return steady(h("li", content, cls=classes(lit=is_lit), data_key=f"part-{face}"))


VIEW = MouseView()

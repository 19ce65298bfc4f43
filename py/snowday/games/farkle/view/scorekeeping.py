"""Just keeping the score: a turn is a few chips or keys and Bank, or one tap for a farkle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from snowday.core.errors import require
from snowday.core.notation import write
from snowday.core.words import figure, psay, say
from snowday.draw.actions import Action, Actions
from snowday.draw.controls import button, icon, main_button, pill, signed
from snowday.draw.markup import Child, Markup, h, steady
from snowday.draw.players import face_of, podium
from snowday.games.farkle import art
from snowday.games.farkle.rules.position import MOST_ON_THE_PAD, Farkle
from snowday.games.farkle.rules.scoring import STEP
from snowday.games.farkle.view.totals import needed, totals
from snowday.games.race.props import CROSS
from snowday.games.view import Lesson, Moment, Reply, Scene, ShowPad, ShowRules, request

#: Every score up to 2,200 can be made with three of these chips at most.
CHIPS = (50, 100, 200, 300, 400, 500, 600, 1000, 1500, 2500)
_CHIPS_SPELT_OUT = 3


@dataclass(frozen=True)
class Entry:
    parts: tuple[int, ...] = ()  # the chips, or the one number that the keys have made
    has_keys: bool = False
    is_queried: bool = False


class TapChip(Action):
    points: int


class TapDigit(Action):
    digit: int


class TapErase(Action):
    pass


class TapKeys(Action):
    """Switches from the chips to the keypad, or back."""


class TapBank(Action):
    pass


class TapFarkle(Action):
    pass


EntryTap = TapChip | TapDigit | TapErase | TapKeys | TapBank | TapFarkle
tap = Actions(EntryTap)

_ADD = Lesson("chips", say("Roll your own dice. Tap what they scored."), tap(TapChip(500)), True)
_MEND = Lesson(
    "correct", say("A slip? Any score can be mended on the pad."), request(ShowPad()), True
)


def scene(moment: Moment[Farkle], entry: Entry, around: Scene) -> Scene:
    """Builds the scorekeeping scene on `around`, which has what any game of Farkle shows."""
    position, points = moment.position, sum(entry.parts)
    links = moment.takes_taps and not position.over and _links()
    stage = h("div.scorekeeping", totals(position, moment.players), links, _last_entry(moment))
    if position.over:
        return around._replace(
            stage=stage, tray=podium([moment.players[n] for n in position.winners])
        )
    label = say("Bank {points}", points=points) if points else say("Bank")
    if entry.is_queried:
        label = say("Yes, bank {points}", points=points)
    buttons = (
        pill(tap(TapFarkle()), CROSS, say("Farkle!"), data_shortcut="f"),
        main_button(tap(TapBank()), art.SACK, h("span", label), ready=points > 0),
    )
    lessons = [_ADD] * (not entry.has_keys) + [_MEND] * (len(moment.history) > 3)
    return around._replace(
        stage=stage,
        prompt=_prompt(position, entry),
        tray=_keys(entry.has_keys) if moment.takes_taps else None,
        buttons=h("div.either", buttons),
        lessons=() if points else lessons,
    )


def answer(entry: Entry, tapped: EntryTap) -> Reply[Entry]:
    points, has_keys = sum(entry.parts), entry.has_keys
    match tapped:
        case TapChip(more):
            return _entered((*entry.parts, more), False)
        case TapDigit(digit):
            return _entered((10 * points * has_keys + digit,), True)
        case TapErase():
            return _entered((points // 10,) if has_keys else entry.parts[:-1], has_keys)
        case TapKeys():
            return _entered((points,), not has_keys)
        case TapFarkle():
            return Reply(None, [write("score", 0)])
        case TapBank() if points % STEP and not entry.is_queried:
            return Reply(replace(entry, is_queried=True))
        case TapBank():
            require(points, say("First tap the points."))
            return Reply(None, [write("score", points)])


def _entered(parts: Sequence[int], has_keys: bool) -> Reply[Entry]:
    require(
        sum(parts) <= MOST_ON_THE_PAD, say("A turn can score {most} at most.", most=MOST_ON_THE_PAD)
    )
    return Reply(Entry(tuple(filter(None, parts)), has_keys))


def _prompt(position: Farkle, entry: Entry) -> Child:
    points = sum(entry.parts)
    if entry.is_queried:
        return say("{points} is no multiple of {step}. Is it right?", points=points, step=STEP)
    if points:
        is_a_sum = 1 < len(entry.parts) <= _CHIPS_SPELT_OUT
        return is_a_sum and " + ".join(map(figure, entry.parts)) + " = ", h("b.sum", figure(points))
    if position.turns_left:
        return say("Last turn! {points} takes the lead.", points=needed(position, position.turn))
    if position.penalty:
        return say("Careful! A third farkle costs {points}.", points=position.penalty)
    return say("Tap the points, then Bank.")


def _last_entry(moment: Moment[Farkle]) -> Markup:
    """Repeats what the last turn did. Only large text shows it: the totals are then out of view."""
    parts: Child = None
    if ended := moment.position.ended:
        total = h("b", figure(moment.position.totals[ended.seat]))
        parts = (
            face_of(moment.players[ended.seat]),
            signed(ended.points - ended.penalty),
            " = ",
            total,
        )
    return h("p.last-entry", parts, aria_hidden=True)


@cache
def _links() -> Markup:
    return h(
        "div.buttons",
        pill(request(ShowPad()), icon("pad"), say("Score pad")),
        pill(request(ShowRules()), icon("rules"), psay("table", "Scoring")),
    )


@cache
def _keys(has_digits: bool) -> Markup:
    """Draws the keypad or the chips, in a telephone's order.

    A keyboard's digits work with the chips on show too.
    """
    digits = [
        button("chip", tap(TapDigit(n)), n, data_shortcut=n, hidden=not has_digits)
        for n in (*range(1, 10), 0)
    ]
    keys = digits if has_digits else [button("chip", tap(TapChip(n)), figure(n)) for n in CHIPS]
    erase = button(
        "chip.aid",
        tap(TapErase()),
        icon("erase"),
        # Translators: the last digit, or chip.
        aria_label=say("Erase"),
        data_shortcut="backspace",
    )
    # Translators: buttons that add 50, 100 or 500 points, like poker chips.
    picture, label = ("chips", say("Chips")) if has_digits else ("keypad", say("Keypad"))
    switch = button("chip.aid", tap(TapKeys()), icon(picture), aria_label=label)
    hidden = not has_digits and digits
    return steady(h("div.chips", keys[:9], switch, keys[9], erase, hidden, data_key="chips"))

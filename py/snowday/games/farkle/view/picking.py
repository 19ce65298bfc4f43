"""Picking the dice that score, and then banking or rolling on."""

from collections.abc import Sequence
from functools import reduce

from snowday.core.dice import Dice, without
from snowday.core.errors import require
from snowday.core.notation import write
from snowday.core.words import say
from snowday.draw.dice import dice as small_dice
from snowday.draw.markup import Child
from snowday.draw.words import rich
from snowday.games.farkle import art
from snowday.games.farkle.rules.position import Farkle
from snowday.games.farkle.view import sense
from snowday.games.race.picking import Offer, Picked, Picking, named_in, picks_of
from snowday.games.race.prospects import prospect
from snowday.games.view import Lesson, Preview

_KEEP = Lesson("keep", say("Gold dice score. Roll the rest for more!"))
_RISK = Lesson("risk", say("Roll for more! If nothing scores, the pile falls."))
_HOT = Lesson("hot", say("Hot dice! All six scored, so roll them all again."))
_BANK = Lesson("bank", say("Tap the sack, and your points are safe."))
_OPENS = Lesson("opens", say("Your pile is big enough. Tap to open your sack!"))


class FarklePicking(Picking[Farkle]):
    def obvious_keep(self, position: Farkle) -> Dice:
        return sense.keep(position)

    def forced_keep(self, position: Farkle) -> Dice:
        keeps = {held.dice for held in position.scoring.combinations(position.rolled)}
        best = position.scoring.best_keep(position.rolled)
        return best if keeps == {best} else ()

    def keep_to_teach(self, position: Farkle) -> Dice:
        return sense.shrewd_keep(position)

    def question(self, position: Farkle, dice: Dice) -> str:
        return _words(position, dice, stops=False)[0]

    def has_a_chance(self, position: Farkle, dice: Dice) -> bool:
        return not dice or sense.has_a_chance(position, dice)

    def can_count(self, position: Farkle) -> Sequence[int]:
        return [
            face for held in position.scoring.combinations(position.rolled) for face in held.dice
        ]

    def check(self, position: Farkle, dice: Dice) -> None:
        if dice:  # none picked is fine on the way to another choice
            position.play(write("keep", *dice))

    def offer(self, position: Farkle, dice: Dice) -> Offer:
        total, is_ready = position.pile(dice), bool(dice) or position.has_kept
        is_locked, must_stop = not position.may_bank(dice), position.must_bank(total)
        can_stop = is_ready and not is_locked
        stops = can_stop and (must_stop or sense.should_bank(position, dice))
        left = position.dice_left(dice)
        advice, lessons = _words(position, dice, stops)
        return Offer(
            total,
            # Translators: a verb, on a button: stop, and make the turn's points safe.
            say("Bank {points}", points=total) if can_stop else say("Bank"),
            without(position.rolled, dice) or (position.kept + dice)[:left],
            is_keeping=bool(dice),
            stops=stops,
            advice=advice,
            lessons=lessons,
            can_stop=can_stop,
            can_roll=is_ready and not must_stop,
            lock=art.LOCKED_SACK if is_locked else None,
        )

    def moves(self, position: Farkle, dice: Dice, goes_on: bool) -> list[str]:
        verb = "again" if goes_on else "bank"
        if position.has_kept:
            return [verb]
        require(dice, say("First tap a die with a star, to keep it."))
        keep = write("keep", *dice)
        if not position.must_bank(position.pile(dice)):
            return [keep, verb]
        require(not goes_on, say("Opening your sack ends your turn."))
        return [keep]

    def preview(self, position: Farkle, moves: Sequence[str]) -> Preview[Picked]:
        kept, after = named_in(moves[0]), reduce(Farkle.play, moves, position)
        dice, count = small_dice(*kept), after.dice_left(())
        words: Child
        if after.ended and kept:
            words = rich("Keep {dice} and bank {points}", dice=dice, points=after.ended.points)
        elif after.ended:
            words = say("Bank {points}", points=after.ended.points)
        elif after.has_kept:
            # Translators: {dice} is small pictures of dice.
            words = rich("Keep {dice}", dice=dice)
        elif kept:
            words = rich("Keep {dice} and roll {count}", dice=dice, count=count)
        else:
            words = say("Go on with {count}", count=count)
        return Preview(Picked(picks_of(position, kept)), words)


def _words(position: Farkle, dice: Dice, stops: bool) -> tuple[str, list[Lesson]]:
    total = position.pile(dice)
    if position.rolled and not dice:
        return say("Tap a die with a star to keep it."), []
    if position.must_bank(total):
        return say("That is enough to open your sack!"), [_OPENS]
    if stops and position.penalty:
        return say("Bank, or risk a third farkle?"), [_BANK]
    if stops:
        return say("Bank your points, or risk them for more?"), [_BANK]
    if position.must_roll(dice):
        return say("All six dice score! You must roll them all again."), [_HOT]
    if position.is_hot(dice):
        return say("All six dice score! You may roll them all again."), [_HOT]
    if not prospect(position, total):
        short = max(position.totals) - position.totals[position.turn] - total
        return say("You need {points} more to catch up.", points=short), [_KEEP]
    if not position.must_open and total < position.least_bank:
        return say("You need {points} more to bank.", points=position.least_bank - total), [_KEEP]
    if not position.may_bank(dice):
        lesson = say("Pile up {points} to open your sack. Roll on!", points=position.opening)
        need = say("You need {points} more to open your sack.", points=position.opening - total)
        return need, [_KEEP, Lesson("opening", lesson)]
    return say("Risk your points for more, or bank them?"), [_KEEP, _RISK]

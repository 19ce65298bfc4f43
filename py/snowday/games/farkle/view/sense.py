"""The rules of thumb behind the main button. They need no tables, so they cost a tap nothing."""

from functools import lru_cache

from snowday.core.dice import Dice, handfuls
from snowday.games.farkle.rules.position import Farkle
from snowday.games.race.prospects import prospect

#: By dice left to roll: from here up, banking gains more than rolling.
_WORTH_BANKING = {1: 300, 2: 250, 3: 400, 4: 950, 5: 2800, 6: 16_600}


@lru_cache(maxsize=4)
def keep(position: Farkle) -> Dice:
    """All that scores, unless the opening would then end a last turn short of the leader."""
    scoring = position.scoring
    most = scoring.best_keep(position.rolled)
    opens = position.must_bank(position.pile(most))
    if not _is_capped(position) or (opens and has_a_chance(position, most)):
        return most
    keeps = [dice for dice in handfuls(position.rolled) if scoring.worth(dice)]
    # Only one big roll can do it, and that takes many dice.
    keeps.sort(key=lambda dice: (-position.dice_left(dice), -scoring.worth(dice)))
    return next((dice for dice in keeps if has_a_chance(position, dice)), most)


def should_bank(position: Farkle, dice: Dice) -> bool:
    total = position.pile(dice)
    if position.turns_left:
        return bool(prospect(position, total))
    is_home = position.totals[position.turn] + total >= position.target
    return is_home or total >= _WORTH_BANKING[position.dice_left(dice)]


def has_a_chance(position: Farkle, dice: Dice) -> bool:
    """With luck: by staying below the opening score until a last roll that is as good as can be."""
    if not _is_capped(position):
        return True
    scoring, behind = position.scoring, max(position.totals)
    if position.must_bank(total := position.pile(dice)):
        return total >= behind
    steps = {(row.points, len(row.dice)) for row in scoring.rows()}
    best = [max(scoring.worth((face,) * count) for face in (1, 6)) for count in range(7)]
    waiting, seen = [(total, position.dice_left(dice))], set[tuple[int, int]]()
    while waiting and behind < position.opening + best[-1]:
        total, left = waiting.pop()
        if total + best[left] >= max(behind, position.opening):
            return True
        onward = {
            (total + points, left - size or position.DICE)
            for points, size in steps
            if size <= left and total + points < position.opening
        }
        waiting += onward - seen
        seen |= onward
    return False


def _is_capped(position: Farkle) -> bool:
    """Whether this is a last turn, and one that making the opening score will end."""
    return bool(position.turns_left) and position.must_bank(position.opening)

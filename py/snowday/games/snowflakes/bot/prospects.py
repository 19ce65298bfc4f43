"""The score that a sheet can expect after each round, from a small network a round."""

from functools import cache, lru_cache
from itertools import permutations

from snowday.core import bot_data
from snowday.core.dice import Dice
from snowday.core.network import STEP, Network
from snowday.core.notation import write
from snowday.games.snowflakes.bot.tally import FULL, Ends, Tally, answered, placed, potential
from snowday.games.snowflakes.rules.position import ROUNDS

TABLE = "snowflakes"
_SHAPES = sorted({potential(ticked) for ticked in range(FULL + 1)})
_SHAPE_OF = [_SHAPES.index(potential(ticked)) for ticked in range(FULL + 1)]
#: How many values each of the counts from `see` can take.
SIZES = (*[len(_SHAPES)] * 5, 2, *[6] * 6, 31, 10, 6)


def see(tally: Tally) -> tuple[int, ...]:
    rings, centre, columns = tally
    return (
        *[_SHAPE_OF[ticked] for ticked in rings],
        centre,
        *[min(dice, 5) for dice in columns],
        sum([ticked.bit_count() for ticked in rings]),
        min(sum(columns[1:]), 9),
        rings.count(0),
    )


@lru_cache(maxsize=1024)
def expected(tally: Tally, rounds_played: int) -> float:
    at_the_start, networks = _trained()
    return networks[rounds_played - 1](see(tally)) if rounds_played else at_the_start


def placements(tally: Tally, hand: Dice) -> Ends:
    ends: Ends = {}
    for order in sorted(set(permutations(hand))):
        for after, moves in answered(*placed(tally, order)).items():
            ends.setdefault(after, (write("place", *order), *moves))
    return ends


@lru_cache(maxsize=256)
def with_hand(tally: Tally, hand: Dice, round_: int) -> float:
    return max([expected(after, round_) for after in placements(tally, hand)])


@cache
def _trained() -> tuple[float, list[Network]]:
    numbers = iter(bot_data.read(TABLE))
    return next(numbers) * STEP, [Network(SIZES, numbers) for _ in range(ROUNDS)]

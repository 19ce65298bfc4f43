"""Dice that come from a seed, and handfuls of dice."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from itertools import combinations_with_replacement
from math import factorial, prod

Dice = tuple[int, ...]


def seeded(seed: str, roll: int, count: int, sides: int) -> Dice:
    """Gives the dice of a game's roll number `roll`. Links and saves rely on this exact formula."""
    texts = (f"{seed}:{roll}:{die}".encode(errors="replace") for die in range(count))
    return tuple(1 + int.from_bytes(sha256(text).digest(), "big") % sides for text in texts)


def face_counts(dice: Dice, sides: int) -> list[int]:
    """Counts how often each face fell, from 1 up."""
    return [dice.count(face) for face in range(1, sides + 1)]


def without(dice: Dice, taken: Iterable[int]) -> Dice | None:
    """Gives what is left of `dice`, or None if they do not hold all of `taken`."""
    left = list(dice)
    for die in taken:
        if die not in left:
            return None
        left.remove(die)
    return tuple(left)


@cache
def throws(count: int) -> tuple[tuple[Dice, float], ...]:
    """Lists every sorted throw of six-sided dice, with its chance."""

    def chance(dice: Dice) -> float:
        orders = factorial(count) // prod(factorial(dice.count(face)) for face in set(dice))
        return orders / (6.0**count)

    return tuple((dice, chance(dice)) for dice in combinations_with_replacement(range(1, 7), count))


def handfuls(dice: Dice) -> list[Dice]:
    """Lists every different choice among sorted dice, none and all included."""
    choices: set[Dice] = {()}
    for die in dice:
        choices |= {(*choice, die) for choice in choices}
    return sorted(choices)

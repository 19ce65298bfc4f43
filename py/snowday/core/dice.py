"""Dice that come from a seed, and handfuls of dice."""

from collections.abc import Iterable
from hashlib import sha256

Dice = tuple[int, ...]


def seeded(seed: str, roll: int, count: int, sides: int) -> Dice:
    """The dice of a game's roll number `roll`. Links and saves rely on this exact formula."""
    texts = (f"{seed}:{roll}:{die}".encode(errors="replace") for die in range(count))
    return tuple(1 + int.from_bytes(sha256(text).digest(), "big") % sides for text in texts)


def without(dice: Dice, taken: Iterable[int]) -> Dice | None:
    """What is left of `dice`, or None if they do not hold all of `taken`."""
    left = list(dice)
    for die in taken:
        if die not in left:
            return None
        left.remove(die)
    return tuple(left)


def count_of(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"

"""Solves Flutter By exactly for six-sided dice and no geometry: any square may follow any other.

All that is left of a butterfly is how many squares need each number, and how many groups of each
size have no number yet. The answer is too large to ship, so a network learns it.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from snowday.core.dice import throws
from snowday.games.flutter_by.bot import NEEDS, PLAIN, features
from snowday.games.flutter_by.rules.position import DICE
from tools.solvers.learning import Floats, Learner

#: A row for each butterfly: its needs, then its groups.
States = NDArray[np.int64]
_PETALS, *_KINDS = features.SUPPLY_SIZES
_SHAPE = *[features.MOST_NEEDED + 1] * NEEDS, *_KINDS
_GROUP_SIZES, _WILD = (1, 2, 4), NEEDS
_SQUARES = np.array([*[1] * NEEDS, *_GROUP_SIZES])


def weights() -> list[int]:
    states, chances = solved()
    # Few games have many squares waiting for one number, or many small groups, so those count less.
    share = 0.55 ** np.maximum(states[:, :NEEDS] - 3, 0).sum(1) * 0.8 ** states[:, NEEDS + 1]
    luck = np.random.default_rng(0)
    rows = luck.choice(len(states), 400_000, p=share / share.sum())
    petals = luck.integers(_PETALS, size=len(rows))
    supplies = np.insert(states[rows], NEEDS, petals, axis=1).tolist()
    squares = (states[rows] @ _SQUARES).tolist()
    counts = [
        (*row, *features.phases(n, row[NEEDS])) for row, n in zip(supplies, squares, strict=True)
    ]
    learner = Learner(features.sizes(6)[:PLAIN], width=64, is_chance=True)
    targets = (0.0005 + 0.995 * chances[rows, petals]).tolist()  # so that no odds are endless
    error = learner.fit(counts, targets, steps=100_000, rate=0.004, decay=1e-7)
    print(f"Flutter By with no geometry: error {error:.4f}", flush=True)
    return learner.stored()


def solved() -> tuple[States, Floats]:
    """Gives each butterfly's chance of being filled, by the petals that are left."""
    needs = combinations_with_replacement(range(_SHAPE[0]), NEEDS)
    states = np.array([(*a, *b) for a, b in product(needs, product(*map(range, _KINDS)))])
    place = np.zeros(_SHAPE, int)
    place[*states.T] = np.arange(len(states))
    squares = states @ _SQUARES
    chances = np.ones((len(states), _PETALS), np.float32)
    for left in range(1, squares.max() + 1):  # every turn marks a square, so fewer come first
        these = states[squares == left]
        nothing = np.zeros((len(these), _PETALS), np.float32)
        best = defaultdict[tuple[int, ...], Floats](nothing.copy)
        for values, rows, after in _marked((), np.arange(len(these)), these):
            found = place[*np.sort(after[:, :NEEDS]).T, *after[:, NEEDS:].T]
            # The other dice cost a petal each, unless the marks fill the butterfly.
            cost = 0 if len(values) == left else DICE - len(values)
            paid = np.pad(chances[found, : _PETALS - cost], ((0, 0), (cost, 0)))
            best[values][rows] = np.maximum(best[values][rows], paid)
        chances[squares == left] = sum(
            chance * np.max([best[values] for values in _choices(roll)], 0)
            for roll, chance in throws(DICE)
        )
    return states, chances


def _marked(
    values: tuple[int, ...], rows: States, states: States
) -> Iterator[tuple[tuple[int, ...], States, States]]:
    """Yields every way to go on marking, with the rows that allow it and what they become."""
    for value, (kind, size) in product(
        range(max(values, default=0), NEEDS), [(None, 0), *enumerate(_GROUP_SIZES, NEEDS)]
    ):
        after = states.copy()
        after[:, value] += size - 1
        if kind:
            after[:, kind] -= 1
        fits = (after.min(1) >= 0) & (after[:, value] < _SHAPE[0])
        marks = (*values, value), rows[fits], after[fits]
        yield marks
        if len(values) + 1 < DICE:
            yield from _marked(*marks)


def _choices(roll: tuple[int, ...]) -> set[tuple[int, ...]]:
    """Gives the numbers that could be marked with some of these dice."""
    faces = [range(NEEDS) if face - 1 == _WILD else [face - 1] for face in roll]
    some = (chosen for count in range(1, DICE + 1) for chosen in combinations(faces, count))
    return {tuple(sorted(values)) for chosen in some for values in product(*chosen)}

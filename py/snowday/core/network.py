"""A tiny neural network that puts a value on a position, from a few small counts."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from operator import add, getitem

#: A stored weight is a whole number of these.
STEP = 1 / 256

_Row = tuple[int, ...]


class Network:
    """Each count picks a row of weights; the rows are summed, cut off at zero, and weighed."""

    def __init__(self, sizes: Sequence[int], weights: Iterator[int]) -> None:
        """Count `n` runs from 0 to `sizes[n] - 1`. Rows are stored as steps from the one before."""
        width, self._bias = next(weights), next(weights) * STEP

        def rows(count: int) -> list[_Row]:
            steps = (tuple(islice(weights, width)) for _ in range(count))
            return list(accumulate(steps, lambda row, step: tuple(map(add, row, step))))

        (self._output,) = rows(1)
        self._rows = [rows(size) for size in sizes]

    def __call__(self, counts: Sequence[int]) -> float:
        sums = map(sum, zip(*map(getitem, self._rows, counts), strict=True))
        total = sum([x * weight for x, weight in zip(sums, self._output, strict=True) if x > 0])
        return self._bias + total * STEP * STEP

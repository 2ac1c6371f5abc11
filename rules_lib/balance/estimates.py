"""A share of wins, and how sure it is."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

_Z = 1.96
# Added to the squared deviations, so that a short run with no upset is not taken for a certainty.
_DOUBT = 2


class Estimate(NamedTuple):
    """A figure, and the ends of its 95% interval. An exact one has no width."""

    value: float
    low: float
    high: float

    @classmethod
    def exact(cls, value: float) -> "Estimate":
        return cls(value, value, value)


class Sample:
    """Scores from `low` to 1, in groups of one size. Only the luck within a group is doubt.

    Scores are quarters, which floats add exactly, so the order in which they come is no matter.
    """

    def __init__(self, groups: int, low: float = 0) -> None:
        self._sums, self._low = [0.0] * groups, low
        self._squares, self._size = 0.0, 0

    def add(self, scores: Sequence[float]) -> None:
        """One more score for each group."""
        self._sums = [total + score for total, score in zip(self._sums, scores, strict=True)]
        self._squares += sum(score * score for score in scores)
        self._size += 1

    def estimate(self) -> Estimate:
        """It needs two scores in each group."""
        size, scores = self._size, self._size * len(self._sums)
        deviations = self._squares - sum(total * total for total in self._sums) / size
        margin = _Z * sqrt(deviations * size / (size - 1) + _DOUBT) / scores
        mean = sum(self._sums) / scores
        # As in Wilson's interval, a figure near an end has more room towards the middle.
        lean = _Z**2 * ((self._low + 1) / 2 - mean) / (scores + _Z**2)
        low, high = mean - margin + min(lean, 0), mean + margin + max(lean, 0)
        return Estimate(mean, max(low, self._low), min(high, 1))

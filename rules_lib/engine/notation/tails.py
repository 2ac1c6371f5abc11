"""The odds of a total that has no end."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

from ..rules.odds import Odds, odds_html
from ..solvers.work import finish
from ..text.html import Html
from ..text.notebook import for_a_notebook
from ..text.words import decimal
from .faces import RARE
from .terms import Term
from .ways import Ways, stopped

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


class _OrMore(int):
    def __repr__(self) -> str:
        return f"{int(self)} or more"


class _OrLess(int):
    def __repr__(self) -> str:
        return f"{int(self)} or less"


def edge_of(totals: Sequence[int], below: Sequence[int], tail: int) -> int:
    """The place where the tail begins. `below` sums the weights before each total, and then all."""
    rare = below[-1] // RARE
    if tail > 0:
        return min(bisect_left(below, below[-1] - rare), len(totals) - 1)
    return max(bisect_right(below, rare) - 2, 0)


class EndlessOdds(Odds[int]):
    """One outcome, `edge`, stands for every total from there on, and is written "68 or more".

    It begins where one roll in a billion is left. Every chance is exact, and they sum to 1.
    """

    def __init__(self, ways: Ways, term: Term) -> None:
        totals, tail = sorted(ways), term.tail
        edge = totals[edge_of(totals, [0, *accumulate(map(ways.__getitem__, totals))], tail)]
        ways = finish(stopped(ways, tail, edge))
        self.edge, self.tail, self._term = (_OrMore if tail > 0 else _OrLess)(edge), tail, term
        ways[self.edge] = ways.pop(edge)
        super().__init__(ways)

    @cached_property
    def _mean(self) -> Fraction | None:
        return finish(self._term.mean())

    @property
    def mean_is_exact(self) -> bool:
        """It is, unless exploding dice are kept, dropped or divided."""
        return self._mean is not None

    def mean(self) -> Fraction:
        """The average of the whole tail if `mean_is_exact`, or else with it counted as `edge`."""
        return super().mean() if self._mean is None else self._mean

    @property
    def remark(self) -> str:
        way = "up" if self.tail > 0 else "down"
        return f"all totals from {decimal(int(self.edge))} {way} are counted together"

    def plot(self) -> "Figure":
        return super().plot().update_xaxes(title=f"Outcome ({self.remark})")

    @for_a_notebook
    def _repr_html_(self) -> Html:
        return odds_html(self, f"Exact odds: {self.remark}")

"""Exact odds: whole-number weights over one denominator, read as fractions."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from enum import Enum
from fractions import Fraction
from math import gcd, lcm
from numbers import Rational
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..text.html import Html, exact, join, table, tag
from ..text.notebook import for_a_notebook
from ..text.words import decimal, percent
from .plotting import figure

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

Outcome = TypeVar("Outcome", bound=Hashable)
_Other = TypeVar("_Other", bound=Hashable)
_MOST_ROWS = 120  # past this, outcomes are shown in bands
_BANDS = 30


def _in_order(outcomes: list[Any]) -> list[Any]:
    """Named outcomes as their game lists them, numbers upwards, anything else as it came."""
    if outcomes and isinstance(outcomes[0], tuple):
        return outcomes
    if all(isinstance(outcome, Enum) for outcome in outcomes):
        kind: type[Enum] = type(outcomes[0])
        return sorted(outcomes, key=list(kind).index)
    if all(isinstance(outcome, int) for outcome in outcomes):
        return sorted(outcomes)
    return outcomes


class Odds(Mapping[Outcome, Fraction], Generic[Outcome]):
    """Every outcome that can happen, with its exact chance. The chances sum to 1.

    Each chance is its whole number in `weights`, over the `denominator`.

    >>> odds = Odds({2: 1, 1: 3, 9: 0})
    >>> odds
    Odds({1: Fraction(3, 4), 2: Fraction(1, 4)})
    >>> odds.mean()
    Fraction(5, 4)
    """

    __slots__ = ("denominator", "weights")

    def __init__(self, weights: Mapping[Outcome, int]) -> None:
        possible = {outcome: weight for outcome, weight in weights.items() if weight}
        # Weights can have thousands of digits, and starting from the least keeps each step short.
        common = gcd(min(possible.values(), default=0), *possible.values())
        self.weights: Mapping[Outcome, int] = {
            each: possible[each] // common for each in _in_order(list(possible))
        }
        self.denominator = sum(self.weights.values())

    def __getitem__(self, outcome: Outcome) -> Fraction:
        return Fraction(self.weights[outcome], self.denominator)

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self.weights)

    def __len__(self) -> int:
        return len(self.weights)

    def __repr__(self) -> str:
        if len(self) <= _MOST_ROWS:
            return f"Odds({dict(self)})"
        first, *_, last = self
        return f"<Odds of {len(self):,} outcomes, from {first!r} to {last!r}>"

    def where(self, test: Callable[[Outcome], bool]) -> Fraction:
        """The chance of an outcome that passes `test`."""
        ways = sum(weight for outcome, weight in self.weights.items() if test(outcome))
        return Fraction(ways, self.denominator)

    def map(self, change: Callable[[Outcome], _Other]) -> "Odds[_Other]":
        """The odds of `change(outcome)`."""
        merged: dict[_Other, int] = {}
        for outcome, weight in self.weights.items():
            changed = change(outcome)
            merged[changed] = merged.get(changed, 0) + weight
        return Odds(merged)

    def mean(self: "Odds[int]") -> Fraction:
        """The average of outcomes that are numbers."""
        if not all(isinstance(outcome, Rational) for outcome in self):
            raise TypeError("only outcomes that are numbers have a mean")
        return Fraction(
            sum(each * weight for each, weight in self.weights.items()), self.denominator
        )

    def floats(self) -> dict[Outcome, float]:
        """Each chance as a float, for libraries that do not take fractions."""
        return {outcome: ways / self.denominator for outcome, ways in self.weights.items()}

    def records(self) -> list[dict[str, object]]:
        """One plain row for each outcome, as `pandas.DataFrame` takes them.

        >>> Odds({1: 3, 2: 1}).records()
        [{'outcome': 1, 'chance': 0.75}, {'outcome': 2, 'chance': 0.25}]
        """
        return [
            {"outcome": outcome.value if isinstance(outcome, Enum) else outcome, "chance": chance}
            for outcome, chance in self.floats().items()
        ]

    def plot(self) -> "Figure":
        """A plotly bar chart. `rules_lib.plot` draws several together."""
        return figure({"": self.floats()}, "Outcome", "chance", lines=False)

    @for_a_notebook
    def _repr_html_(self) -> str:
        return odds_html(self)


def mixture(parts: Iterable[tuple[int, Odds[Outcome]]]) -> Odds[Outcome]:
    """The odds when one of the parts is picked, each in proportion to its weight."""
    parts = list(parts)
    common = lcm(*(odds.denominator for _, odds in parts))
    merged: dict[Outcome, int] = {}
    for share, odds in parts:
        scale = share * common // odds.denominator
        for outcome, weight in odds.weights.items():
            merged[outcome] = merged.get(outcome, 0) + scale * weight
    return Odds(merged)


def outcome_name(outcome: object) -> str:
    return decimal(outcome) if isinstance(outcome, int) else str(outcome).capitalize()


def _rows(odds: Odds[Outcome]) -> list[tuple[str, Fraction]]:
    if len(odds) <= _MOST_ROWS:
        return [(outcome_name(outcome), chance) for outcome, chance in odds.items()]
    outcomes, weights, size = list(odds), list(odds.weights.values()), -(-len(odds) // _BANDS)
    rows = []
    for start in range(0, len(odds), size):
        band = outcomes[start : start + size]
        ends = dict.fromkeys(map(outcome_name, (band[0], band[-1])))
        chance = Fraction(sum(weights[start : start + size]), odds.denominator)
        rows.append((" to ".join(ends), chance))
    return rows


def odds_html(odds: Odds[Outcome], caption: str = "Exact odds") -> Html:
    chances = _rows(odds)
    most = max(chance for _, chance in chances)

    def bar(chance: Fraction) -> Html:
        width = decimal(chance / most * 4, 2)
        style = f"display:inline-block;width:{width}em;height:.7em;background:currentColor"
        return join(percent(chance, 1), " ", tag("span.rules-bar", style=style))

    rows = [(name, bar(chance), exact(chance)) for name, chance in chances]
    return table(caption, ["Outcome", "Chance", "Exactly"], rows)

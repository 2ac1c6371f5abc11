"""One rule's odds, as one of its inputs changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ..text.html import exact, table
from ..text.notebook import for_a_notebook
from ..text.words import percent
from .plotting import figure

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


@dataclass(frozen=True, eq=False)
class Sweep(Mapping[Any, Fraction]):
    """For each value of the input called `name`, the exact chance or mean that it `measures`."""

    name: str
    measures: str
    _found: Mapping[Any, Fraction]

    def __getitem__(self, value: object) -> Fraction:
        return self._found[value]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def floats(self) -> dict[Any, float]:
        """Each answer as a float."""
        return {value: float(found) for value, found in self.items()}

    def records(self) -> list[dict[str, object]]:
        """One plain row for each value, as `pandas.DataFrame` takes them."""
        return [{self.name: value, self.measures: n} for value, n in self.floats().items()]

    def plot(self) -> "Figure":
        """A plotly line chart."""
        return figure({"": self.floats()}, self.name, self.measures, lines=True)

    @for_a_notebook
    def _repr_html_(self) -> str:
        def rounded(found: Fraction) -> str:
            return percent(found, 1) if self.measures == "chance" else f"{float(found):.2f}"

        rows = [(value, rounded(found), exact(found)) for value, found in self.items()]
        headings = [self.name, self.measures.capitalize(), "Exactly"]
        return table(f"The exact {self.measures}, by {self.name}", headings, rows)

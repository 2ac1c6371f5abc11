"""The answer: each contender's place, in a table, a sentence or a chart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.html import Html, stack, table, tag
from rules_lib.engine.text.notebook import for_a_notebook
from rules_lib.engine.text.words import capitalised, count, decimal, listed, percent, when

from .chart import figure
from .estimates import Estimate

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

Interval = tuple[float, float]
_MOST_NAMED = 3


def _points(change: float) -> str:
    text = decimal(100 * change, 0)
    return f"+{text}" if change > 0 and text != "0" else text


@dataclass(frozen=True)
class Placing:
    """One contender. `win` is its share of wins, with a draw as half, and intervals are 95%.

    With a change, `win` is the share after it. One that the change brings in has no `before`.
    """

    rank: int
    name: str
    win: float
    interval: Interval
    before: float | None = None
    before_interval: Interval | None = None
    change: float | None = None
    change_interval: Interval | None = None

    @property
    def verdict(self) -> str:
        """What the change did: "stronger", "weaker" or "no clear change". Empty with none."""
        if not self.change_interval:
            return ""
        low, high = self.change_interval
        return "stronger" if low > 0 else "weaker" if high < 0 else "no clear change"


@dataclass(frozen=True, repr=False)
class Ranking:
    """The contenders, best first. Index it by place or by name.

    Each played `runs` fights, which is 0 when the figures are exact. `method` says how.
    """

    placings: tuple[Placing, ...]
    title: str
    method: str
    runs: int

    @classmethod
    def of(
        cls, found: Mapping[str, Sequence[Estimate]], title: str, method: str, runs: int = 0
    ) -> Self:
        """Each name has its share of wins. With a change, its share before and the gain follow."""
        placings = []
        for name, estimates in found.items():
            rank = 1 + sum(other[0].value > estimates[0].value for other in found.values())
            figures: list[Any] = [f for e in estimates for f in (e.value, (e.low, e.high))]
            placings.append(Placing(rank, name, *figures))
        return cls(tuple(sorted(placings, key=lambda each: each.rank)), title, method, runs)

    def __iter__(self) -> Iterator[Placing]:
        return iter(self.placings)

    def __len__(self) -> int:
        return len(self.placings)

    def __getitem__(self, which: int | str) -> Placing:
        if not isinstance(which, str):
            return self.placings[which]
        for each in self:
            if each.name.casefold() == which.casefold():
                return each
        known = listed([repr(each.name) for each in self.placings[:12]], "or")
        raise RulesError("name", f"must be one that was ranked, as {known}, not {quoted(which)}.")

    @property
    def has_change(self) -> bool:
        return any(each.verdict for each in self)

    def _share(self, share: float) -> str:
        """No estimate is a certainty, however its runs fell."""
        if self.runs and not 0.005 <= share < 0.995:
            return f"nearly {round(share) * 100}%"
        return percent(share)

    @property
    def finding(self) -> str:
        """What it comes to, in a sentence or two. It claims no gap that luck could explain."""
        if self.has_change:
            return self._what_changed()
        best, worst, about = self[0], self[-1], when(self.runs, "about ")
        most, least = (
            when(0.005 <= each.win < 0.995, about) + self._share(each.win) for each in (best, worst)
        )
        if len(self) == 1:
            return f"{best.name} wins {most} of the time."
        if best.interval[0] <= worst.interval[1]:
            return f"Nothing is clearly ahead. They all win from {least} to {most} of the time."
        close = [each.name for each in self.placings[1:] if each.interval[1] >= best.interval[0]]
        rivals = when(close, f" {_some(close)} may be just as good.")
        return f"{best.name} comes top, winning {most} of the time.{rivals} " + (
            f"{worst.name} comes last, with {least}."
        )

    def _what_changed(self) -> str:
        moved = [each for each in self if each.verdict in ("stronger", "weaker")]
        if not moved:
            return f"That makes no {when(self.runs, 'clear ')}change to any of these."
        most = max(moved, key=lambda each: abs(each.change or 0))
        before, after = self._share(most.before or 0), self._share(most.win)
        said = f"{most.name} gets {most.verdict}: its wins go from {before} to {after}."
        for verdict in ("stronger", "weaker"):
            if others := [e.name for e in moved if e is not most and e.verdict == verdict]:
                too = when(verdict == most.verdict, " too")
                said += f" {_some(others)} {'get' if others[1:] else 'gets'} {verdict}{too}."
        return said

    def _cell(self, share: float | None, interval: Interval | None) -> str:
        if share is None or not interval:
            return "new"
        ends = "–".join(decimal(100 * each, 0) for each in interval)
        return self._share(share) + when(self.runs, f" ({ends})")

    def _gain(self, each: Placing) -> str:
        if each.change is None or not each.change_interval:
            return "new"
        if not self.runs:
            return f"{_points(each.change)} points" if each.change else "no change"
        ends = " to ".join(map(_points, each.change_interval))
        return f"{each.verdict}: {_points(each.change)} ({ends})"

    def _rows(self) -> list[list[str]]:
        """With the headings first."""
        changed = self.has_change
        rows = [
            [capitalised(self.title), *(["Before", "After", "Change"] if changed else ["Wins"])]
        ]
        for each in self:
            cells = [self._cell(each.win, each.interval)]
            if changed:
                cells = [self._cell(each.before, each.before_interval), *cells, self._gain(each)]
            rows.append([f"{each.rank}. {each.name}", *cells])
        return rows

    @property
    def _caption(self) -> str:
        how = f"estimated from {self.runs:,} fights each, with 95% intervals"
        return f"How often each wins ({how if self.runs else 'exact'})"

    def table(self) -> Html:
        headings, *rows = self._rows()
        return table(self._caption, headings, rows)

    @for_a_notebook
    def _repr_html_(self) -> str:
        return str(stack(self.table(), tag("p", tag("small", self.method))))

    def __repr__(self) -> str:
        rows = self._rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join([self._caption, *lines])

    def records(self) -> list[dict[str, object]]:
        """A flat dict for each contender, which is what `pandas.DataFrame` takes."""

        def record(each: Placing) -> dict[str, object]:
            low, high = each.interval
            found = {"rank": each.rank, "name": each.name, "win": each.win}
            found |= {"low": low, "high": high, "runs": self.runs}
            for part in ("before", "change") * self.has_change:
                ends = getattr(each, f"{part}_interval") or (None, None)
                found |= {part: getattr(each, part), f"{part}_low": ends[0]}
                found[f"{part}_high"] = ends[1]
            return found | ({"verdict": each.verdict} if self.has_change else {})

        return list(map(record, self))

    def series(self) -> dict[str, dict[str, Estimate]]:
        """What a chart shows: the shares by name, before and after if there was a change."""
        after = {each.name: Estimate(each.win, *each.interval) for each in self}
        before = {
            each.name: Estimate(each.before, *each.before_interval)
            for each in self
            if each.before is not None and each.before_interval
        }
        return {"Before": before, "After": after} if before else {"Wins": after}

    def plot(self) -> "Figure":
        """A plotly chart, with a mark and an interval for each contender."""
        from plotly.graph_objects import Figure

        chart = Figure(figure(self.series(), is_exact=not self.runs))
        return chart.update_layout(template="none", yaxis_automargin=True, margin_autoexpand=True)


def _some(names: Sequence[str]) -> str:
    spare = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], count(spare, "other")] if spare > 1 else names)

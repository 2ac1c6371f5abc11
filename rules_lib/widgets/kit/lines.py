"""A chart of several series of chances, told apart by marker and dash as well as by colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules_lib.engine.text.html import Html, chart_text, table
from rules_lib.engine.text.words import decimal, percent, when

from .chart import chart_html, layout

_LOOKS = (
    ("var(--rules-accent)", "circle", "solid"),
    ("var(--rules-ink)", "diamond", "dash"),
    ("var(--rules-bad)", "square", "dot"),
    ("var(--rules-faint)", "triangle-up", "dashdot"),
)
MOST_LINES = len(_LOOKS)
_LONGEST_NAME = 14


@dataclass(frozen=True)
class Lines:
    """Each series has a chance for each of `points`. One series alone is drawn as bars."""

    points: Sequence[int]
    series: Mapping[str, Sequence[Fraction]]
    across: str
    up: str

    def figure(self) -> dict[str, Any]:
        traces: list[dict[str, Any]] = []
        for (name, chances), (colour, symbol, dash) in zip(
            self.series.items(), _LOOKS, strict=False
        ):
            trace = {
                "name": chart_text(name[:_LONGEST_NAME] + when(len(name) > _LONGEST_NAME, "…")),
                "x": list(self.points),
                "y": [round(float(chance) * 100, 4) for chance in chances],
                "hovertemplate": "%{x}: %{y:.1f}%<extra></extra>",
            }
            line = {
                "type": "scatter",
                "mode": "lines+markers",
                "line": {"color": colour, "dash": dash, "width": 2},
                "marker": {"symbol": symbol, "size": 7 if len(chances) < 30 else 4},
            }
            bars = {"type": "bar", "marker": {"color": colour}}
            traces.append(trace | (line if len(self.series) > 1 else bars))
        tallest = max(max(trace["y"]) for trace in traces)
        look = layout(self.across, self.up, tallest or 1, numeric=True, legend=len(traces) > 1)
        look["margin"]["t"] += 20 * (len(traces) > 2)
        look["xaxis"]["dtick"] = 1 if self.points[-1] - self.points[0] < 8 else None
        return {"data": traces, "layout": look}

    def html(self) -> Html:
        return chart_html(self.figure(), self.across, self.up)

    def table(self) -> Html:
        rows = zip(self.points, *self.series.values(), strict=True)
        cells = ((decimal(point), *(percent(p, 2) for p in chances)) for point, *chances in rows)
        return table(self.up, [self.across, *self.series], cells)

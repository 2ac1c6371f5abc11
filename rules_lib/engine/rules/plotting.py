"""Plotly figures for a notebook. Plotly is loaded only when one is asked for."""

from collections.abc import Mapping
from itertools import cycle
from numbers import Real
from typing import TYPE_CHECKING, Any

from ..text.html import chart_text

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

# Each can be told from the others, on white or black, and by the colour-blind.
_COLOURS = "#0f8f6f", "#d9730d", "#3d8bd9", "#c466a0", "#8a8a8a"
_SHAPES = "circle", "diamond", "square", "x"
_MOST_BARS = 200  # more are thinner than a pixel


def figure(
    series: Mapping[str, Mapping[Any, float]], across: str, measures: str, *, lines: bool
) -> "Figure":
    from plotly.graph_objects import Bar, Figure, Scatter

    numeric = all(isinstance(x, Real) for points in series.values() for x in points)
    crowded = sum(map(len, series.values())) > _MOST_BARS
    style, traces = ".1%" if measures == "chance" else ".2f", list[Bar | Scatter]()
    for (name, points), colour, shape in zip(series.items(), cycle(_COLOURS), cycle(_SHAPES)):
        drawn = {
            "name": chart_text(name),
            "x": [float(x) if numeric else chart_text(x) for x in points],
            "y": list(points.values()),
            "hovertemplate": f"%{{x}}: %{{y:{style}}}",
        }
        if lines or crowded:
            mode = "lines" if crowded else "lines+markers"
            marker = {"color": colour, "symbol": shape, "size": 9}
            traces.append(Scatter(drawn, mode=mode, marker=marker))
        else:
            traces.append(Bar(drawn, marker={"color": colour}))
    layout = {
        "template": "none",
        "showlegend": len(series) > 1,
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom"},
        "margin": {"l": 64, "r": 16, "t": 32, "b": 56},
        "xaxis": {"title": chart_text(across), "type": "linear" if numeric else "category"},
        "yaxis": {
            "title": f"Exact {measures}",
            "rangemode": "tozero",
            "tickformat": ".3~%" if measures == "chance" else "",
        },
    }
    return Figure(traces, layout)

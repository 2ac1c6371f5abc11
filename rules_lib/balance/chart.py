"""A ranking as a plotly figure, in plain dicts, so that a panel needs no plotly in Python."""

from collections.abc import Mapping
from textwrap import wrap
from typing import Any, NamedTuple

from rules_lib.engine.text.html import chart_text

from .estimates import Estimate

_ROW, _ABOVE, _BELOW = 38, 28, 48  # pixels
_LETTERS, _A_LETTER = 15, 7  # in a line of a name, and each one's pixels
_APART = 0.17  # of a row, for before and after


class Inks(NamedTuple):
    mark: str = "#0f8f6f"
    before: str = "#8a8a8a"
    grid: str = "rgba(138,138,138,0.3)"


def _trace(
    name: str, rows: Mapping[float, Estimate], colour: str, symbol: str, is_exact: bool
) -> dict[str, Any]:
    shares, lows, highs = ([round(100 * e[part], 1) for e in rows.values()] for part in range(3))
    ends = list(zip(shares, lows, highs, strict=True))
    return {
        "type": "scatter",
        "mode": "markers",
        "name": name,
        "x": shares,
        "y": list(rows),
        "text": [
            f"{x:g}%" if is_exact else f"{x:g}% ({low:g} to {high:g})" for x, low, high in ends
        ],
        "hovertemplate": "%{text}",
        "cliponaxis": False,
        "marker": {"symbol": symbol, "size": 10, "color": colour},
        "error_x": {
            "array": [round(high - x, 1) for x, _, high in ends],
            "arrayminus": [round(x - low, 1) for x, low, _ in ends],
            "color": colour,
            "thickness": 2,
            "width": 0,
        },
    }


def figure(
    series: Mapping[str, Mapping[str, Estimate]], *, is_exact: bool, inks: Inks | None = None
) -> dict[str, Any]:
    """There is one series, or before and after. The last has every name, from the top down."""
    inks, names = inks or Inks(), list([*series.values()][-1])
    looks = [(-_APART, inks.before, "circle"), (_APART, inks.mark, "diamond")]
    looks = looks if len(series) > 1 else [(0, inks.mark, "diamond")]
    traces = []
    for (name, shares), (shift, colour, symbol) in zip(series.items(), looks, strict=True):
        rows = {round(names.index(each) + shift, 2): share for each, share in shares.items()}
        traces.append(_trace(name, rows, colour, symbol, is_exact))
    labels = [wrap(name, _LETTERS, max_lines=2, placeholder="…") for name in names]
    widest = max(len(line) for label in labels for line in label)
    across = "Wins (exact)" if is_exact else "Wins (estimated)"
    layout = {
        "height": _ABOVE + _ROW * len(names) + _BELOW,
        "margin": {"l": 16 + _A_LETTER * widest, "r": 20, "t": _ABOVE, "b": _BELOW},
        "showlegend": len(series) > 1,
        "legend": {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"},
        "xaxis": {
            "title": {"text": across, "standoff": 6},
            "range": [0, 100],
            "dtick": 25,
            "tickangle": 0,
            "ticksuffix": "%",
            "gridcolor": inks.grid,
            "zeroline": False,
        },
        "yaxis": {
            "range": [len(names) - 0.5, -0.5],
            "tickvals": list(range(len(names))),
            "ticktext": [chart_text("\n".join(label)) for label in labels],
            "ticklabelstandoff": 6,
            "showgrid": False,
            "zeroline": False,
        },
        "shapes": [
            {"type": "line", "x0": 50, "x1": 50, "y0": 0, "y1": 1, "yref": "paper"}
            | {"layer": "below", "line": {"color": inks.before, "width": 1.5, "dash": "dot"}}
        ],
    }
    return {"data": traces, "layout": layout}

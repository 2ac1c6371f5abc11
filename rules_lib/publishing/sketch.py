"""Draws each opening chart into its page as plain SVG, laid out as plotly will lay it out.

Places across are percentages and places down are pixels, so it fits any width with no script.
"""

import json
import math
import re
from collections.abc import Iterator
from html import escape, unescape
from itertools import pairwise
from typing import Any

_HEIGHT = 240  # as in panel.css
_EMPTY_CHART = re.compile(r"""(<div class="rules-chart"[^<>]*data-figure='([^']*)'>)</div>""")
_DASHES = {"dash": "9 9", "dot": "3 3", "dashdot": "9 3 3 3"}
_MARKERS = {
    "circle": "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0",
    "diamond": "M1.3 0L0 1.3-1.3 0 0-1.3z",
    "square": "M-1-1h2v2h-2z",
    "triangle-up": "M-1.15 .5h2.3L0-1z",
}
# How many ticks plotly aims for, on a phone and on a wide page
_TICKS = {"narrow": 4.9, "wide": 8.8}


def with_sketches(html: str) -> str:
    def filled(chart: re.Match[str]) -> str:
        figure = json.loads(unescape(chart[2]))
        drawn = _intervals(figure) if "error_x" in figure["data"][0] else _Sketch(figure).svg()
        return f"{chart[1]}{drawn}</div>"

    return _EMPTY_CHART.sub(filled, html)


def _ticks(low: float, high: float, most: float, step: float | None = None) -> list[float]:
    rough = (high - low) / most
    unit = 10 ** math.floor(math.log10(rough))
    step = step or next(unit * each for each in (2, 5, 10) if unit * each > rough)
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _text(x: str, y: float, words: object, more: str = "") -> str:
    """`words` is plotly's own markup, in which only <br> is not already escaped."""
    lines = (escape(unescape(line), quote=False) for line in str(words).split("<br>"))
    return "".join(
        f'<text x="{x}" y="{y + 17 * n:.1f}"{more}>{line}</text>' for n, line in enumerate(lines)
    )


def _number(value: float) -> str:
    return f"{round(value, 6):g}".replace("-", "−")


class _Sketch:
    def __init__(self, figure: dict[str, Any]) -> None:
        self._traces, self._layout = figure["data"], figure["layout"]
        self._margin = self._layout["margin"]
        self._floor = _HEIGHT - self._margin["b"]
        self._top = self._layout["yaxis"]["range"][1]
        self._labels = self._traces[0]["x"]
        self._numeric = self._layout["xaxis"]["type"] == "linear"
        self._places = self._labels if self._numeric else range(len(self._labels))
        low, high = min(self._places), max(self._places)
        self._gap = min((b - a for a, b in pairwise(sorted(set(self._places)))), default=1)
        has_bars = self._traces[0]["type"] == "bar"
        spare = self._gap / 2 if has_bars or low == high else (high - low) * 0.065
        self._low, self._high = low - spare, high + spare

    def _x(self, place: float) -> str:
        return f"{(place - self._low) / (self._high - self._low) * 100:.2f}%"

    def _y(self, chance: float) -> float:
        return round(float(self._floor - chance / self._top * (self._floor - self._margin["t"])), 1)

    def _axes(self) -> Iterator[str]:
        across, up = self._layout["xaxis"], self._layout["yaxis"]
        for tick in _ticks(0, self._top, up["nticks"]):
            y = self._y(tick)
            if tick and up.get("showgrid", True):
                yield f'<line x2="100%" y1="{y}" y2="{y}" stroke="{up["gridcolor"]}"/>'
            yield _text("-1", y + 4.5, f"{_number(tick)}%", ' text-anchor="end"')
        if self._numeric:
            for width, most in _TICKS.items():
                ticks = _ticks(self._low, self._high, most, across.get("dtick"))
                texts = (_text(self._x(each), self._floor + 14, _number(each)) for each in ticks)
                yield f'<g class="rules-sketch-{width}">{"".join(texts)}</g>'
        else:
            for place, label in enumerate(self._labels):
                yield _text(self._x(place), self._floor + 14, label)
        faint = ' fill="var(--rules-faint)"'
        yield _text("50%", _HEIGHT - 12, across["title"]["text"], faint)
        middle = f"{-self._y(self._top / 2):g}"
        yield _text(middle, -42, up["title"]["text"], f'{faint} transform="rotate(-90)"')

    def _bars(self, trace: dict[str, Any]) -> Iterator[str]:
        marker, width = trace["marker"], self._gap * 0.8
        edge = marker.get("line", {"color": "none", "width": 0})
        yield f'<g stroke="{edge["color"]}" stroke-width="{edge["width"]}">'
        for n, (place, chance) in enumerate(zip(self._places, trace["y"], strict=True)):
            fill = marker["color"] if isinstance(marker["color"], str) else marker["color"][n]
            y = self._y(chance)
            yield (
                f'<rect x="{self._x(place - width / 2)}" width="{self._x(self._low + width)}" '
                f'y="{y}" height="{self._floor - y:.1f}" rx="{marker.get("cornerradius", 0)}" '
                f'fill="{fill}"/>'
            )
        yield "</g>"
        if trace.get("textposition") == "outside":
            for place, chance, words in zip(self._places, trace["y"], trace["text"], strict=True):
                yield _text(self._x(place), self._y(chance) - 6, words)

    def _line(self, trace: dict[str, Any]) -> Iterator[str]:
        points = [(self._x(x), self._y(y)) for x, y in zip(self._places, trace["y"], strict=True)]
        if "line" in trace:
            yield f"<g {_stroke(trace)}>"
            for (x1, y1), (x2, y2) in pairwise(points):
                yield f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'
            yield "</g>"
        yield from (f'<svg x="{x}" y="{y}">{_marker(trace)}</svg>' for x, y in points)

    def svg(self) -> str:
        parts = [*self._axes()]
        for trace in self._traces:
            parts += self._bars(trace) if trace["type"] == "bar" else self._line(trace)
        return _framed(parts, self._traces, self._layout)


def _intervals(figure: dict[str, Any]) -> str:
    """A row for each name, with marks on their intervals, from 0 to 100%."""
    traces, layout = figure["data"], figure["layout"]
    across, names = layout["xaxis"], layout["yaxis"]["ticktext"]
    top, floor = layout["margin"]["t"], layout["height"] - layout["margin"]["b"]

    def y_of(row: float) -> float:
        return round(float(top + (row + 0.5) * (floor - top) / len(names)), 1)

    def upright(x: int, stroke: str) -> str:
        return f'<line x1="{x}%" x2="{x}%" y1="{top}" y2="{floor}" {stroke}/>'

    parts = [_text("50%", floor + 38, across["title"]["text"])]
    for tick in range(0, 101, across["dtick"]):
        parts.append(upright(tick, f'stroke="{across["gridcolor"]}"'))
        parts.append(_text(f"{tick}%", floor + 14, f"{tick}%"))
    parts += (upright(shape["x0"], _stroke(shape)) for shape in layout["shapes"])
    for row, name in enumerate(names):
        y = y_of(row) + 4.5 - 8.5 * name.count("<br>")
        parts.append(_text("-7", y, name, ' text-anchor="end"'))
    for trace in traces:
        bars, rows = trace["error_x"], map(y_of, trace["y"])
        for x, y, less, more in zip(
            trace["x"], rows, bars["arrayminus"], bars["array"], strict=True
        ):
            parts.append(
                f'<line x1="{x - less:.1f}%" x2="{x + more:.1f}%" y1="{y}" y2="{y}" '
                f'stroke="{bars["color"]}" stroke-width="{bars["thickness"]}"/>'
                f'<svg x="{x}%" y="{y}">{_marker(trace)}</svg>'
            )
    return _framed(parts, traces, layout)


def _framed(parts: list[str], traces: list[dict[str, Any]], layout: dict[str, Any]) -> str:
    margin = layout["margin"]
    keys = (
        '<span><svg width="40" height="14"><g transform="translate(20 7)">'
        + (f'<path d="M-15 0h30" {_stroke(trace)}/>' if "line" in trace else "")
        + f"{_marker(trace)}</g></svg>{escape(unescape(trace['name']))}</span>"
        for trace in traces
        if layout["showlegend"]
    )
    legend = f'<div style="height:{margin["t"] - 4}px">{"".join(keys)}</div>'
    return (
        f'<div class="rules-sketch" style="left:{margin["l"]}px;right:{margin["r"]}px">'
        f'<svg width="100%" height="{layout.get("height", _HEIGHT)}">{"".join(parts)}</svg>'
        f"{legend if layout['showlegend'] else ''}</div>"
    )


def _stroke(trace: dict[str, Any]) -> str:
    line = trace["line"]
    dashes = _DASHES.get(line["dash"], "none")
    return f'stroke="{line["color"]}" stroke-width="{line["width"]}" stroke-dasharray="{dashes}"'


def _marker(trace: dict[str, Any]) -> str:
    marker = trace["marker"]
    colour = trace.get("line", marker)["color"]
    return (
        f'<path d="{_MARKERS[marker.get("symbol", "square")]}" '
        f'fill="{colour if isinstance(colour, str) else colour[0]}" '
        f'transform="scale({marker.get("size", 12) / 2})"/>'
    )

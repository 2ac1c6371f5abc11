"""Stands in for `plotly.graph_objects`, which is too big for the page. plotly.js draws."""

import builtins
import json
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, Self

_WHOLE_NAMES = "error_x", "error_y", "paper_bgcolor", "plot_bgcolor"


def _merge(into: dict[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """As in plotly.py, `marker_color` is the marker's colour, and a title may be bare text."""
    for key, value in given.items():
        whole = (name for name in _WHOLE_NAMES if key.startswith(name))
        name = next(whole, key.partition("_")[0])
        if name != key:
            value = {key[len(name) + 1 :]: value}
        elif name == "title" and isinstance(value, str):
            value = {"text": value}
        into[name] = _merge(into.get(name) or {}, value) if isinstance(value, Mapping) else value
    return into


def _plain(value: Any) -> object:
    if isinstance(value, Real):
        return float(value)
    return list(value) if isinstance(value, Iterable) else str(value)


class _Trace(dict[str, Any]):
    def __init__(self, arg: Mapping[str, Any] | None = None, **more: Any) -> None:
        _merge(self, {"type": type(self).__name__.lower(), **(arg or {}), **more})


class Bar(_Trace):
    pass


class Pie(_Trace):
    pass


class Scatter(_Trace):
    pass


class Figure:
    def __init__(self, data: Any = (), layout: Mapping[str, Any] | None = None) -> None:
        if isinstance(data, Mapping) and "data" in data:
            data, layout = data["data"], data.get("layout")
        self.data = [_merge({}, each) for each in ([data] if isinstance(data, Mapping) else data)]
        self.layout = _merge({}, layout or {})

    def add_trace(self, trace: Mapping[str, Any]) -> Self:
        self.data.append(_merge({}, trace))
        return self

    def update_traces(self, patch: Mapping[str, Any] | None = None, **more: Any) -> Self:
        for trace in self.data:
            _merge(trace, {**(patch or {}), **more})
        return self

    def update_layout(self, patch: Mapping[str, Any] | None = None, **more: Any) -> Self:
        _merge(self.layout, {**(patch or {}), **more})
        return self

    def update_xaxes(self, **more: Any) -> Self:
        return self.update_layout(xaxis=more)

    def update_yaxes(self, **more: Any) -> Self:
        return self.update_layout(yaxis=more)

    def to_dict(self) -> dict[str, Any]:
        return {"data": self.data, "layout": self.layout}

    def to_json(self) -> str:
        numbers = json.dumps(self.to_dict(), default=_plain)
        return json.dumps(json.loads(numbers, parse_constant=lambda _: None))  # NaN is a gap

    def show(self) -> None:
        vars(builtins)["display"](self)

    def __getattr__(self, name: str) -> object:
        return __getattr__(name)


def __getattr__(name: str) -> object:
    raise AttributeError(
        f"The page has only a little of plotly, and no “{name}”. Jupyter has all of it."
    )

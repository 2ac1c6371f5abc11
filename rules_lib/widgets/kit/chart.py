"""A panel's chart: exact bars as a plotly figure, with rolled results laid over them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, chart_text, exact, table, tag
from rules_lib.engine.text.words import percent

# More bars than this have no room for a figure each on a phone.
_LABELLED_BARS = 8
# The page turns these into the colours of its theme.
_INK, _FAINT, _RULED = "var(--rules-ink)", "var(--rules-faint)", "var(--rules-line)"
_STRONG, _WEAK, _PAPER = "var(--rules-accent)", "var(--rules-soft)", "var(--rules-card)"

Tally = Mapping[Rule[Any], Counter[Any]]


@dataclass(frozen=True)
class Bar:
    """The chance that `rule` has an outcome that `counts`, which is success unless told.

    A `strong` bar is drawn solid and the others hollow. "\\n" breaks a label's line.
    """

    label: str | int
    rule: Rule[Any]
    counts: Callable[[Any], bool] | None = None
    strong: bool = True

    @cached_property
    def chance(self) -> Fraction:
        return self.rule.odds().where(self.counts or self.rule.succeeds)

    def rolled(self, tally: Tally) -> int:
        counts = self.counts or self.rule.succeeds
        return sum(times for outcome, times in tally[self.rule].items() if counts(outcome))


def outcome_bars(rule: Rule[Any], labels: Mapping[Any, str | int]) -> list[Bar]:
    """One bar for each outcome in `labels`."""
    return [
        Bar(label, rule, frozenset([outcome]).__contains__, rule.succeeds(outcome))
        for outcome, label in labels.items()
    ]


def bars_by(
    rule: Any, name: str, values: Iterable[Any], label: Callable[[Any], str] = str
) -> list[Bar]:
    """One bar for each value of the rule's argument of that name. Its own is the strong one."""
    own = getattr(rule, name)
    return [Bar(label(each), replace(rule, **{name: each}), strong=each == own) for each in values]


def _brief(chance: Fraction) -> str:
    """A percentage that fits over a narrow bar."""
    return percent(chance).replace("under ", "&lt;").replace("over ", "&gt;")


def window(around: int, limits: Limits, size: int) -> range:
    """So many numbers in a row, as nearly centred on one as its limits allow.

    >>> window(2, Limits(1, 50), 5), window(20, Limits(1, 50), 5)
    (range(1, 6), range(18, 23))
    """
    first = max(limits.low, min(around - size // 2, limits.high - size + 1))
    return range(first, first + size)


def layout(
    across: str, up: str, tallest: float, *, numeric: bool, legend: bool, lines: int = 0
) -> dict[str, Any]:
    def axis(title: str, **more: Any) -> dict[str, Any]:
        font = {"color": _FAINT, "size": 13}
        heading = {"text": chart_text(title), "font": font, "standoff": 6}
        return {"title": heading, "fixedrange": True, "zeroline": False, **more}

    return {
        "margin": {"l": 58, "r": 4, "t": 28, "b": 48 + 17 * lines, "autoexpand": False},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "font": {"family": "Nunito, system-ui, sans-serif", "size": 13, "color": _INK},
        "hoverlabel": {"bgcolor": _INK, "font": {"color": _PAPER}},
        "dragmode": False,
        "showlegend": legend,
        "legend": {
            "orientation": "h",
            "x": 1,
            "xanchor": "right",
            "y": 1.02,
            "yanchor": "bottom",
            "itemclick": False,
            "itemdoubleclick": False,
        },
        "xaxis": axis(
            across, type="linear" if numeric else "category", tickangle=0, showgrid=False
        ),
        "yaxis": axis(
            up,
            range=[0, round(min(tallest * 1.1, 104), 4)],
            ticksuffix="%",
            nticks=5,
            gridcolor=_RULED,
        ),
    }


def chart_html(figure: dict[str, Any], across: str, up: str) -> Html:
    label = f"Chart of {up.lower()} by {across.lower()}. Its table follows."
    return tag(
        "div.rules-chart", data_key="chart", role="img", aria_label=label, data_figure=figure
    )


@dataclass(frozen=True)
class Chart:
    bars: Sequence[Bar]
    across: str
    up: str = "Chance"
    tries: str = "rolls"

    def figure(self, tally: Tally, rolls: int) -> dict[str, Any]:
        labels = [
            bar.label if isinstance(bar.label, int) else chart_text(bar.label) for bar in self.bars
        ]
        heights = [round(float(bar.chance) * 100, 4) for bar in self.bars]
        labelled = len(self.bars) <= _LABELLED_BARS
        traces: list[dict[str, Any]] = [
            {
                "type": "bar",
                "name": "Exact chance",
                "x": labels,
                "y": heights,
                "text": [_brief(bar.chance) for bar in self.bars],
                "textposition": "outside" if labelled and not rolls else "none",
                "hovertemplate": "%{x}: %{text}<extra></extra>",
                "cliponaxis": False,
                "constraintext": "none",
                "marker": {
                    "color": [_STRONG if bar.strong else _WEAK for bar in self.bars],
                    "line": {"color": _STRONG, "width": 1.5 if labelled else 1},
                    "cornerradius": 6 if labelled else 2,
                },
            }
        ]
        if rolls:
            times = [bar.rolled(tally) for bar in self.bars]
            shares = [round(each * 100 / rolls, 4) for each in times]
            heights = heights + shares
            traces.append(
                {
                    "type": "scatter",
                    "mode": "markers",
                    "name": f"Your {rolls} {self.tries}",
                    "x": labels,
                    "y": shares,
                    "text": [f"{each} of {rolls}" for each in times],
                    "hovertemplate": "%{x}: %{text}<extra></extra>",
                    "cliponaxis": False,
                    "marker": {
                        "symbol": "diamond",
                        "size": 14 if labelled else 8,
                        "color": _INK,
                        "line": {"color": _PAPER, "width": 1.5},
                    },
                }
            )
        look = layout(
            self.across,
            self.up,
            max(*heights, 1),
            numeric=isinstance(self.bars[0].label, int),
            legend=bool(rolls),
            lines=max(str(bar.label).count("\n") for bar in self.bars),
        )
        look["yaxis"]["showgrid"] = bool(rolls) or not labelled  # lines would cross the figures
        return {"data": traces, "layout": look}

    def html(self, tally: Tally, rolls: int) -> Html:
        return chart_html(self.figure(tally, rolls), self.across, self.up)

    def table(self, tally: Tally, rolls: int) -> Html:
        headings = [self.across, self.up, "Exactly"] + [f"In your {rolls}"] * bool(rolls)
        rows = (
            [str(bar.label).replace("\n", " "), percent(bar.chance, 1), exact(bar.chance)]
            + ([bar.rolled(tally)] if rolls else [])
            for bar in self.bars
        )
        return table("The numbers in the chart", headings, rows)

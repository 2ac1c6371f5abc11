"""Rules, rolls and odds as HTML. It reads well in any notebook; the book's styles dress it up."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from html import escape
from math import log10
from typing import TYPE_CHECKING, Any

from .drawing import die_svg
from .words import decimal, percent

if TYPE_CHECKING:
    from .result import Result, Step
    from .rule import Rule


_LONGEST_FRACTION = 1000


class Html(str):
    """Markup that is safe as it is. Any other string is text, and gets escaped."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<HTML>"


def markup(content: object) -> str:
    return content if isinstance(content, Html) else escape(str(content), quote=False)


def outcome_name(outcome: object) -> str:
    return decimal(outcome) if isinstance(outcome, int) else str(outcome).capitalize()


def table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first column names its rows. One row a line keeps a page's diffs readable."""
    lines = [
        f'<div class="rules-table" role="group" aria-label="{escape(caption)}" tabindex="0">',
        f"<table><caption>{markup(caption)}</caption>",
        "<thead><tr>"
        + "".join(f'<th scope="col">{markup(heading)}</th>' for heading in headings)
        + "</tr></thead><tbody>",
    ]
    for name, *cells in rows:
        data = "".join(f"<td>{markup(cell)}</td>" for cell in cells)
        lines.append(f'<tr><th scope="row">{markup(name)}</th>{data}</tr>')
    return Html("\n".join([*lines, "</tbody></table></div>"]))


def exact(chance: Fraction) -> Html:
    """A fraction that may wrap: the Wild Die's run to dozens of digits."""
    if (digits := int(chance.denominator.bit_length() * log10(2))) > _LONGEST_FRACTION:
        return Html(f'<span class="rules-fraction">a fraction of some {digits} digits</span>')
    return Html(f'<span class="rules-fraction">{chance}</span>')


def odds_html(odds: Mapping[Any, Fraction], caption: str = "Exact odds") -> Html:
    most = max(odds.values())

    def bar(chance: Fraction) -> Html:
        width = decimal(chance / most * 4, 2)
        style = f"display:inline-block;width:{width}em;height:.7em;background:currentColor"
        return Html(f'{percent(chance, 1)} <span class="rules-bar" style="{style}"></span>')

    rows = [(outcome_name(each), bar(chance), exact(chance)) for each, chance in odds.items()]
    return table(caption, ["Outcome", "Chance", "Exactly"], rows)


def call(value: object) -> str:
    """How to make `value` again, leaving out the arguments that keep their defaults."""
    if not is_dataclass(value):
        return repr(str(value) if isinstance(value, str) else value)
    arguments = [
        f"{field.name}={call(given)}"
        for field in fields(value)
        if (given := getattr(value, field.name)) != field.default or field.default is MISSING
    ]
    return f"{type(value).__name__}({', '.join(arguments)})"


def rule_html(rule: Rule[Any]) -> Html:
    return odds_html(rule.odds(), call(rule))


def steps_html(steps: Iterable[Step]) -> Html:
    lines = ['<ol class="rules-steps">']
    for step in steps:
        dice = "".join(map(die_svg, step.dice))
        tray = f'<span class="rules-dice">{dice}</span> ' if dice else ""
        lines.append(f"<li>{tray}<span>{markup(step.text)}</span></li>")
    return Html("\n".join([*lines, "</ol>"]))


def result_html(result: Result[Any]) -> Html:
    mood, mark = ("good", "✓") if result.succeeded else ("bad", "✗")
    return Html(
        f'<div class="rules-result">{steps_html(result.steps)}'
        f'<p class="rules-outcome rules-{mood}"><span aria-hidden="true">{mark}</span> '
        f"<strong>{markup(result.headline)}</strong></p></div>"
    )

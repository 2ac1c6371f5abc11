"""Text and tables as HTML. It reads well in any notebook; the book's styles dress it up."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from math import log10

from .words import contained

_LONGEST_FRACTION = 1000


class Html(str):
    """Markup that is safe as it is. Any other string is text, and gets escaped."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<HTML>"


def markup(content: object) -> str:
    return content if isinstance(content, Html) else escape(contained(str(content)), quote=False)


def chart_text(text: object) -> str:
    """Plotly reads a few tags and entities in its labels, but would show `&quot;` as it is."""
    return escape(contained(str(text)), quote=False)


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

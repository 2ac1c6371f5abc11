"""Text and tables as HTML. It reads well in any notebook; the book's styles dress it up.

An `Html` is markup, and any other string is text, which is escaped when the two are put together.
"""

import json
from collections.abc import Iterable, Iterator, Sequence, ValuesView
from fractions import Fraction
from functools import lru_cache
from html import escape
from math import log10
from typing import Self, TypeGuard

from markupsafe import Markup

from .words import contained

Attributes = dict[str, object]

_LONGEST_FRACTION = 1000

# How the elements that hold nothing end: HTML's, and then SVG's
_EMPTY = dict.fromkeys(("br", "img", "input"), ">")
_EMPTY |= dict.fromkeys(("path", "polyline", "rect"), "/>")


class Html(Markup):
    """Markup. Make it with `tag`, `join` and `+`: an f-string or `"".join` turns it into text.

    >>> print("Nia & Bo" + Html("<i>{}</i>").format("<3"))
    Nia &amp; Bo<i>&lt;3</i>
    """

    __slots__ = ()

    @classmethod
    def escape(cls, s: object, /) -> Self:
        return super().escape(s if isinstance(s, Markup) else contained(str(s)))

    def __add__(self, other: object, /) -> "Html":
        """Unlike `format`, this is never inside an attribute, so it leaves quotes alone."""
        return join(self, other) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: object, /) -> "Html":
        return join(other, self) if isinstance(other, str) else NotImplemented

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<HTML>"


def _is_several(part: object) -> TypeGuard[Iterable[object]]:
    """A named tuple is one thing, with words of its own."""
    return type(part) in (list, tuple) or isinstance(part, Iterator | ValuesView)


def _pieces(parts: Iterable[object]) -> list[str]:
    pieces: list[str] = []
    for part in parts:
        if isinstance(part, Markup):
            pieces.append(part)
        elif type(part) is not str and _is_several(part):
            pieces += _pieces(part)
        else:
            pieces.append(escape(contained(str(part)), quote=False))
    return pieces


def _html(markup: str) -> Html:
    return str.__new__(Html, markup)  # Markup's own is slow, and a press makes hundreds


def join(*parts: object, by: str = "") -> Html:
    """The parts one after another. A list, tuple or generator stands for the parts in it.

    >>> print(join(["<", BR], 3, by=" "))
    &lt; <br> 3
    """
    return _html(str.join(by and _pieces([by])[0], _pieces(parts)))


def stack(*parts: object) -> Html:
    """Joined with a line of source for each, which keeps a page's diffs readable."""
    return _html("\n".join(_pieces(parts)))


@lru_cache(1024)
def _opening(selector: str) -> tuple[str, str]:
    name, dot, classes = selector.partition(".")
    kind = ' type="button"' if name == "button" else ""
    return name, f"<{name}{kind}" + (dot and f' class="{escape(classes.replace(".", " "))}"')


def _attribute(name: str, value: object) -> str:
    name = name.replace("_", "-")
    if isinstance(value, bool):
        return f' {name}="{str(value).lower()}"' if name.startswith("aria-") else f" {name}" * value
    if isinstance(value, dict):  # in single quotes, or a chart would be mostly &quot;
        text = escape(json.dumps(value, separators=(",", ":"), ensure_ascii=False), quote=False)
        return " {}='{}'".format(name, text.replace("'", "&#39;"))
    return "" if value is None else f' {name}="{escape(str(value))}"'


def tag(selector: str, /, *parts: object, **attributes: object) -> Html:
    """An element, with any classes after its name. It holds `parts`, as `join` takes them.

    An attribute that is None or False is left out, though ARIA's say "false". A dict is JSON.

    >>> print(tag("p.note", "a < b", data_key='"', hidden=True, aria_busy=False, title=None))
    <p class="note" data-key="&quot;" hidden aria-busy="false">a &lt; b</p>
    """
    name, opening = _opening(selector)
    for attribute, value in attributes.items():
        opening += _attribute(attribute, value)
    return _html(opening + (_EMPTY.get(name) or f">{''.join(_pieces(parts))}</{name}>"))


BR, NBSP = tag("br"), Html("&nbsp;")


def chart_text(text: object) -> str:
    """Plotly reads a few tags and entities in its labels, but would show `&quot;` as it is."""
    return escape(contained(str(text)), quote=False).replace("\n", "<br>")


def table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first column names its rows."""
    head = tag("thead", tag("tr", (tag("th", each, scope="col") for each in headings)))
    lines = (
        tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    whole = tag("table", tag("caption", caption), "\n", head, tag("tbody", stack("", lines, "")))
    return tag("div.rules-table", "\n", whole, role="group", aria_label=caption, tabindex=0)


def exact(chance: Fraction) -> Html:
    """A fraction that may wrap: the Wild Die's run to dozens of digits."""
    if (digits := int(chance.denominator.bit_length() * log10(2))) > _LONGEST_FRACTION:
        return tag("span.rules-fraction", f"a fraction of some {digits} digits")
    return tag("span.rules-fraction", chance)

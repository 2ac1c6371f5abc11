"""Text and tables as HTML. It reads well in any notebook; the book's styles dress it up.

An `Html` is markup, and any other string is text, which is escaped when the two are put together.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence, ValuesView
from fractions import Fraction
from functools import lru_cache, partial
from math import log10
from typing import Self, TypeGuard

from markupsafe import Markup

from .notebook import for_a_notebook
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

    @for_a_notebook
    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<HTML>"


# Markup's own constructor is slow, and a press makes hundreds
_html: Callable[[str], Html] = partial(str.__new__, Html)


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _quoted(text: str) -> str:
    """Escaped for an attribute. Most are a word or a number, which need nothing."""
    return text if text.isalnum() else _escaped(text).replace('"', "&quot;").replace("'", "&#x27;")


def _is_several(part: object) -> TypeGuard[Iterable[object]]:
    """A named tuple is one thing, with words of its own."""
    return type(part) in (list, tuple) or isinstance(part, (Iterator, ValuesView))


def _pieces(parts: Iterable[object]) -> list[str]:
    pieces: list[str] = []
    for part in parts:
        if type(part) is str:
            pieces.append(part and _escaped(contained(part)))
        elif isinstance(part, Markup):
            pieces.append(part)
        elif _is_several(part):
            pieces += _pieces(part)
        elif part is not None:
            pieces.append(_escaped(contained(str(part))))
    return pieces


def join(*parts: object, by: str = "") -> Html:
    """The parts one after another. A list, tuple or generator stands for the parts in it, and None
    for nothing.

    >>> print(join(["<", BR], None, 3, by=" "))
    &lt; <br> 3
    """
    return _html(str.join(by and _pieces([by])[0], _pieces(parts)))


def stack(*parts: object) -> Html:
    """Joined with a line of source for each, which keeps a page's diffs readable."""
    return _html("\n".join(_pieces(parts)))


@lru_cache(1024)
def _ends(selector: str) -> tuple[str, str, str]:
    """What comes before an element's attributes, after them, and after what it holds."""
    name, dot, classes = selector.partition(".")
    kind = ' type="button"' if name == "button" else ""
    opening = f"<{name}{kind}" + (dot and f' class="{_quoted(classes.replace(".", " "))}"')
    return (opening, _EMPTY[name], "") if name in _EMPTY else (opening, ">", f"</{name}>")


def _attribute(name: str, value: object) -> str:
    name = name.replace("_", "-")
    if type(value) is str:
        return f' {name}="{_quoted(value)}"'
    if type(value) is bool:
        return f' {name}="{str(value).lower()}"' if name.startswith("aria-") else f" {name}" * value
    if isinstance(value, dict):  # in single quotes, or a chart would be mostly &quot;
        text = _escaped(json.dumps(value, separators=(",", ":"), ensure_ascii=False))
        return " {}='{}'".format(name, text.replace("'", "&#39;"))
    return f' {name}="{_quoted(str(value))}"'


def tag(selector: str, /, *parts: object, **attributes: object) -> Html:
    """An element, with any classes after its name. It holds `parts`, as `join` takes them.

    An attribute that is None or False is left out, though ARIA's say "false". A dict is JSON.

    >>> print(tag("p.note", "a < b", data_key='"', hidden=True, aria_busy=False, title=None))
    <p class="note" data-key="&quot;" hidden aria-busy="false">a &lt; b</p>
    """
    opening, bracket, closing = _ends(selector)
    for name, value in attributes.items():
        if value is not None:
            opening += _attribute(name, value)
    inside = "".join(_pieces(parts)) if parts and closing else ""
    return _html(f"{opening}{bracket}{inside}{closing}")


BR, NBSP = tag("br"), Html("&nbsp;")


def chart_text(text: object) -> str:
    """Plotly reads a few tags and entities in its labels, but would show `&quot;` as it is."""
    return _escaped(contained(str(text))).replace("\n", "<br>")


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

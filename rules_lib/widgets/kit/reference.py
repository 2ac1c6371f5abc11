"""The pieces of a quick reference."""

from collections.abc import Iterable, Sequence

from rules_lib.engine.text.html import markup, table

OURS = "\N{NO-BREAK SPACE}†"


def block(title: str, *lines: str) -> str:
    items = "\n".join(f"<li>{markup(line)}</li>" for line in lines)
    return f'<div><p class="rules-label">{markup(title)}</p><ul>\n{items}</ul></div>'


def across(caption: str, headings: Sequence[object], *rows: Iterable[object]) -> str:
    return table(caption, list(map(str, headings)), map(list, rows))

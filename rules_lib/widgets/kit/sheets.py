"""Parts of a character's sheet that any game can use."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules_lib.engine.text.html import Html, markup
from rules_lib.pokedex import Type

from .picker import badges


def print_button(label: str = "Print this sheet") -> str:
    """It prints the nearest sheet or printout. See front/print.js."""
    return f'<button type="button" class="rules-button rules-print" data-print>{label}</button>'


def facts(entries: Mapping[str, object]) -> Html:
    """Labelled lines. An empty one is left out."""
    lines = (
        f"<dt>{markup(label)}</dt><dd>{markup(fact)}</dd>"
        for label, fact in entries.items()
        if fact
    )
    return Html('<dl class="rules-facts">\n' + "\n".join(lines) + "\n</dl>")


def grouped(values: Mapping[Type, Any], labels: Mapping[Any, str]) -> dict[str, Html]:
    """The types that have each labelled value."""
    return {
        label: badges(each for each, value in values.items() if value == wanted)
        for wanted, label in labels.items()
    }


def warnings(notes: Iterable[str]) -> Html:
    return Html("\n".join(f'<p class="rules-warning">{markup(note)}</p>' for note in notes))

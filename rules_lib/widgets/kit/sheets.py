"""Parts of a character's sheet that any game can use."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.pokedex import Type

from .picker import badges


def print_button(label: str = "Print this sheet") -> Html:
    """It prints the nearest sheet or printout. See front/print.js."""
    return tag("button.rules-button.rules-print", label, data_print=True)


def facts(entries: Mapping[str, object]) -> Html:
    """Labelled lines. An empty one is left out."""
    lines = (join(tag("dt", label), tag("dd", fact)) for label, fact in entries.items() if fact)
    return tag("dl.rules-facts", "\n", stack(lines), "\n")


def grouped(values: Mapping[Type, Any], labels: Mapping[Any, str]) -> dict[str, Html]:
    """The types that have each labelled value."""
    return {
        label: badges(each for each, value in values.items() if value == wanted)
        for wanted, label in labels.items()
    }


def warnings(notes: Iterable[str]) -> Html:
    return stack(tag("p.rules-warning", note) for note in notes)

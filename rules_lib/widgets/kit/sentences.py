"""Sentences as panels show them."""

import re

from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import when

_PERCENTAGE = re.compile(r"((?:over |under )?[\d.]+%)")


def sentence(text: str, style: str = "rules-answer") -> str:
    """A sentence with its percentages picked out."""
    pieces = map(markup, _PERCENTAGE.split(text))
    marked = (f"<strong>{each}</strong>" if n % 2 else each for n, each in enumerate(pieces))
    return when(text, f'<p class="{style}">{"".join(marked)}</p>')


def alert(trouble: str) -> str:
    """It is drawn even when empty, as a screen reader watches only what was already there."""
    return f'<p class="rules-error" role="alert">{markup(trouble)}</p>'

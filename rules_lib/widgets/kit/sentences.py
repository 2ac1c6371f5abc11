"""Sentences as panels show them."""

import re

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import Html, tag
from rules_lib.engine.text.words import capitalised, when

_PERCENTAGE = re.compile(r"((?:over |under )?[\d.]+%)")


def sentence(text: str, style: str = "rules-answer") -> Html:
    """A sentence with its percentages picked out."""
    pieces = _PERCENTAGE.split(text)
    marked = (tag("strong", each) if n % 2 else each for n, each in enumerate(pieces))
    return when(text, tag(f"p.{style}", marked))


def explained(error: RulesError) -> str:
    """For an error that blames no control."""
    return f"{capitalised(error.field.replace('_', ' '))} {error.problem}"


def alert(trouble: str, element: str = "p") -> Html:
    """It is drawn even when empty, as a screen reader watches only what was already there."""
    return tag(f"{element}.rules-error", trouble, role="alert")


def titled(name: str, about: object) -> Html:
    """A line of a list: a name, and a few quiet words."""
    return tag("p", tag("strong", name), " ", tag("span.rules-hint", about))


def announced(selector: str, *parts: object) -> Html:
    """Where a press's result goes. A screen reader says it whenever it changes."""
    return tag(selector, parts, data_key="told", aria_live="polite")

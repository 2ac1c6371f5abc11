"""A drill's stars. They differ in shape, so they need no colour."""

from rules_lib.engine.text.html import Html, tag
from rules_lib.learn.progress import MASTERY


def stars(earned: int) -> Html:
    drawn = "★" * earned + "☆" * (MASTERY - earned)
    return tag("span.rules-stars", drawn, role="img", aria_label=f"{earned} of {MASTERY} stars")

"""Cards to print together, several to a page."""

from collections.abc import Iterable

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when

from .sheets import print_button


def printout(cards: Iterable[Html], game: str, label: str, *, shown: bool = True) -> Html:
    """A button with that `label`, which prints the `cards` and nothing else. `game` is a slug.

    Cards that are not `shown` appear only on paper. With no cards there is no button.
    """
    if not (inside := join(cards)):
        return Html()
    classes = f"rules-printout game-{game}{when(not shown, ' rules-paper-only')}"
    printing = tag("div.rules-actions", print_button(label))
    return tag("div.rules-paper", printing, tag(f"div.{classes}", inside))

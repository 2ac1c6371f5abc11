"""The stars that drills earn. They differ in shape, so they need no colour."""

from collections.abc import Mapping

from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when
from rules_lib.learn.progress import MASTERY, Standing


def stars(earned: int) -> Html:
    drawn = "★" * earned + "☆" * (MASTERY - earned)
    return tag("span.rules-stars", drawn, role="img", aria_label=f"{earned} of {MASTERY} stars")


def _sticker(kind: str, standing: Standing) -> Html:
    due = when(standing.due, tag("em", "due today"))
    return tag("li", tag("span", stars(standing.stars), " ", due), " ", kind)


def star_chart(standings: Mapping[str, Standing]) -> Html:
    """A sticker for each kind that has been met, with the most stars first."""
    met = sorted(
        (kind for kind, each in standings.items() if each.tried or each.due),
        key=lambda kind: -standings[kind].stars,
    )
    groups = {
        ("Mastered", "rules-mastered"): [kind for kind in met if standings[kind].mastered],
        ("Coming along", "rules-coming"): [kind for kind in met if not standings[kind].mastered],
    }
    return join(
        tag("p.rules-label", name)
        + tag(
            f"ul.rules-stickers {style}",
            join(_sticker(kind, standings[kind]) for kind in kinds),
            aria_label=name,
        )
        for (name, style), kinds in groups.items()
        if kinds
    )

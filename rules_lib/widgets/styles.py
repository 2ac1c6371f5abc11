"""The panels' style sheet: each registered game's colours, and then the sheets in front/."""

from collections.abc import Iterator
from functools import cache

from rules_lib.games import GAMES, Colours
from rules_lib.lazy import packaged

_SHEETS = (
    "panel.css",
    "sheets.css",
    "cards.css",
    "learn.css",
    "table.css",
    "story.css",
    "pictures.css",
    "stage.css",
    "prepare.css",
    "handover.css",
    "marks.css",
)


@cache
def _shared() -> str:
    return "".join(packaged(__package__, f"front/{name}").decode() for name in _SHEETS)


def _rules(slug: str, colours: Colours) -> Iterator[str]:
    accent, soft = (f"light-dark({', '.join(each)})" for each in (colours.accent, colours.soft))
    yield f".game-{slug} {{ --rules-accent: {accent}; --rules-soft: {soft}; }}\n"
    if colours.arena:
        sky, ground = colours.arena
        yield f".game-{slug} .rules-arena {{ --sky: {sky}; --ground: {ground}; }}\n"


def style_sheet() -> str:
    coloured = (_rules(slug, game.colours) for slug, game in GAMES.items() if game.colours)
    return "".join(rule for rules in coloured for rule in rules) + _shared()

"""The panels' style sheet: each registered game's colours, the sheets in front/, the backdrops."""

from functools import cache
from urllib.parse import quote

from rules_lib.games import GAMES, Colours
from rules_lib.lazy import packaged
from rules_lib.pokedex.habitats import PLACES

_SHEETS = (
    "panel.css",
    "sheets.css",
    "cards.css",
    "learn.css",
    "table.css",
    "story.css",
    "pictures.css",
    "arena.css",
    "players.css",
    "stage.css",
    "coach.css",
    "choices.css",
    "big-screen.css",
    "prepare.css",
    "home.css",
    "journey.css",
    "handover.css",
    "room.css",
    "marks.css",
)


def _read(name: str) -> str:
    return packaged(__package__, f"front/{name}").decode()


def _backdrop(place: str) -> str:
    drawing = quote(_read(f"backdrops/{place}.svg").replace('"', "'"), safe=" '=/:()")
    return f'[data-place="{place}"] {{ background-image: url("data:image/svg+xml,{drawing}"); }}\n'


@cache
def _shared() -> str:
    return "".join([*map(_read, _SHEETS), *map(_backdrop, PLACES)])


def _rules(slug: str, colours: Colours) -> str:
    accent, soft = (f"light-dark({', '.join(each)})" for each in (colours.accent, colours.soft))
    return f".game-{slug} {{ --rules-accent: {accent}; --rules-soft: {soft}; }}\n"


def style_sheet() -> str:
    coloured = (_rules(slug, game.colours) for slug, game in GAMES.items() if game.colours)
    return "".join(coloured) + _shared()

"""How a page's words and figures follow the table's rulings."""

import sys
from collections.abc import Callable
from typing import Any

from rules_lib.engine.rules.rulings import BLANK, Ruling
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.games import Game, game_called
from rules_lib.play.workspace import current_workspace
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Storage


def following(game: str) -> tuple[Any, Callable[[str], str]]:
    """The table's rulings, and what says a wording or a house value as they have it.

    >>> in_play, say = following("poketopia")
    >>> in_play.ties, say("ties.attack")
    ('defender', 'A tie misses.')
    """
    rulings = current_workspace().store(game_called(game)).rulings
    return rulings, lambda key: rulings.worded(f"{{{key}}}")


def says(game: Game, template: str) -> Html:
    """The table's words. On a built page they are the book's, and front/wording.js changes them."""
    words = current_workspace().store(game).rulings.worded(template)
    if not BLANK.search(template):
        return join(words)
    return tag("span", words, data_follows=game.slug, data_says=template)


def by_the_book(words: str) -> Html:
    """A note on something that cannot follow. It shows only to a table that differs."""
    return tag("p.rules-by-book", words, data_if_switched=True, hidden=True)


def rulings_of(game: Game) -> dict[str, Ruling]:
    """Those written beside its `Rulings`, by their questions, which is how a mark names one."""
    everything = vars(sys.modules[game.rulings.__module__]).values()
    return {each.question: each for each in everything if isinstance(each, Ruling)}


def switch_of(game: Game, ruling: Ruling) -> str:
    """Its field in the game's `Rulings`, if it has one."""
    return next((name for name, each in game.rulings.switches().items() if each is ruling), "")


def answer_of(game: Game, ruling: Ruling) -> str:
    """As a template."""
    return f"{{{name}.answer}}" if (name := switch_of(game, ruling)) else ruling.answer


def why_of(game: Game, ruling: Ruling) -> str:
    """The heading of its reason, as a template."""
    return f"{{{name}.why}}" if (name := switch_of(game, ruling)) else "Why?"


def wordings(game: Game) -> dict[str, Any]:
    """What front/wording.js needs to fill in a template."""
    key, kind = RulingsStore(game, Storage()).key, game.rulings
    fields: dict[str, dict[str, object]] = {
        name: {"key": key(name), "readings": list(ruling.readings)}
        for name, ruling in kind.switches().items()
    }
    for name, house in kind.house_values().items():
        limits = {"low": house.limits.low, "high": house.limits.high} if house.limits else {}
        fields[name] = {"key": key(name), "usual": house.default, **limits}
    return {"fields": fields, "words": kind.wordings()}

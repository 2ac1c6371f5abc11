"""Marks the glossary's words in a fight's news and log. The built book makes each open in place."""

import re
from functools import cache, cached_property
from typing import Any

from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.games import Game, game_of_class

_EVERY_GAME = {
    "critical": "[Cc]ritical",
    "faint": "faint(?:s|ed)|passes out|knocked out",
    "immune": "immune",
    "initiative": "[Ii]nitiative",
    "natural-1": "[Nn]atural 1",
}
_NAMED_BY_THE_GAME = (Fact.STATUS, Fact.CURE, Fact.STAT)


@cache
def _pattern(game: Game | None) -> tuple[re.Pattern[str], list[str]]:
    spellings = {**_EVERY_GAME, **(game.terms if game else {})}
    groups = "|".join(f"({each})" for each in spellings.values())
    return re.compile(rf"\b(?:{groups})\b"), list(spellings)


class Terms:
    """Marks each word once, as a chapter does, and never inside a name that a player chose."""

    def __init__(self, fight: Fight[Any, Switches]) -> None:
        self._game = game_of_class(type(fight))
        self._pattern, self._entries = _pattern(self._game)
        self._fight, self._marked = fight, set[str]()

    @cached_property
    def _chosen_names(self) -> list[str]:
        """Teams, fighters, moves and items may be called anything."""
        sides = self._fight.view().sides
        names = {side.name for side in sides} | {one.name for s in sides for one in s.fighters}
        fixed = self._game and self._game.fixed_attacks
        for event in (each for entry in self._fight.log for each in entry.events):
            what = "" if fixed or event.kind in _NAMED_BY_THE_GAME else event.what
            names.update((event.actor or "", event.target or "", what))
        return [name for name in names if self._pattern.search(name)]

    def _is_in_a_name(self, found: re.Match[str]) -> bool:
        return any(
            name in found.string[max(found.end() - len(name), 0) : found.start() + len(name)]
            for name in self._chosen_names
        )

    def mark(self, text: str, entry: Entry) -> Html:
        parts, done = [], 0
        for found in () if isinstance(text, Html) else self._pattern.finditer(text):
            name = self._entries[(found.lastindex or 1) - 1]
            if name in self._marked or self._is_in_a_name(found) or _may_quote(entry):
                continue
            self._marked.add(name)
            parts += [text[done : found.start()], tag("rules-term", found[0], name=name)]
            done = found.end()
        return join(parts, text[done:])


def _may_quote(entry: Entry) -> bool:
    """The game master's own words may be in it."""
    return any(each.kind is Fact.OVERRULE or each.how.startswith("dm") for each in entry.events)

"""Words that are read aloud. They can depend on what the party has done, and can name a player."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from ..parties.party import Party

WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
CONDITION = re.compile(rf"(not )?({WORD.pattern})")
_ONLY_IF = re.compile(r"\s*\[\s*if\s([^\]]+)\]\s?(.*)", re.IGNORECASE)


def conditions_in(text: str) -> list[str]:
    """
    >>> conditions_in(" kind,Not  late")
    ['kind', 'not late']
    """
    return [re.sub("(?i)^not ", "not ", " ".join(each.split())) for each in text.split(",")]


def holds(conditions: Iterable[str], known: Collection[str]) -> bool:
    """
    >>> holds(["kind", "not cellar"], {"kind"}), holds(["kind", "cellar"], {"kind"})
    (True, False)
    """
    return all((c.removeprefix("not ") in known) != c.startswith("not ") for c in conditions)


def paragraphs_of(text: str) -> list[tuple[list[str], str]]:
    """Each one's conditions, and its words.

    >>> paragraphs_of("Hello.\\n[if kind, not late] Thank you!")
    [([], 'Hello.'), (['kind', 'not late'], 'Thank you!')]
    """
    found = []
    for line in text.split("\n"):
        only_if = _ONLY_IF.fullmatch(line)
        conditions = conditions_in(only_if[1]) if only_if else []
        if only_if and all(map(CONDITION.fullmatch, conditions)):
            found.append((conditions, only_if[2]))
        else:
            found.append(([], line))
    return found


def heard(text: str, known: Collection[str]) -> str:
    """Only the paragraphs whose conditions hold."""
    return "\n".join(words for only_if, words in paragraphs_of(text) if holds(only_if, known))


def with_names(text: str, party: Party[Any], turn: int) -> str:
    """{player} and {lead} are filled in. The players take it in `turn` to be named."""
    names = {"player": "a player", "lead": "their Pokémon"}
    if present := party.present:
        player = present[turn % len(present)]
        names["player"] = party.player_names[player.id]
        names["lead"] = party.name((party.along(player) or party.team(player))[0])
    return re.sub(r"\{(player|lead)\}", lambda blank: names[blank[1]], text)

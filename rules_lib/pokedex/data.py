"""The generated data file, read on first use. `python -m rules_lib.publishing.pokedex` writes it.

chart    attacking type; its effectiveness against each `Type`, in quarters
natures  name; the stat raised; the stat lowered
moves    name; number; type; category; power; the status that it can cause; 1 for contact
changes  a status move's name; the stages by which it raises its user's stats or lowers a foe's
traits   a move's name; the parts of its `Traits` that it has
species  name; number; types; base stats; kilograms; abilities; evolutions (name, level, item);
         level-up moves (level and move number, by turns)
forms    the same, with null for its species' moves; then that species' name
words    an entry's name; the words for it that go with its species' name, such as "Mega-X"
lookalikes  a name in another language that is also part of an English one; its number
"""

import json
from functools import cache
from typing import Any

from rules_lib.lazy import packaged


@cache
def tables() -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = json.loads(packaged(__package__, "pokedex.json"))
    return found


@cache
def entries() -> dict[str, Any]:
    """The rows of the species and then of their forms, by name."""
    return {row[0]: row for row in (*tables()["species"], *tables()["forms"])}


@cache
def by_number() -> dict[int, str]:
    # A species comes before its regional forms, which share its number.
    return {row[1]: row[0] for row in reversed(tables()["species"])}

"""Move effects, written as the author's table writes them."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.words import listed
from rules_lib.pokedex.names import LONGEST_QUERY


class Keyword(StrEnum):
    """Each value is how the effect is written, with X for its number."""

    CONTACT = "Contact"
    DISTANCE = "Distance"
    ARMOUR = "Armour +X"
    SPECIAL_ARMOUR = "Special Armour +X"
    POISON = "Poison"
    HALF_POISON = "Poison 50%"
    MOMENTUM = "Momentum X"
    DEFENSE_DOWN = "Defense -X"
    ZONE = "Zone"
    HEALS_SLEEP = "Heals sleep"
    HANDS = "X hands"
    BREAKS_PROTECTION = "Breaks protection"
    DRAIN = "Drain"
    DEADLY = "Deadly 50%"
    EXPOSES = "Special Armour -X"
    BLUNT = "Blunt"
    # The DM may make a move's effects wait on a roll against Save.
    ATTACK_SAVE = "Attack v Save"
    SPECIAL_SAVE = "Special Attack v Save"
    # Named by the text, which gives them no rules
    SLEEP = "Sleep"
    PARALYSIS = "Paralysis"
    FREEZE = "Freeze"
    BURN = "Burn"
    CONFUSION = "Confusion"
    # Ours, for the video games' status moves
    ATTACK_UP = "Attack +X"
    ATTACK_DOWN = "Attack -X"
    SPECIAL_UP = "Special Attack +X"
    SPECIAL_DOWN = "Special Attack -X"
    DEFENSE_UP = "Defense +X"
    RECOVER = "Recover XD6"
    CUSTOM = "DM: anything else"


class Effect(NamedTuple):
    kind: Keyword
    amount: int = 0
    note: str = ""

    def __str__(self) -> str:
        written = self.kind.replace("X", str(self.amount))
        return f"DM: {self.note}" if self.note else re.sub("^1 hands", "1 hand", written)


def _key(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("−–", "--"))
    for other, ours in (
        ("armor", "armour"),
        ("defence", "defense"),
        ("spe.", "special"),
        ("hands", "hand"),
    ):
        text = text.replace(other, ours)
    return re.sub(r"[\s+]", "", text)


_PATTERNS = {_key(kind.replace("X", "#")): kind for kind in Keyword} | {"deadly": Keyword.DEADLY}


def effect(written: object) -> Effect:
    """
    >>> effect("spe. armor −2"), str(effect("1 hand"))
    (Effect(kind=<Keyword.EXPOSES: 'Special Armour -X'>, amount=2, note=''), '1 hand')
    """
    if isinstance(written, Effect):
        return written
    if isinstance(written, str) and len(written) <= LONGEST_QUERY:
        head, _, note = written.partition(":")
        if _key(head) == "dm" and note.strip():
            return Effect(Keyword.CUSTOM, note=note.strip())
        key = _key(written)
        if "#" not in key and key in _PATTERNS:
            return Effect(_PATTERNS[key])
        number = re.search("[0-9]{1,2}", key)
        if number and (kind := _PATTERNS.get(key.replace(number[0], "#", 1))):
            return Effect(kind, int(number[0]))
    raise RulesError(
        "effects", f"must each be {listed(list(Keyword), 'or')}, not {quoted(written)}."
    )

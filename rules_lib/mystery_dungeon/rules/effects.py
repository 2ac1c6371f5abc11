"""Move effects, written as the author's table writes them."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.names import LONGEST_QUERY
from rules_lib.engine.text.words import listed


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
    PROTECTS = "Protects"
    LEECHES = "Leeches"
    TAUNTS = "Taunts"
    DISABLES = "Disables"
    WARDS = "Wards"
    CLEARS = "Clears"
    TEAM = "Whole team"
    # Ours, for attacks that are more than one plain blow
    RECOIL = "Recoil 1/X"
    FAINTS = "User faints"
    CHARGES = "Charges"
    RECHARGES = "Recharges"
    HITS = "Hits X times"
    FLURRY = "Hits 2 to 5 times"
    LONG_SHOT = "Long shot"
    CUSTOM = "DM: anything else"


COSTS = (Keyword.RECOIL, Keyword.FAINTS, Keyword.CHARGES, Keyword.RECHARGES)
EXTRA_HIT = 2  # damage, for each hit after the first
LONG_SHOT_NEEDS = 5  # on a D6
SHORT_TURNS = 3  # for which a taunt, a disabled move or a ward lasts
_EACH_HIT = f"each hit after the first adds {EXTRA_HIT} damage"
_MEANINGS = {
    Keyword.PROTECTS: "no attack or move can harm you until your next turn ends, but you cannot "
    "use it twice running",
    Keyword.LEECHES: "each turn the foe loses 1D3 HP and you gain them, unless it is a Grass type",
    Keyword.TAUNTS: f"the foe cannot use status moves for {SHORT_TURNS} turns",
    Keyword.DISABLES: f"the foe cannot use its move with the most dice for {SHORT_TURNS} turns",
    Keyword.WARDS: f"for {SHORT_TURNS} turns, foes' moves can do damage and nothing else",
    Keyword.CLEARS: "everyone's raised and lowered stats go back to normal",
    Keyword.TEAM: "your friends get it too",
    Keyword.RECOIL: "you take 1/X of the damage too, but keep at least 1 HP",
    Keyword.FAINTS: "you are knocked out, even if it misses",
    Keyword.CHARGES: "spend one turn charging, and strike on the next",
    Keyword.RECHARGES: "if it hits, you lose your next turn",
    Keyword.HITS: f"it hits X times, and {_EACH_HIT}",
    Keyword.FLURRY: f"it hits 2 to 5 times, and {_EACH_HIT}",
    Keyword.LONG_SHOT: f"a hit works only on a D6 of {LONG_SHOT_NEEDS} or more, and never on a foe "
    "with a higher HP max than yours",
}


class Effect(NamedTuple):
    kind: Keyword
    amount: int = 0
    note: str = ""

    def __str__(self) -> str:
        written = self.kind.replace("X", str(self.amount))
        return f"DM: {self.note}" if self.note else re.sub("^1 hands", "1 hand", written)

    @property
    def meaning(self) -> str:
        """In plain words, for one of ours whose name does not say it all.

        >>> effect("Recoil 1/3").meaning
        'you take 1/3 of the damage too, but keep at least 1 HP'
        """
        return _MEANINGS.get(self.kind, "").replace("X", str(self.amount))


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
        for number in re.finditer("[0-9]{1,2}", key):
            if kind := _PATTERNS.get(f"{key[: number.start()]}#{key[number.end() :]}"):
                return Effect(kind, int(number[0]))
    raise RulesError(
        "effects", f"must each be {listed(list(Keyword), 'or')}, not {quoted(written)}."
    )

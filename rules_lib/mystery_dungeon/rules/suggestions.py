"""The effects that we suggest for a move from the video games."""

from functools import cache

from rules_lib import pokedex
from rules_lib.lazy import packaged
from rules_lib.pokedex import Category
from rules_lib.pokedex.moves import stat_changes, traits

from .effects import Effect, Keyword

# What a stat of the video games becomes when it is raised, and when it is lowered
_STATS = {
    "attack": ([Keyword.ATTACK_UP], [Keyword.ATTACK_DOWN]),
    "special_attack": ([Keyword.SPECIAL_UP], [Keyword.SPECIAL_DOWN]),
    "accuracy": (
        [Keyword.ATTACK_UP, Keyword.SPECIAL_UP],
        [Keyword.ATTACK_DOWN, Keyword.SPECIAL_DOWN],
    ),
    "defense": ([Keyword.ARMOUR], [Keyword.DEFENSE_DOWN]),
    "special_defense": ([Keyword.SPECIAL_ARMOUR], [Keyword.EXPOSES]),
    "speed": ([Keyword.DEFENSE_UP], [Keyword.DEFENSE_DOWN]),
    "evasion": ([Keyword.DEFENSE_UP], [Keyword.DEFENSE_DOWN]),
    "hp": ([Keyword.RECOVER], []),
}
_A_STAGE = 2
_MOST_HITS = 5


@cache
def _listed() -> dict[str, list[str]]:
    lines = packaged(__package__, "suggestions.txt").decode().splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {name: effects.split(", ") for effects, names in rows for name in names.split(", ")}


def _derived(move: pokedex.Move) -> list[str]:
    """A status move's effects, from what it does in the video games."""
    amounts: dict[Keyword, int] = {}
    for stat, stages in stat_changes(move.usual_name).items():
        for kind in _STATS[stat][stages < 0]:
            amounts[kind] = max(amounts.get(kind, 0), _A_STAGE * abs(stages))
    return [str(Effect(kind, amount)) for kind, amount in amounts.items()]


def _from_traits(move: pokedex.Move) -> list[str]:
    its = traits(move.usual_name)
    fewest, most = its.hits[0], its.hits[-1]
    effects = {
        Effect(Keyword.PROTECTS): its.protects,
        Effect(Keyword.BREAKS_PROTECTION): its.breaks_protection,
        Effect(Keyword.HITS, min(most, _MOST_HITS)): 1 < fewest == most,
        Effect(Keyword.FLURRY): fewest < most,
        Effect(Keyword.LONG_SHOT): its.knocks_out,
        Effect(Keyword.RECOIL, its.recoil): its.recoil,
        Effect(Keyword.CHARGES): its.charges,
        Effect(Keyword.RECHARGES): its.recharges,
        # What a status move such as Memento buys with that is left to the DM, so the price is too.
        Effect(Keyword.FAINTS): its.faints and move.category is not Category.STATUS,
    }
    return [str(each) for each, holds in effects.items() if holds]


def suggested(move: pokedex.Move) -> list[str]:
    """
    >>> suggested(pokedex.move("Take Down")), suggested(pokedex.move("Detect"))
    (['Contact', 'Momentum 1', 'Recoil 1/4'], ['Protects'])
    """
    found = _listed().get(move.usual_name, [])
    if move.category is Category.STATUS:
        resisted = [Keyword.SPECIAL_SAVE] * (move.status not in (None, "poison"))
        usual = [*(found or _derived(move)), *filter(None, [move.status]), *resisted]
    else:
        reach = "Contact" if move.contact else "Distance"
        usual = [reach, *found] + ["Poison 50%"] * (move.status == "poison")
    return list(dict.fromkeys([*usual, *_from_traits(move)]))

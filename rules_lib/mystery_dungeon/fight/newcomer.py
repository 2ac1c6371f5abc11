"""How a newcomer plays: the attack that does most in a turn, at the foe on offer.

It takes any counterattack, but never opens its bag, spends a story point or tries to talk.
Nor does it use a move that makes it faint.
"""

from functools import lru_cache

from .matchups import Matchup


@lru_cache(4096)
def plain_attack(pair: Matchup) -> str | None:
    """The option's key, or None if no attack can hurt that foe."""
    means = {
        key: sum(pair.aim(each).mean for each in strikes) / pair.turns[key]
        for key, strikes in pair.attacks.items()
        if not strikes[0].thrown and key not in pair.last_gasps
    }
    return max((key for key in means if means[key]), key=means.__getitem__, default=None)

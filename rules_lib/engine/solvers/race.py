"""The exact chance to win a duel in which nobody can do anything but hurt the foe.

How many hits each side needs does not depend on when they land. So the duel is a race between two
counts of hits, which takes under half the arithmetic of following the damage.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from math import gcd
from operator import mul


def _hits_needed(damage: Mapping[int, int], hp: int, scale: int) -> tuple[list[int], int]:
    """The weights of needing 1, 2, … `hp` hits, and their total.

    Each is also multiplied by `scale` once for every hit fewer than `hp`.
    """
    hits = [(amount, weight) for amount, weight in damage.items() if amount]
    total = sum(weight for _, weight in hits)
    # By the HP that the foe has left, from 1 up. It shrinks, as every hit takes at least 1.
    standing, before, weights = [0] * (hp - 1) + [1], 1, []
    for size in range(hp - 1, -1, -1):
        after = [0] * size
        for amount, weight in hits:
            for left, ways in enumerate(standing[amount:]):
                if ways:
                    after[left] += ways * weight
        standing, still = after, sum(after)
        ended, before = before * total - still, still
        weights.append(ended and ended * (total * scale) ** size)
    return weights, total**hp


def race(
    damage: tuple[Mapping[int, int], Mapping[int, int]], hp: tuple[int, int], leads: Fraction
) -> Fraction:
    """Each side's `damage` is by weight, and both can hit. The first goes first with `leads`."""
    (my_miss, my_hit), (miss, hit) = (
        (each.get(0, 0), sum(each.values()) - each.get(0, 0)) for each in damage
    )
    common = gcd(my_hit * miss, my_miss * hit, my_hit * hit)
    # A round in which someone hits: only the first, only the second, or both.
    mine, theirs, both = my_hit * miss // common, my_miss * hit // common, my_hit * hit // common
    scale = mine + theirs + both
    my_needs, my_total = _hits_needed(damage[0], hp[1], scale)
    needs, total = _hits_needed(damage[1], hp[0], scale)
    # row[m] is the chance to land n hits before taking m, over whole * scale ** (n + m).
    whole, both, won = leads.denominator, both * scale, 0
    row = [leads.numerator, *(whole * scale**m for m in range(1, hp[0] + 1))]
    for weight in my_needs:
        last = 0
        inner = [last := mine * a + both * b + theirs * last for b, a in pairwise(row)]
        row = [0, *inner]
        won += weight and weight * sum(map(mul, needs, inner))
    return Fraction(won, whole * my_total * total * scale ** sum(hp))

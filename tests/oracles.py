"""Odds worked out without rules_lib's own counting."""

from collections import Counter
from fractions import Fraction
from itertools import product

from rules_lib.engine.rules.rolling import RolledDice


def brute_force(judge, *sides):
    """The odds of `judge(*faces)` over every face of every die."""
    counts = Counter(judge(*faces) for faces in product(*(range(1, n + 1) for n in sides)))
    return {outcome: Fraction(ways, counts.total()) for outcome, ways in counts.items()}


def from_icepool(die):
    return {each: Fraction(ways, die.denominator()) for each, ways in die.items() if ways}


class _NeedsDieError(Exception):
    pass


class _Script(RolledDice):
    def __init__(self, faces):
        super().__init__()
        self._faces = iter(faces)

    def face(self, name, sides):
        if (face := next(self._faces, None)) is None:
            raise _NeedsDieError(sides)
        return face


def every_replay(rule):
    """The odds of a rule without endless dice, from rolling it one face at a time."""
    odds, paths = Counter(), [((), Fraction(1))]
    while paths:
        faces, chance = paths.pop()
        try:
            odds[_Script(faces).follow(rule)] += chance
        except _NeedsDieError as need:
            (sides,) = need.args
            paths += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return dict(odds)

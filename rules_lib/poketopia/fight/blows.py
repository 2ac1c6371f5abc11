"""The attacks that the computer chooses among, with their odds as plain numbers."""

from collections import defaultdict
from functools import lru_cache
from operator import ge
from typing import NamedTuple

from rules_lib.pokedex import Move

from ..rules.amending import clash_odds
from ..rules.attack import Attack, chance_to_cause
from ..rules.statuses import Status
from ..sheets.fighter import is_special
from .combatant import REMEMBERED
from .facing import Facing


class Blow(NamedTuple):
    key: str
    move: Move
    damage: tuple[tuple[int, float], ...]  # each amount above 0, and its chance
    mean: float
    backfires: float  # on average


def split_key(attack: Attack) -> str:
    return "attack" if attack.actions == 1 else f"split {attack.actions}"


def _moves(pair: Facing) -> list[Move]:
    """Its best physical move and its best special one, unless one is no better in any way."""
    if pair.rulings.house_rules:  # which may favour any of them
        return [move for move in pair.moves if pair.attacks(move)]
    kinds = ([move for move in pair.moves if is_special(move) is kind] for kind in (False, True))
    best = (max(kind, key=pair.foe.sheet.matchup) for kind in kinds if kind)
    moves = [move for move in best if pair.attacks(move)]
    if len(moves) < 2:
        return moves
    wholes = (pair.attacks(move)[0] for move in moves)
    first, second = ((each.rank, -each.defense, each.effectiveness) for each in wholes)
    if all(map(ge, first, second)):
        return moves[:1]
    return moves[1:] if all(map(ge, second, first)) else moves


def _blow(move: Move, attack: Attack) -> Blow:
    odds = clash_odds(attack.clash(), attack, attack.rulings)
    damage, backfires = defaultdict[int, float](float), 0.0
    for outcome, ways in odds.weights.items():
        damage[outcome.damage] += (chance := ways / odds.denominator)
        backfires += outcome.backfires * chance
    damage.pop(0, None)
    mean = sum(hp * chance for hp, chance in damage.items())
    return Blow(split_key(attack), move, tuple(damage.items()), mean, backfires)


@lru_cache(REMEMBERED)
def blows(pair: Facing) -> list[Blow]:
    return [_blow(move, attack) for move in _moves(pair) for attack in pair.attacks(move)]


@lru_cache(REMEMBERED)
def hardest_blow(pair: Facing) -> Blow | None:
    """The one that does most on average."""
    return max(blows(pair), key=lambda each: each.mean, default=None)


@lru_cache(REMEMBERED)
def afflictions(pair: Facing) -> list[tuple[Status, float, float]]:
    """Each status that it could give, the chance of that, and the chance of hurting itself."""
    attacks = ((status, pair.attacks(move)[0]) for status, move in pair.status_moves.items())
    return [
        (s, float(chance_to_cause(attack, s)), float(attack.backfire_chance()))
        for s, attack in attacks
    ]

"""How big a race's two clocks are, for the players and their dice."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from rules_lib.engine.adventures.adventure import Hardness
from rules_lib.engine.adventures.attempts import race_chance
from rules_lib.engine.adventures.clocks import SLICES
from rules_lib.engine.rules.house import HouseRule, under

from ..rules.clocks import DANGER, PROGRESS, danger_from, progress_from
from ..rules.roll import PoolRoll

AIMS = {Hardness.EASY: 0.92, Hardness.FAIR: 0.84, Hardness.HARD: 0.78, Hardness.BOSS: 0.63}
_ROLLS_FOR_EACH, _ROLLS_FOR_ALL = 1.5, 2.5  # that a race should take. A boss takes one more
_BEST_ROLL = max(PROGRESS.values()) + 1  # a critical
_LEEWAY = 2  # a goal may grow by this, and a slice for each player, to come nearer to the aim


def sized(
    hardness: Hardness,
    players: int,
    rolls: Sequence[PoolRoll],
    house_rules: Sequence[HouseRule] = (),
) -> tuple[int, int]:
    """The goal's slices and the danger's, if each turn is any one of those `rolls`.

    Neither clock can fill before every player has had a turn.
    """
    chances = defaultdict[tuple[int, int], float](float)
    for roll in rolls:
        for outcome, chance in under(roll, house_rules).odds().items():
            chances[progress_from(roll, outcome), danger_from(roll, outcome)] += float(chance)
    ticks = tuple((*each, chances[each] / len(rolls)) for each in sorted(chances))
    length = _ROLLS_FOR_EACH * players + _ROLLS_FOR_ALL + (hardness is Hardness.BOSS)
    pace, others = sum(goal * chance for goal, _, chance in ticks), max(players - 1, 1)
    least = min(max(round(pace * length), _BEST_ROLL * others + 1), SLICES.high)
    goals = range(least, min(least + _LEEWAY + players, SLICES.high) + 1)
    dangers = range(max(DANGER.values()) * others + 1, SLICES.high + 1)

    def miss(sizes: tuple[int, int]) -> float:
        """A longer race must be a point nearer for each slice."""
        return abs(race_chance(ticks, *sizes) - AIMS[hardness]) + sizes[0] / 100

    return min(product(goals, dangers), key=miss)

"""No action that is always open beats real play, when it is a side's whole strategy."""

from dataclasses import replace
from functools import cache
from statistics import mean

import pytest

from rules_lib.mystery_dungeon import Encounter, Explorer
from tests.mystery_dungeon.spread import SPREAD as MYSTERY_DUNGEON
from tests.opkrpg.spread import SPREAD as OPKRPG
from tests.pokaymans.spread import SPREAD as POKAYMANS
from tests.poketopia.spread import SPREAD as POKETOPIA
from tests.strategies import results

SPREADS = {
    "mystery dungeon": MYSTERY_DUNGEON,
    "opkrpg": OPKRPG,
    "po kay mans": POKAYMANS,
    "poketopia": POKETOPIA,
}
# Each is the beginnings of the keys that it takes, the first that it can.
STRATEGIES = {
    "mystery dungeon": ["parley", "parley, reroll", "back", "throw", "link", "use", "wait"],
    "opkrpg": ["normal", "overwhelm", "trip", "wait"],
    "po kay mans": ["dodge", "throw", "tag", "buff", "encourage", "potion", "defend", "mill"],
    "poketopia": [
        *("split 3, split 2", "stance total attack, split 2, attack", "counter", "defend"),
        *("grapple", "prep", "throw", "cause poison, cause burn", "cause sleep", "lower"),
    ],
}
NOISE = 0.12  # about two and a half standard errors


@cache
def wins(game, strategy="", runs=200):
    wants = strategy.split(", ") if strategy else []
    return mean(results(make, wants, runs)[0] for make in SPREADS[game].values())


@pytest.mark.parametrize(
    ("game", "strategy"), [(game, each) for game in STRATEGIES for each in STRATEGIES[game]]
)
def test_one_action_is_no_better_than_the_computers_play(game, strategy):
    assert wins(game, strategy, 20) < wins(game) + NOISE


@pytest.mark.parametrize(
    "moves",
    [
        *("Protect", "Protect, Detect", "Taunt", "Disable", "Mist", "Haze", "Helping Hand"),
        *("Sheer Cold", "Explosion", "Hyper Beam", "Solar Beam", "Double-Edge"),
    ],
)
def test_no_move_always_wins_or_stalls(moves):
    eevee = replace(Explorer.quick("Eevee", level=12), moves=["Tackle", "Swift"])
    tricky = replace(eevee, moves=[*eevee.moves, *moves.split(", ")])
    wants = [f"move {name}" for name in moves.split(", ")]
    won, drawn = results(lambda seed: Encounter([tricky], [eevee], seed=seed), wants, 100)
    assert won < 0.7
    assert drawn < 0.1 or moves == "Explosion"  # which may take the foe with it

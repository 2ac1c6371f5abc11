"""Each quick way of counting gives what the rule itself gives."""

from itertools import product

import pytest

from rules_lib import opkrpg, poketopia
from rules_lib.dice import parse
from rules_lib.engine.rules.counting import _EveryRoll
from rules_lib.engine.rules.house import Amending, HouseRule
from rules_lib.engine.rules.rule import Rule
from rules_lib.opkrpg.rules.attack import Strike
from rules_lib.opkrpg.solve.tracks import Conditions, landing_chance
from rules_lib.poketopia.rules.capture import Struggle, Throw
from rules_lib.poketopia.rules.contests import SpeedRoll
from rules_lib.poketopia.rules.ranks import DieRoll

TIES = [poketopia.Rulings(ties=each) for each in ("defender", "attacker", "reroll")]
STRUGGLES = [
    Struggle(hp, 3, status, rulings)
    for hp, status, rulings in product((1, 6), (None, *poketopia.Status), TIES)
]
ATTACKS = [
    poketopia.Attack(attack=attack, defense=defense, effectiveness=times, rulings=rulings)
    for attack, defense, times, rulings in product((1, 3, 6), (1, 4), (0.25, 1, 4), TIES[:2])
]
LUCKY = HouseRule("Lucky", poketopia.Attack, lambda damage, _, dice: damage + dice.die("luck", 4))
SHORTCUTS = [
    *(DieRoll("", *each) for each in product((4, 20), (False, True), (False, True))),
    *STRUGGLES,
    *(Throw(DieRoll("", 8, slow), each) for each in STRUGGLES[::2] for slow in (False, True)),
    *ATTACKS,
    *(attack.clash() for attack in ATTACKS),
    SpeedRoll("", 3),
    *(Amending((LUCKY,), ATTACKS[0], damage, exact) for damage, exact in ((0, True), (1, False))),
    parse("(d2)d3ro1 + 3d4kh2/2"),
    opkrpg.AttributeTest(attribute=31, difficulty=95, wild_die=True, flubs=True),
    opkrpg.SkillTest(attribute=31, skill=None, difficulty=40),
    *(
        opkrpg.Attack(opkrpg.Fighter(), opkrpg.Fighter(), manoeuvre=each, flubs=True)._strike
        for each in opkrpg.Manoeuvre
    ),
    opkrpg.Facedown(opkrpg.Fighter(level=9), opkrpg.Fighter(willpower=41)),
]


def test_each_shortcut_agrees_with_its_rule():
    for rule in SHORTCUTS:
        assert rule._shortcut() == _EveryRoll().count(rule), rule


def test_no_shortcut_goes_untested():
    def kinds(base):
        return {base}.union(*map(kinds, base.__subclasses__()))

    own = {kind for kind in kinds(Rule) - {Rule} if "_shortcut" in vars(kind)}
    assert {kind._shortcut for kind in own} == {type(rule)._shortcut for rule in SHORTCUTS}


@pytest.mark.parametrize("easy", [1, 25, 140])
def test_the_chance_that_a_normal_attack_lands(easy):
    conditions = Conditions(False, opkrpg.Rulings(easy=easy))
    for margin in (-200, -60, -50, -7, 0, 1, 49, 50, 200):
        stances = [conditions.stance(opkrpg.Fighter(agility=29), m) for m in (margin, -margin)]
        assert landing_chance(*stances) == pytest.approx(
            float(Strike(*stances).chance()), abs=1e-15
        )

"""Each formula that sympy derives is held equal to the counted odds."""

from fractions import Fraction

from sympy import Poly, Rational, cancel

from rules_lib import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.engine.rules.counting import chain_odds
from rules_lib.formulas import derivations as f
from rules_lib.opkrpg.rules.wild_die import PenaltyPair


def at(formula, **values):
    named = {s: Rational(values[s.name]) for s in formula.free_symbols if s.name in values}
    return Fraction(str(formula.subs(named).doit()))


def test_core_roll():
    for outcome, formula in f.core_roll().items():
        for n in range(1, 13):
            assert at(formula, n=n) == core_roll.Roll(pool=n).chance(outcome)


def test_opposed_d100():
    formulas = f.opposed_d100()
    for lead in (*range(-100, 100, 7), -1, 0, 99):
        attack = opkrpg.Attack(opkrpg.Fighter(reflexes=200 + lead), opkrpg.Fighter(agility=200))
        assert at(formulas["behind" if lead < 0 else "ahead"], L=lead) == attack.chance()


def test_opposed_d20():
    formulas = f.opposed_d20()
    for lead in range(-18, 18):
        attack = mystery_dungeon.Attack(attack=lead, defense=0, damage_dice=1, damage_bonus=0)
        assert at(formulas["behind" if lead < 0 else "ahead"], L=lead) == attack.chance()


def test_the_facedown():
    for lead in (0, 4, 20):
        terms = Poly(cancel(f.facedown().subs(f.lead, lead) * f.x**15), f.x).terms()
        odds = opkrpg.Facedown(opkrpg.Fighter(level=lead), opkrpg.Fighter()).odds()
        assert {power - 15: Fraction(str(chance)) for (power,), chance in terms} == odds


def test_the_wild_penalty_is_the_limit_of_the_counted_means():
    mean = at(f.wild_penalty())
    gaps = [mean - chain_odds(PenaltyPair(), enough).mean() for enough in (20, 80, 320)]
    assert mean == Fraction(110, 9)
    assert gaps[0] > gaps[1] > Fraction(1, 10**15) > gaps[2] > 0


def test_rerolls():
    for difficulty in (3, 11, 20):
        once = mystery_dungeon.SkillTest(bonus=0, difficulty=difficulty)
        for r in range(5):
            test = mystery_dungeon.SkillTest(bonus=0, difficulty=difficulty, rerolls=r)
            for form in f.rerolls():
                assert at(form, p=once.chance(), q=once.chance("failure"), r=r) == test.chance()


def test_throws():
    for hp in range(1, 7):
        throw = poketopia.Capture(ball="great", hp=hp, defense=2)
        assert {at(form, p=throw.chance()) for form in f.throws()} == {throw.expected_throws()}


def test_hands():
    for kind, h in ((None, 4), ("battler", 5)):
        for counting, w in (("attacks", 27), ("numbers", 36), ("specials", 18)):
            odds = pokaymans.OpeningHand(trainer_class=kind, counting=counting).odds()
            assert {k: at(f.hands(), w=w, h=h, k=k) for k in range(h + 1)} == odds

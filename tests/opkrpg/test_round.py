from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d

from rules_lib import RulesError
from rules_lib.opkrpg import (
    Attack,
    Beating,
    Breaking,
    Fighter,
    Initiative,
    Knockback,
    Rulings,
    Waking,
)
from tests.oracles import brute_force, from_icepool

MINE = Fighter(
    combat_score=28,
    agility=18,
    reflexes=33,
    strength=25,
    perception=21,
    combat_skill=3,
    acrobatics=5,
)
THEIRS = Fighter(combat_score=31, agility=24, reflexes=29, strength=37, health=29, acrobatics=7)
MODS = {"quarter": 4, "fifth": 5, "tenth": 10}


def wild(bonus):
    """D100 + bonus with the Wild Die. Every pair takes off at least 2, so this is deep enough."""
    pair = icepool.map(lambda a, b: (a + b, a == b), d(10), d(10), star=False)
    penalty = icepool.Die([bonus + 5])
    for _ in range(bonus // 2 + 4):
        deeper = penalty
        penalty = pair.map(lambda n, again, rest=deeper: n + rest if again else n, star=True)
        penalty = penalty.clip(max_outcome=bonus + 5)
    swing = d(100).map(lambda f: f + d(100) if f > 95 else f - penalty if f < 6 else f)
    return (swing + bonus).clip(min_outcome=1)


def expected(
    manoeuvre, foe_manoeuvre, k, margin, paralysed=False, roll=lambda n: d(100) + n, test=None
):
    """The chance to land, and the damage, written straight from the author's list."""
    test = test or roll
    own, difficulty, dodge = {
        "normal": (test(18 + margin), 30, 0),
        "overwhelm": (test(18 + 3 + margin), 30, -((25 + 18 + 28) // k)),
        "trip": (test(18 + 3 + 5 + margin), 75, 7),
    }[manoeuvre]
    dodge = roll(24 + 31 - margin + dodge - (28 + 18) * (foe_manoeuvre == "overwhelm"))
    hits = roll(28 + 33 + margin) >= ((dodge + 1) // 2 if paralysed else dodge)
    unit = 25 // k

    def damage(total):
        return {
            "normal": 2 * unit + d(10),
            "overwhelm": 3 * unit + 2 @ d(10) + (total - 30) // 5,
            "trip": (2 @ d(6) + 2 - 29 // k).clip(min_outcome=0),
        }[manoeuvre]

    dealt = own.map(lambda total: hits.if_else(damage(total), 0) if total >= difficulty else 0)
    return (own >= difficulty).probability(True) * hits.probability(True), from_icepool(dealt)


@pytest.mark.parametrize("manoeuvre", ["normal", "overwhelm", "trip"])
@pytest.mark.parametrize("mod", MODS)
def test_manoeuvres_against_icepool(manoeuvre, mod):
    for foe_manoeuvre, (margin, paralysed) in product(
        ["trip", "overwhelm"], [(-9, False), (6, True)]
    ):
        attack = Attack(
            MINE,
            replace(THEIRS, paralysed=paralysed),
            manoeuvre=manoeuvre,
            foe_manoeuvre=foe_manoeuvre,
            margin=margin,
            rulings=Rulings(mod=mod),
        )
        found = attack.chance(), dict(attack.damage())
        assert found == expected(manoeuvre, foe_manoeuvre, MODS[mod], margin, paralysed)


@pytest.mark.parametrize(("reading", "rolls"), [("tests", {"test": wild}), ("all", {"roll": wild})])
def test_the_wild_die_in_a_fight_against_icepool(reading, rolls):
    attack = Attack(
        MINE, THEIRS, manoeuvre="overwhelm", wild_die=True, rulings=Rulings(wild_rolls=reading)
    )
    assert (attack.chance(), dict(attack.damage())) == expected(
        "overwhelm", "normal", 4, 0, **rolls
    )


def test_without_combat_skill_the_roll_is_halved():
    assert Attack(THEIRS, MINE, manoeuvre="trip").chance() == 0
    assert Attack(THEIRS, MINE, manoeuvre="overwhelm").chance("forfeit") == Fraction(34, 100)


def test_the_tables_own_difficulties_reach_the_manoeuvres():
    assert Attack(MINE, THEIRS, rulings=Rulings(easy=69)).chance("forfeit") == Fraction(1, 2)


@pytest.mark.parametrize(("manoeuvre", "bonus"), [("normal", 0), ("overwhelm", 18), ("trip", -25)])
def test_initiative_against_icepool(manoeuvre, bonus):
    rule = Initiative(replace(MINE, trainer_intelligence=12), THEIRS, manoeuvre=manoeuvre, margin=4)
    # The foe has more Agility, so it takes the ties.
    assert rule.chance() == (d(100) + 46 + 12 + 4 + bonus > d(100) + 55 - 4).probability(True)


def test_initiative_ties():
    even, veteran = Fighter(), Fighter(combat_score=31)
    assert Initiative(veteran, even).replay(49, 50).outcome == "first"
    assert Initiative(Fighter(agility=31), veteran).replay(50, 50).outcome == "first"
    assert Initiative(even, even).replay(50, 50, 3, 3, 2, 9).outcome == "second"


@pytest.mark.parametrize("mod", MODS)
def test_knockback_against_the_authors_sum(mod):
    for damage, total, strain in product([0, 17, 45, 60], [60, 133, 400], [0, 10]):
        check = Knockback(
            health=28,
            willpower=33,
            damage=damage,
            total=total,
            overwhelmed=bool(strain),
            rulings=Rulings(mod=mod),
        )
        out = [damage + strain >= 61 - (total + die) // MODS[mod] for die in range(1, 101)]
        assert check.chance("out") == Fraction(sum(out), 100)


def test_only_the_hurt_may_be_made_to_check():
    worn = Knockback(health=10, willpower=10, damage=0, total=90)
    spared = replace(worn, rulings=Rulings(knockback="hurt"))
    chances = [each.chance("out") for each in (worn, spared, replace(spared, overwhelmed=True))]
    assert chances == [1, 0, 1]


@pytest.mark.parametrize(
    ("mod", "span"), [("quarter", (6, 12)), ("fifth", (9, 15)), ("tenth", (24, 30))]
)
def test_mod_sets_the_length_of_a_fight(mod, span):
    beating = Beating(health=30, willpower=30, damage=15, rounds=40, rulings=Rulings(mod=mod))
    assert (min(beating.odds()), max(beating.odds())) == beating.span() == span


def test_waking_gets_easier_by_the_minute():
    def woke(first, second):
        return 1 if first + 30 >= 109 else 2 if second + 30 >= 108 else 0

    assert dict(Waking(health=30, total=110, minutes=2).odds()) == brute_force(woke, 100, 100)
    late = Waking(health=30, total=150, minutes=25)
    assert min(set(late.odds()) - {0}) == late.first_chance() == 20


def test_breaking_against_icepool():
    blow = (d(100) + 20 >= 30).if_else(d(10) + 16, 0)
    chain = Breaking(Fighter(agility=20, du=8), toughness=60, blows=3)
    assert chain.chance() == (3 @ blow >= 60).probability(True)


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda: Fighter(strength=30.5), "strength must be a whole number from 0 to 500"),
        (lambda: Fighter(acrobatics=10**9), "acrobatics must be a whole number from 0 to 100"),
        (lambda: Rulings(hard="85"), "hard must be a whole number from 0 to 1000"),
        (lambda: Attack(MINE, "Bo"), "foe must be made with opkrpg.Fighter"),
        (lambda: Attack(MINE, MINE, manoeuvre="kick"), "'normal', 'overwhelm' or 'trip'"),
        (lambda: Knockback(health=1, willpower=1, damage=9, total=8), "total must be at least 9"),
        (
            lambda: Attack(MINE, MINE, wild_die=True).replay(3, 4, 4, 2),
            "die 5, a d10 for the penalty",
        ),
    ],
)
def test_bad_input(make, told):
    with pytest.raises(RulesError, match=told):
        make()

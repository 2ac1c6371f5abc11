from fractions import Fraction
from itertools import product
from math import ceil, floor

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.mystery_dungeon import Attack, Juice, Move, Rulings, SkillTest
from rules_lib.mystery_dungeon.sheets import town
from tests.oracles import brute_force


@pytest.mark.parametrize(("bonus", "difficulty"), [(3, 15), (0, 25), (30, 12), (-2, 12)])
def test_a_test_with_two_rerolls_against_brute_force(bonus, difficulty):
    def judge(*faces):
        for spent, face in enumerate(faces):
            if face in (1, 20) or face + bonus >= difficulty:
                return {1: "fumble", 20: "critical"}.get(face, "success"), spent
        return "failure", 2

    test = SkillTest(bonus=bonus, difficulty=difficulty, rerolls=2)
    assert dict(test.odds()) == brute_force(lambda *faces: judge(*faces)[0], 20, 20, 20)
    spending = brute_force(lambda *faces: judge(*faces)[1], 20, 20, 20)
    assert test.expected_rerolls() == sum(n * chance for n, chance in spending.items())


def test_the_authors_tracking_roll_passes_on_exactly_15():
    test = SkillTest(bonus=4, difficulty=15)
    assert [test.replay(face).succeeded for face in (10, 11)] == [False, True]


def test_a_natural_one_cannot_be_rerolled():
    with pytest.raises(RulesError, match="a natural 1 can never be rerolled"):
        SkillTest(bonus=0, difficulty=15, rerolls=3).replay(7, 1, 18)


@pytest.mark.parametrize(
    ("ties", "rounding", "order"),
    [*product(["attacker", "defender"], ["up", "down"], ["last", "first"])],
)
def test_an_attack_against_brute_force(ties, rounding, order):
    def judge(mine, theirs, die, ginseng):
        lead = mine + 2 + 4 - theirs - 7
        if mine == 1 or (theirs == 20 and mine != 20):
            return 0
        critical = theirs == 1 or (mine == 20 and theirs != 20)
        if not critical and (lead < 0 or (lead == 0 and ties == "defender")):
            return 0
        damage = die + ceil(ginseng / 2) + 1
        damage = max(0, damage - 2) if order == "first" else damage
        damage = (ceil if rounding == "up" else floor)(damage * (2 if critical else 1) / 2)
        return max(0, damage - 2) if order == "last" else damage

    rulings = Rulings(ties=ties, rounding=rounding, armour_order=order)
    attack = Attack(
        attack=4,
        defense=7,
        damage_dice=1,
        damage_bonus=1,
        effectiveness=0.5,
        armor=2,
        ginseng=True,
        rulings=rulings,
    )
    assert dict(attack.odds()) == brute_force(judge, 20, 20, 6, 6)


def test_rerolled_ties_leave_the_rest_in_proportion():
    even = Attack(
        attack=0, defense=0, damage_dice=1, damage_bonus=0, rulings=Rulings(ties="reroll")
    )
    assert even.chance() == Fraction(190, 381)


def test_the_authors_fight():
    slide, bubbles = Move.converted("Rock Slide"), Move.converted("Bubblebeam")
    assert [(m.damage_dice, m.category) for m in (slide, bubbles)] == [
        (2, "physical"),
        (2, "special"),
    ]

    def attack(move, target, bonus):
        times = pokedex.effectiveness(move.type, pokedex.species(target).types)
        return Attack(attack=5, defense=3, damage_dice=2, damage_bonus=bonus, effectiveness=times)

    assert attack(slide, "Metang", 4).replay(9, 10, 2, 4).outcome == 5
    assert attack(slide, "Boldore", 4).replay(1).outcome == 0
    assert attack(bubbles, "Boldore", 3).replay(17, 12, 2, 3).outcome == 16


def test_the_authors_five_matchups():
    pairs = [
        ("water", "fire"),
        ("grass", "rock/ground"),
        ("fire", "water"),
        ("water", "dragon/grass"),
        ("electric", "ground"),
    ]
    attacks = (
        Attack(
            attack=9,
            defense=0,
            damage_dice=0,
            damage_bonus=8,
            effectiveness=pokedex.effectiveness(*pair),
        )
        for pair in pairs
    )
    assert [each.replay(10, 10).outcome for each in attacks] == [16, 32, 4, 2, 0]


@pytest.mark.parametrize(
    ("reading", "dice"), [("down", [1, 1, 2, 2, 2, 3, 3, 4]), ("up", [1, 2, 2, 2, 3, 3, 3, 4])]
)
def test_power_bands(reading, dice):
    moves = (pokedex.Move(name="X", power=power) for power in (50, 55, 60, 90, 95, 100, 120, 121))
    assert [
        Move.converted(m, rulings=Rulings(power_gaps=reading)).damage_dice for m in moves
    ] == dice


def test_a_move_without_a_fixed_power_asks_for_its_dice():
    with pytest.raises(
        RulesError, match="damage_dice must be given, because Low Kick has no fixed"
    ):
        Move.converted("low kick")
    assert Move.converted("low kick", damage_dice=2).damage_dice == 2


def test_only_a_move_that_touches_needs_contact():
    reaches = [str(Move.converted(name).effects[0]) for name in ("Rock Slide", "Lick", "Thunder")]
    assert reaches == ["Distance", "Contact", "Distance"]


def test_effects_as_people_write_them():
    move = Move(effects="contact, ARMOR+3, Spe. Armour −2, poison 50 %, 2 Hands, DM: it rains")
    assert [str(each) for each in move.effects] == [
        "Contact",
        "Armour +3",
        "Special Armour -2",
        "Poison 50%",
        "2 hands",
        "DM: it rains",
    ]
    with pytest.raises(RulesError, match=r"effects must each be Contact, .* not 'Armour'"):
        Move(effects=["Armour"])


def test_links_and_juice():
    assert town.moves_a_turn(moves=4, save=0) == Fraction(80, 39)
    assert dict(Juice(matching_type=True).odds()) == brute_force(
        lambda f: [2, 2, 4, 4, 4, 6][f - 1], 6
    )

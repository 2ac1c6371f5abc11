from fractions import Fraction
from itertools import permutations
from math import ceil

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_lib import RulesError
from rules_lib.opkrpg import AttributeTest, GroupTest, SkillTest
from tests.oracles import brute_force, from_icepool

OPTIONS = {"wild_die": True, "flubs": True}


@pytest.mark.parametrize(
    ("test", "faces", "total", "outcome"),
    [
        (AttributeTest(attribute=16, difficulty=85), [74], 90, "success"),
        (AttributeTest(attribute=31, difficulty=85), [40], 71, "failure"),
        (AttributeTest(attribute=12, difficulty=85), [19], 31, "failure"),
        (SkillTest(attribute=31, skill=3, difficulty=30), [34], 68, "success"),
        (SkillTest(attribute=14, skill=None, difficulty=30, flubs=True), [13], 14, "failure"),
        (AttributeTest(attribute=32, modifier=8, difficulty=85, flubs=True), [7], 47, "flub"),
        (AttributeTest(attribute=41, difficulty=120, **OPTIONS), [98, 31], 170, "success"),
        (AttributeTest(attribute=28, difficulty=75, **OPTIONS), [5, 4, 4, 5, 6], 14, "flub"),
    ],
)
def test_the_authors_examples(test, faces, total, outcome):
    result = test.replay(*faces)
    assert (result.totals["total"], result.outcome) == (total, outcome)


def test_the_authors_group_averages_20_and_not_the_28_that_the_text_gives():
    group = GroupTest(attributes=[16, 31, 12], difficulty=75, **OPTIONS)
    result = group.replay(5, 4, 4, 5, 6)
    assert (group.average, result.totals["total"], result.outcome) == (20, 6, "flub")


@given(st.integers(0, 60), st.none() | st.integers(0, 9), st.integers(-70, 20), st.integers(0, 170))
def test_a_plain_test_agrees_with_brute_force(attribute, skill, modifier, difficulty):
    def judge(face):
        total = max(face + attribute + (skill or 0) + modifier, 1)
        if (ceil(total / 2) if skill is None else total) >= difficulty:
            return "success"
        return "flub" if face < int(str(difficulty)[:-1] or 0) else "failure"

    test = SkillTest(
        attribute=attribute, skill=skill, modifier=modifier, difficulty=difficulty, flubs=True
    )
    assert test.odds() == brute_force(judge, 100)


@pytest.mark.parametrize("attribute", [0, 1, 14, 41])
def test_the_wild_die_agrees_with_icepool(attribute):
    # Each pair takes at least 2, so this many are sure to sink any total to its floor.
    penalty = icepool.Die([0])
    for _ in range(attribute // 2 + 4):
        doubles = [2 * face + penalty for face in range(1, 11)]
        others = [a + b for a, b in permutations(range(1, 11), 2)]
        penalty = icepool.Die(doubles + others).clip(max_outcome=attribute + 5)

    def wild(face):
        return face + icepool.d100 if face >= 96 else face - penalty if face <= 5 else face

    expected = (icepool.d100.map(wild) + attribute).clip(min_outcome=1)
    test = AttributeTest(attribute=attribute, difficulty=30, wild_die=True)
    assert test.totals() == from_icepool(expected)


def test_only_the_wild_die_lets_the_unskilled_reach_average():
    daphnie = {"attribute": 31, "skill": None, "difficulty": 75}
    assert SkillTest(**daphnie).chance() == 0
    assert SkillTest(**daphnie, wild_die=True).chance() == Fraction(81, 2000)


def test_a_chain_is_rolled_to_its_end_even_at_the_floor():
    test = AttributeTest(attribute=0, difficulty=30, wild_die=True)
    assert test.replay(1, 9, 9, 3, 3, 1, 2).totals["total"] == 1
    with pytest.raises(RulesError, match="die 4, a d10 for the penalty, is still to roll"):
        test.replay(1, 9, 9)


def test_the_extra_die_sets_off_nothing_more():
    test = AttributeTest(attribute=0, difficulty=30, wild_die=True)
    assert [test.replay(96, face).totals["total"] for face in (1, 100)] == [97, 196]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: AttributeTest(attribute=-1, difficulty=30), "attribute must be .* 0 to 500"),
        (lambda: AttributeTest(attribute=1, difficulty="Easy"), "difficulty must be a whole"),
        (lambda: SkillTest(attribute=1, skill=1.5, difficulty=30), "skill must be a whole"),
        (lambda: GroupTest(attributes=[], difficulty=30), "attributes must hold 1 to 50"),
        (lambda: GroupTest(attributes=range(10**12), difficulty=30), "must hold 1 to 50"),
        (lambda: GroupTest(attributes="12", difficulty=30), "attributes must be a list"),
        (lambda: AttributeTest(attribute=1, difficulty=9).replay(0), "only zeros, that is 100"),
    ],
)
def test_bad_input(make, message):
    with pytest.raises(RulesError, match=message):
        make()

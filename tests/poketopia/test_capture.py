from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_lib import RulesError, percent
from rules_lib.poketopia import Capture, Rulings
from tests.oracles import every_replay

SIDES = [None, 4, 6, 8, 10, 12, 20, 20]
BALLS = {"poke": 4, "heal": 4, "great": 6, "ultra": 8}
FUMBLE = -1000  # far enough down that no sum recovers


def die(sides, *, paralysed=False):
    def read(face):
        if face <= (sides // 2 if paralysed else 1):
            return FUMBLE
        return face + icepool.d6 if face == sides else face

    return icepool.d(sides).map(read)


@given(
    st.sampled_from(list(BALLS)),
    st.integers(1, 6),
    st.integers(1, 7),
    st.sampled_from([None, "sleep", "burn", "poison", "confusion", "paralysis"]),
    st.sampled_from(["defender", "attacker", "reroll"]),
)
def test_a_throw_agrees_with_icepool(ball, hp, defense, status, ties):
    def judge(thrown, held):
        if thrown == FUMBLE:
            return False
        if thrown == held:
            return icepool.Reroll if ties == "reroll" else ties == "attacker"
        return thrown > held

    paralysed = status == "paralysis"
    struggle = die(SIDES[hp], paralysed=paralysed) + die(SIDES[defense], paralysed=paralysed)
    expected = icepool.map(judge, die(BALLS[ball]), struggle - (4 if status else 0))
    throw = Capture(ball=ball, hp=hp, defense=defense, status=status, rulings=Rulings(ties=ties))
    assert throw.chance() == expected.probability(True)


def test_counting_agrees_with_rolling_every_face():
    throw = Capture(ball="poke", hp=1, defense=2, status="burn")
    assert throw.odds() == every_replay(throw)


@pytest.mark.parametrize(
    ("reading", "chance"), [("either", "38.8%"), ("defense", "28.3%"), ("both", "17.8%")]
)
def test_whose_natural_1_ruins_the_struggle(reading, chance):
    throw = Capture(ball="poke", hp=1, defense=1, rulings=Rulings(capture_fumble=reading))
    assert percent(throw.chance(), 1) == chance


def test_the_readings_with_fewer_dice():
    def chance(reading):
        return Capture(
            ball="great", hp=2, defense=3, rulings=Rulings(capture_dice=reading)
        ).chance()

    ball = die(6)
    assert chance("none") == ball.probability(">", 5)
    caught = icepool.map(lambda a, b: a != FUMBLE and a > b + 2, ball, die(8))
    assert chance("defense") == caught.probability(True)


def test_a_dusk_ball_needs_the_dark():
    def chance(ball, dark):
        return Capture(ball=ball, hp=3, defense=3, dark=dark).chance()

    assert chance("dusk", False) == chance("poke", False) == chance("poke", True)
    assert percent(chance("dusk", True), 1) == "32%"


@pytest.mark.parametrize(
    ("throw", "chance"),
    [
        ({"ball": "ultra", "hp": 7, "defense": 1, "status": "sleep"}, 0),
        ({"ball": "poke", "hp": 7, "defense": 0}, 0),
        ({"ball": "poke", "hp": 0, "defense": 6}, 1),
        ({"ball": "poke", "hp": 6, "defense": 0}, 1),
        ({"ball": "master", "hp": 7, "defense": 6}, 1),
        ({"ball": "master", "hp": 7, "defense": 6, "rulings": Rulings(master_ball="limited")}, 0),
        ({"ball": "master", "hp": 6, "defense": 6, "rulings": Rulings(master_ball="limited")}, 1),
    ],
)
def test_throws_that_need_no_dice(throw, chance):
    assert Capture(**throw).chance() == chance
    assert Capture(**throw).replay().succeeded == bool(chance)


def test_when_both_roll_a_natural_1_the_throw_misses():
    assert Capture(ball="poke", hp=1, defense=1).replay(1, 1, 1).outcome == "escaped"


def test_a_heal_ball_heals_only_its_catch():
    throw = Capture(ball="heal", hp=1, defense=1)
    assert "all of its HP" in str(throw.replay(3, 1, 2))
    assert "all of its HP" not in str(throw.replay(3, 2, 2))


def test_expected_throws():
    giant = {"ball": "poke", "defense": 6, "status": "paralysis"}
    assert Capture(hp=6, **giant).expected_throws() == Fraction(16, 9)
    assert Capture(hp=7, **giant).expected_throws() is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ball": "net"}, "ball must be 'poke', 'heal', 'great', 'ultra', 'dusk' or 'master'"),
        ({"defense": -1}, "defense must be a whole number from 0 to 100, not -1"),
        ({"hp": 1.5}, "hp must be a whole number"),
        ({"status": "frozen"}, "status must be 'paralysis', 'sleep', "),
        ({"dark": "yes"}, "dark must be True or False"),
    ],
)
def test_bad_input(change, message):
    with pytest.raises(RulesError, match=message):
        Capture(**{"ball": "poke", "hp": 1, "defense": 1} | change)

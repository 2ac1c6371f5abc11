from fractions import Fraction

import icepool
import pytest

from rules_lib import RulesError
from rules_lib.core_roll import PokemonRoll, Roll, Rulings, TrainerRoll, impact
from tests.oracles import brute_force, from_icepool


def read(face):
    return "failure" if face <= 3 else "mixed" if face <= 5 else "success"


def judge(*faces):
    return "critical" if faces.count(6) > 1 else read(max(faces))


@pytest.mark.parametrize("pool", range(1, 6))
def test_a_pool_agrees_with_brute_force(pool):
    assert Roll(pool=pool).odds() == brute_force(judge, *[6] * pool)


@pytest.mark.parametrize("pool", [6, 30, 100])
def test_a_large_pool_agrees_with_icepool(pool):
    best_two = icepool.d6.pool(pool).highest(2).expand()
    assert Roll(pool=pool).odds() == from_icepool(best_two.map(lambda two: judge(*two), star=False))


@pytest.mark.parametrize("pool", [0, -1, -100])
def test_zero_dice_keep_the_lower_of_two(pool):
    assert Roll(pool=pool).odds() == brute_force(lambda *faces: read(min(faces)), 6, 6)


def test_two_sixes_on_zero_dice_are_a_critical_only_by_ruling():
    literal = Roll(pool=0, rulings=Rulings(zero_dice_sixes="critical"))
    assert Roll(pool=0).replay(6, 6).outcome == "success"
    assert literal.odds() == {
        "failure": Fraction(3, 4),
        "mixed": Fraction(2, 9),
        "critical": Fraction(1, 36),
    }


@pytest.mark.parametrize(
    ("pool", "faces", "uses"),
    [
        (3, (2, 5, 1), ["dropped", "kept", "dropped"]),
        (3, (6, 2, 6), ["kept", "dropped", "kept"]),
        (2, (4, 4), ["kept", "dropped"]),
        (0, (5, 2), ["dropped", "kept"]),
    ],
)
def test_the_working_shows_which_dice_counted(pool, faces, uses):
    steps = Roll(pool=pool).replay(*faces).steps
    assert [die.use for step in steps for die in step.dice] == uses


@pytest.mark.parametrize(
    ("roll", "pool"),
    [
        pytest.param(TrainerRoll(stat=3), 3, id="the author's three-die Stat"),
        pytest.param(TrainerRoll(stat=0), 0, id="the author's zero-die Stat"),
        (TrainerRoll(stat=4, bonus=2, penalty=1), 5),
        (PokemonRoll(), 0),
        pytest.param(PokemonRoll(type_helps=True), 1, id="an Ice type freezes water"),
        pytest.param(PokemonRoll(move_helps=True), 1, id="Fire Punch lights a campfire"),
        (PokemonRoll(same_type_move=True, type_helps=True, move_helps=True), 2),
        pytest.param(PokemonRoll(helpful_traits=1), 1, id="a Mischievous prank"),
        pytest.param(PokemonRoll(hindering_traits=1), -1, id="Noisy sneaking"),
        pytest.param(PokemonRoll(ability_helps=True, ability_in_use=True), 0, id="Tinted Lens"),
        (PokemonRoll(helpful_traits=3, hindering_traits=2), 0),
        (PokemonRoll(helpful_traits=3, hindering_traits=2, rulings=Rulings(traits="each")), 1),
        (PokemonRoll(helpful_traits=1, ability_helps=True), 2),
        (PokemonRoll(helpful_traits=1, ability_helps=True, rulings=Rulings(ability="trait")), 1),
        (PokemonRoll(ability_helps=True, rulings=Rulings(ability="trait")), 1),
    ],
)
def test_gathering_a_pool(roll, pool):
    assert roll.pool == pool
    assert roll.odds() == Roll(pool=pool).odds()


@pytest.mark.parametrize(
    ("effectiveness", "by_boosts"),
    [
        (0, "none limited standard standard"),
        (0.25, "limited standard great great"),
        (Fraction(1, 2), "limited standard great great"),
        (1, "standard great great great"),
        (4, "great great great great"),
    ],
)
def test_impact(effectiveness, by_boosts):
    assert [impact(effectiveness=effectiveness, boosts=n) for n in range(4)] == by_boosts.split()


def test_the_stakes_change_the_story_and_not_the_odds():
    desperate = Roll(pool=2, position="desperate", impact="great")
    assert desperate.odds() == Roll(pool=2).odds()
    assert "serious trouble" in str(desperate.replay(1, 2))
    assert "more than you hoped" in str(desperate.replay(6, 2))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Roll(pool=1_000_000), "pool must be a whole number from -100 to 100, not 1000000"),
        (lambda: Roll(pool=10**5000), "pool must be .*, not a number that long"),
        (lambda: Roll(pool=2.5), "pool must be a whole number"),
        (lambda: Roll(pool=True), "pool must be a whole number"),
        (lambda: Roll(pool=1, position="safe"), "position must be 'controlled', 'risky' or"),
        (lambda: Roll(pool=1, rulings="each"), r"rulings must be made with core_roll\.Rulings"),
        (lambda: TrainerRoll(stat=5), "stat must be a whole number from 0 to 4"),
        (lambda: PokemonRoll(type_helps="no"), "type_helps must be True or False"),
        (lambda: Rulings(traits="all"), "traits must be 'once' or 'each'"),
        (lambda: impact(effectiveness=float("nan")), "effectiveness must be a number from 0 to 4"),
        (lambda: Roll(pool=1).roll(seed="x"), "seed must be a whole number or None"),
    ],
)
def test_bad_input(make, message):
    with pytest.raises(RulesError, match=message):
        make()

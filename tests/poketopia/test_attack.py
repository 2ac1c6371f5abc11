from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules_lib import RulesError
from rules_lib.poketopia import Attack, Check, Contest, Counter, Initiative, Rulings, Waking
from tests.oracles import every_replay, from_icepool

SIDES = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12, 6: 20}
FUMBLE = -99


def rolled(rank, *, lower_half_fails=False):
    """A die's total, with its natural 1s far below anything else."""
    n = SIDES[rank]
    worst = n // 2 if lower_half_fails else 1
    return icepool.d(n).map(lambda f: FUMBLE if f <= worst else n + icepool.d6 if f == n else f)


def icepool_attack(attack, defense, modifier, actions, ties, spoilt=False, foe_spoilt=False):
    mine = rolled(attack, lower_half_fails=spoilt)
    theirs = rolled(defense, lower_half_fails=foe_spoilt)

    def damage(a, d, on_tie):
        if a == FUMBLE or a < d + modifier:
            return 0
        if a == d + modifier and ties != "attacker":
            return on_tie
        return 2 if a == SIDES[attack] + 6 else 1

    again = icepool.map(lambda a, d: damage(a, d, icepool.Reroll), mine, theirs)
    on_tie = again if ties == "reroll" else 0
    return from_icepool(theirs.map(lambda d: actions @ mine.map(lambda a: damage(a, d, on_tie))))


@pytest.mark.parametrize("ties", ["defender", "attacker", "reroll"])
@pytest.mark.parametrize(
    ("effectiveness", "modifier"), [(4, -4), (2, -2), (1.5, -1), (1, 0), (0.5, 1), (0.25, 2)]
)
def test_attacks_against_icepool(ties, effectiveness, modifier):
    for attack, defense, actions in [(1, 6, 1), (3, 3, 1), (6, 2, 1), (4, 1, 2), (6, 4, 5)]:
        rule = Attack(
            attack=attack,
            defense=defense,
            actions=actions,
            effectiveness=effectiveness,
            rulings=Rulings(ties=ties),
        )
        rank = attack - actions * (actions > 1)
        assert dict(rule.odds()) == icepool_attack(rank, defense, modifier, actions, ties)


@pytest.mark.parametrize(("status", "foe"), [*product([None, "paralysis", "confusion"], repeat=2)])
def test_statuses_against_icepool(status, foe):
    rule = Attack(attack=4, defense=2, actions=2, status=status, foe_status=foe)
    expected = icepool_attack(2, 2, 0, 2, "defender", bool(status), foe == "paralysis")
    assert dict(rule.odds()) == expected
    assert rule.backfire_chance() == (Fraction(3, 4) if status == "confusion" else 0)


@pytest.mark.parametrize(
    "rule",
    [
        Attack(attack=3, defense=1, actions=2, status="confusion"),
        Attack(attack=1, defense=1, undefended=True),
        Counter(attack=Attack(attack=1, defense=2), reply=Attack(attack=2, defense=1)),
        Contest(rank=2, against=1, foe_status="paralysis"),
        Initiative(speed=1, foe_speed=2),
        Waking(turns=3),
    ],
    ids=lambda rule: type(rule).__name__,
)
def test_counting_agrees_with_rolling_every_face(rule):
    assert dict(rule.odds()) == every_replay(rule)


def dice_of(result):
    return [die.sides for step in result.steps for die in step.dice]


def test_the_authors_split_is_three_d6_against_one_defence():
    assert dice_of(Attack(attack=5, defense=3, actions=3).replay(2, 3, 4, 5)) == [6, 6, 6, 8]


@pytest.mark.parametrize(
    ("reading", "counter", "split"),
    [("written", [12, 10, 8, 8], 3), ("dear", [12, 8, 6, 8], 3), ("cheap", [12, 10, 8, 8], 4)],
)
def test_the_authors_counter_and_what_the_switch_does(reading, counter, split):
    rulings = Rulings(split_cost=reading)
    nidoking = Attack(attack=5, defense=5, rulings=rulings)
    nidoqueen = Attack(attack=4, defense=3, rulings=rulings)
    assert dice_of(Counter(attack=nidoking, reply=nidoqueen).replay(2, 3, 3, 2)) == counter
    assert Attack(attack=5, defense=1, actions=2, rulings=rulings).rank == split


def test_the_authors_status_examples():
    paralysed = Attack(attack=2, defense=1, status="paralysis")
    assert [paralysed.replay(face, 1).outcome for face in range(1, 6)] == [0, 0, 0, 1, 1]
    assert [Waking().replay(face).outcome for face in range(1, 9)] == [0] * 4 + [1] * 4
    confused = Attack(attack=1, defense=1, status="confusion")
    assert [confused.replay(f, 2).totals.get("backfires") for f in (1, 2, 3)] == [1, 1, None]
    assert "ends the attacker's confusion" in str(confused.replay(4, 1, 2))


@pytest.mark.parametrize(("rank", "top"), SIDES.items())
def test_a_top_face_and_a_six_do_two_if_they_hit(rank, top):
    attack = Attack(attack=rank, defense=6)
    assert [attack.replay(top, extra, 2).outcome for extra in (5, 6)] == [1, 2]
    assert attack.replay(top, 6, 20, 6).outcome == 0


@pytest.mark.parametrize(("reading", "needed"), [("one", 4), ("two", 5), ("four", 7)])
def test_the_double_resistance_switch(reading, needed):
    attack = Attack(attack=3, defense=3, effectiveness=0.25, rulings=Rulings(quarter=reading))
    assert [attack.replay(face, 2).outcome for face in (needed - 1, needed)] == [0, 1]


@pytest.mark.parametrize(
    ("changes", "ranks"),
    [
        ({"prepped": True}, (4, 3)),
        ({"prepped": True, "total_attack": True, "grip": "holding"}, (6, 3)),
        ({"grip": "held"}, (2, 3)),
        ({"total_defense": True}, (3, 4)),
    ],
)
def test_stances_move_ranks(changes, ranks):
    assert dict(Attack(attack=3, defense=3, **changes).odds()) == icepool_attack(*ranks, 0, 1, "")


def test_rolls_that_are_not_made():
    assert dict(Attack(attack=4, defense=0, actions=2).odds()) == {2: 1}
    assert dict(Attack(attack=0, defense=0).odds()) == {0: 1}
    assert dict(Attack(attack=6, defense=0, effectiveness=0).odds()) == {0: 1}
    assert dict(Attack(attack=6, defense=1, status="sleep").odds()) == {0: 1}
    assert Attack(attack=3, defense=6, foe_status="sleep").chance() == Fraction(7, 8)
    assert Attack(attack=9, defense=3).odds() == Attack(attack=6, defense=3).odds()
    assert Attack(attack=9, defense=3, actions=3).rank == 6


def test_initiative_against_icepool():
    for mine, theirs in product(SIDES, repeat=2):
        a, b = (rolled(rank).clip(min_outcome=1) for rank in (mine, theirs))
        first = (a >= b if mine > theirs else a > b).probability(True)
        expected = Fraction(1, 2) if mine == theirs else first
        assert Initiative(speed=mine, foe_speed=theirs).chance() == expected
    chances = [Initiative(speed=a, foe_speed=b).chance() for a, b in ((0, 0), (0, 1), (1, 0))]
    assert chances == [Fraction(1, 2), 0, 1]


def test_a_small_die_can_beat_a_bigger_one_against_a_number():
    assert [Check(rank=r, target=5).chance() for r in (1, 2)] == [Fraction(5, 24), Fraction(1, 6)]
    assert Check(rank=1, target=0).chance() == Fraction(3, 4)


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"actions": 3}, "actions cannot be 3: .* You cannot split below rank 1"),
        ({"actions": 10**6}, "actions must be a whole number from 1 to 12"),
        ({"attack": -1}, "attack must be a whole number from 0"),
        ({"effectiveness": 3}, "effectiveness must be 0, 1/4"),
        ({"effectiveness": float("nan")}, "effectiveness must be"),
        ({"foe_status": "frozen"}, "foe_status must be 'paralysis'"),
    ],
)
def test_bad_attacks(changes, told):
    with pytest.raises(RulesError, match=told):
        Attack(**{"attack": 3, "defense": 3} | changes)


def test_a_counter_needs_ranks_to_spare():
    with pytest.raises(RulesError, match="defense must be at least 2 to counter"):
        Counter(attack=Attack(attack=3, defense=1), reply=Attack(attack=3, defense=3))

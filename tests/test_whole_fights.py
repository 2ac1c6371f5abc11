"""The solvers, against known answers, plain recursion and the playable fights."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from rules_lib import RulesError, opkrpg, pokaymans, poketopia
from rules_lib import mystery_dungeon as dungeon
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.solvers.duel import Duellists, Swing, _Chain, solve_duel
from rules_lib.mystery_dungeon.solve.duel import _duellists
from tests.fights import keys

TOP = poketopia.Fighter


def monster(dice=1, **figures):
    return dungeon.Fighter(moves=[dungeon.Move(damage_dice=dice)], **figures)


def played(make, runs, prefer=()):
    """Endings of the playable fight. Each takes the first of `prefer` on offer, or the advice."""
    for seed in range(runs):
        fight = make(seed)
        while fight.pending:
            offered = keys(fight)
            fight = fight.choose(next((k for k in prefer if k in offered), fight.pending.advice))
        yield fight


def assert_matches(odds, fights):
    ends = [(f.ending.winner, f.view().round) for f in fights]
    runs, slack = len(ends), 3 * (0.25 / len(ends)) ** 0.5
    assert abs(sum(winner == 0 for winner, _ in ends) / runs - odds.win) < slack
    assert abs(sum(winner is None for winner, _ in ends) / runs - odds.draw) < slack
    lengths = [rounds for _, rounds in ends]
    mean = sum(lengths) / runs
    spread = (sum((each - mean) ** 2 for each in lengths) / runs**2) ** 0.5
    assert abs(mean - odds.rounds) < 3.5 * spread


def test_answers_from_a_separate_enumeration():
    top = poketopia.Duel(
        TOP(hp=1, attack=5, defense=3, speed=1), TOP(hp=6, attack=1, defense=1, speed=1)
    ).solve()
    assert top.win == Fraction(20537870527405566738544108231, 223302200577039825611051541006)
    first = opkrpg.Fighter(combat_score=26, agility=26, reflexes=33, health=22, du=8, level=7)
    second = opkrpg.Fighter(
        combat_score=32, willpower=25, agility=33, reflexes=35, health=27, du=8, level=7
    )
    assert opkrpg.Duel(first, second).solve().win == pytest.approx(0.26824404043482, abs=1e-11)
    hero = monster(hp=32, attack=10, defense=12, initiative=2, strength=5)
    foe = monster(hp=40, attack=8, defense=7, initiative=6, strength=5)
    assert float(dungeon.Duel(hero, foe).solve().win) == pytest.approx(0.62965075323797, abs=1e-11)


def test_a_duel_agrees_with_plain_recursion():
    mine = poketopia.Attack(attack=4, defense=2, actions=3).odds()
    theirs = poketopia.Attack(attack=2, defense=3).odds()

    @cache
    def outlook(a, b):
        """The chance to win and the rounds to go, as a round begins with the first to act."""
        win, rounds = 0, 1
        for dealt, p in mine.items():
            win += p * (dealt >= b)
            for taken, q in theirs.items():
                if dealt < b and taken < a and (dealt or taken):
                    later = outlook(a - taken, b - dealt)
                    win, rounds = win + p * q * later[0], rounds + p * q * later[1]
        return tuple(each / (1 - mine[0] * theirs[0]) for each in (win, rounds))

    duel = poketopia.Duel(
        TOP(hp=3, attack=4, defense=3, speed=1), TOP(hp=8, attack=2, defense=2), splits=True
    )
    win, rounds = outlook(3, 8)
    assert (duel.solve().win, duel.solve().kind) == (win, "exact")
    floats = duel.solve(exact=False)
    assert (floats.win, floats.rounds) == pytest.approx((win, rounds), abs=1e-12)


@pytest.mark.parametrize("seed", range(40))
def test_a_race_of_hits_equals_following_the_damage(seed, monkeypatch):
    pick = Random(seed)
    turns = [
        Odds({Swing(n): pick.randint(n == 3, 4) for n in (0, 1, 3, pick.randint(4, 12))})
        for _ in range(2)
    ]
    speeds = [Odds({pick.randint(0, 3): 2, pick.randint(0, 3): 1}) for _ in range(2)]
    fight = Duellists(pick.choices(range(1, 12), k=2), speeds, lambda n, *_: turns[n])
    assert _Chain(fight).plain_damage()
    raced = solve_duel(fight, True).win
    monkeypatch.setattr(_Chain, "plain_damage", lambda _: None)
    assert raced == solve_duel(fight, True).win


def test_a_poketopia_duel_matches_the_battle():
    sides = [poketopia.Pokemon(species=name) for name in ("Charmander", "Wooper")]
    rulings = poketopia.Rulings(ties="attacker")
    teams = [poketopia.Team(members=[each]) for each in sides]
    fights = played(lambda s: poketopia.Battle(*teams, seed=s, rulings=rulings), 250, ["attack"])
    assert_matches(poketopia.Duel(*sides, rulings=rulings).solve(), fights)


@pytest.mark.parametrize("reading", ["chain", "single", "basic", "costly"])
def test_a_mystery_dungeon_duel_matches_the_encounter(reading):
    # Each hits only on a natural, so fumbles and counterattacks decide a good part of it.
    first = monster(2, hp=7, defense=40, strength=1, initiative=1)
    second = monster(2, hp=12, defense=40, strength=1)
    rulings = dungeon.Rulings(counterattack=reading)
    odds = dungeon.Duel(first, second, rulings=rulings).solve()
    fights = played(lambda s: dungeon.Encounter([first], [second], seed=s, rulings=rulings), 100)
    assert_matches(odds, fights)


@pytest.mark.parametrize("reading", ["chain", "single", "basic", "costly"])
def test_one_turn_of_counterattacks(reading):
    """Against Defense 40, the 400 pairs of faces are 37 hits, 20 fumbles and 18 counters."""
    wall = monster(hp=9, defense=40)
    rulings = dungeon.Rulings(counterattack=reading)
    turn = _duellists([wall, wall], rulings).turn(0, False)
    hit, fumble, counter = (Fraction(n, 400) for n in (37, 20, 18))
    dealt = {
        "single": hit + counter * fumble,
        "costly": hit + counter * fumble + counter**2 * hit,
    }.get(reading, (hit + counter * fumble) / (1 - counter**2))
    assert turn.where(lambda swing: swing.dealt > 0) == dealt
    assert turn.where(lambda swing: swing.foe_spent) == counter * (reading == "costly")


@pytest.mark.parametrize(
    "options",
    [{}, {"wild_die": True, "rulings": opkrpg.Rulings(wild_rolls="all", knockback="hurt")}],
)
def test_an_opkrpg_duel_matches_the_battle(options):
    sides = opkrpg.Fighter(level=12, health=10, willpower=20), opkrpg.Fighter(health=15, du=9)
    fights = played(lambda seed: opkrpg.Battle(*sides, seed=seed, **options), 150, ["normal"])
    assert_matches(opkrpg.Duel(*sides, **options).solve(), fights)


def test_a_po_kay_mans_forecast_matches_the_battle():
    sides = [pokaymans.Team(pokemon=[name]) for name in ("Pikachu", "Poliwag")]
    fights = played(lambda seed: pokaymans.Battle(*sides, seed=seed), 120)
    assert_matches(pokaymans.Battle(*sides).forecast(runs=600), fights)


def test_fights_that_never_end():
    ghost = TOP(hp=2, attack=3, types="ghost", moves=["Tackle"])
    dodger = opkrpg.Fighter(agility=300)
    for fight in (
        poketopia.Duel(ghost, ghost),
        opkrpg.Duel(dodger, dodger),
    ):
        odds = fight.solve()
        assert (odds.win, odds.loss, odds.draw, odds.endless) == (0, 0, 1, 1)
    assert poketopia.Duel(ghost, ghost).solve().rounds is None
    assert poketopia.Duel(TOP(hp=1, attack=1), TOP(hp=9)).solve().win == 1


def test_big_duels_are_solved_and_huge_ones_are_refused():
    big = TOP(hp=100, attack=3, defense=3)
    odds = poketopia.Duel(big, replace(big, speed=1)).solve()
    exactly = poketopia.Duel(big, replace(big, speed=1)).solve(exact=True).win
    assert (odds.kind, odds.win) == ("solved", pytest.approx(exactly, abs=1e-12))
    assert str(exactly)
    with pytest.raises(RulesError, match="digits, and the limit is 4,000"):
        dungeon.Duel(monster(hp=400), monster(hp=400)).solve(exact=True)
    with pytest.raises(RulesError, match="hp must multiply to at most 1,000,000"):
        dungeon.Duel(monster(hp=5000), monster(hp=5000)).solve()


def test_the_quicker_goes_first_and_a_tie_falls_at_random():
    coin, fixed, kills = Odds({0: 1, 2: 1}), Odds({2: 1}), Odds({Swing(1): 1})
    assert solve_duel(Duellists([1, 1], [fixed, coin], lambda *_: kills)).win == Fraction(3, 4)


def test_an_estimate_has_wilson_s_interval():
    """Its ends are the chances from which the result lies 1.96 standard errors away."""
    odds = replace(poketopia.Duel("Eevee", "Eevee").solve(), win=81 / 263, runs=263)
    errors = [(odds.win - p) / (p * (1 - p) / 263) ** 0.5 for p in odds.interval]
    assert errors == pytest.approx([1.96, -1.96])

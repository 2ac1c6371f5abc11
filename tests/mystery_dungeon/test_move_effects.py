"""Costly moves, extra hits, long shots, common status moves, and one try at talking."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from rules_lib import pokedex
from rules_lib.mystery_dungeon import Attack, Duel, Encounter, Explorer, Move
from rules_lib.mystery_dungeon.prep.foes import foe as wild
from rules_lib.mystery_dungeon.rules.effects import effect
from tests.fights import keys, play, seen, told
from tests.mystery_dungeon.test_encounter import HIT, MISS, fight, foe, hero, hp

BONK = "move Bonk"
FAINTING = {"Explosion", "Self-Destruct", "Misty Explosion", "Final Gambit"}
KNOCKOUTS = {"Sheer Cold", "Fissure", "Guillotine", "Horn Drill"}


def trick(effects, **changes):
    return hero(effects, "status", **changes)


def detail(encounter, key=BONK):
    return next(each.detail for each in encounter.pending.options if each.key == key)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Take Down", "Recoil 1/4"),
        ("Double-Edge", "Recoil 1/3"),
        ("Head Smash", "Recoil 1/2"),
        ("Self-Destruct", "User faints"),
        ("Solar Beam", "Charges"),
        ("Hyper Beam", "Recharges"),
        ("Double Kick", "Hits 2 times"),
        ("Population Bomb", "Hits 5 times"),
        ("Fury Attack", "Hits 2 to 5 times"),
        ("Sheer Cold", "Long shot"),
        ("Feint", "Breaks protection"),
    ],
)
def test_an_attack_has_what_the_video_games_give_it(name, written):
    assert effect(written) in Move.converted(name).effects
    assert str(effect(written)) == written


def test_recoil_is_a_part_of_what_the_foe_lost_and_never_knocks_out():
    def left(ours, theirs):
        start = fight(hero("Recoil 1/3", hp=ours), foe(hp=theirs))
        return hp(play(start, BONK, *HIT, 6), "Ash")

    assert (left(30, 30), left(30, 2), left(2, 30)) == (27, 29, 1)
    assert hp(play(fight(hero("Recoil 1/3")), BONK, *MISS), "Ash") == 30
    assert detail(fight(hero("Recoil 1/3"))).endswith("you take 1/3 of that")


@pytest.mark.parametrize("faces", [(*HIT, 6), MISS])
def test_the_user_faints_whether_it_hits_or_not(faces):
    start = fight(hero("User faints"))
    after = play(start, BONK, *faces)
    assert (seen(after, "Ash").out, after.ending.winner) == (True, 1)
    assert detail(start).endswith("then you faint")


def test_a_charge_takes_a_turn_each_time():
    charged = play(fight(hero("Charges")), BONK)
    assert (hp(charged), charged.pending.question) == (30, "What will Bea do?")
    struck = play(charged, "wait", BONK, *HIT, 6, "wait")
    assert hp(struck) == 21
    assert detail(struck).endswith("charge now, strike next turn")
    assert "charge" not in detail(play(charged, "wait"))
    assert "charge" in detail(play(charged, "wait", "wait", "wait"))


def test_a_hit_that_needs_a_recharge_costs_one_turn_and_any_counterattack():
    start = fight(hero("Recharges"))
    after = play(start, BONK, *HIT, 6, "shove", 5, 20)
    assert "Ash must recharge, and loses the action." in told(after)
    assert after.pending.question == "What will Bea do?"
    assert play(after, "wait").pending.question == "What will Ash do?"
    assert play(start, BONK, *MISS, "wait").pending.question == "What will Ash do?"


@pytest.mark.parametrize("cost", ["Recoil 1/4", "User faints", "Charges", "Recharges"])
def test_a_costly_move_is_no_counterattack_and_is_left_out_of_a_duel(cost):
    costly = hero(cost, dice=4)
    assert keys(play(fight(costly), "wait", "shove", 5, 20)) == ["shove", "swing", "pass"]
    assert Duel(costly, foe()).solve().win == Duel(hero(moves=[]), foe()).solve().win


def test_each_extra_hit_adds_two_and_the_odds_count_it():
    assert hp(play(fight(hero("Hits 3 times")), BONK, *HIT, 1)) == 22
    flurry = play(fight(hero("Hits 2 to 5 times")), BONK, *HIT, 5, 1)
    assert (hp(flurry), "Bonk hits 4 times!" in told(flurry)) == (20, True)
    # An attack that only a natural can stop: 37 pairs of faces are critical, and 325 others hit.
    attack = Attack(attack=99, defense=0, damage_dice=1, damage_bonus=0, hits=None)
    sums = [die + 2 * (hits - 1) for die, hits in product(range(1, 7), (2, 2, 3, 3, 4, 5))]
    assert attack.odds().mean() == Fraction(sum(sums), 36) * Fraction(325 + 2 * 37, 400)
    assert Duel(hero("Hits 2 times", strength=9), foe()).solve().win == (
        Duel(hero(strength=11), foe()).solve().win
    )


def test_a_long_shot_needs_a_five_and_a_foe_that_is_no_bigger():
    cold, key = hero(moves=["Sheer Cold"]), "move Sheer Cold"
    assert [hp(play(fight(cold), key, *HIT, face)) for face in (4, 5)] == [30, 0]
    assert detail(fight(cold), key) == "knocks out 17%"
    big = fight(cold, foe(hp=31))
    assert (detail(big, key), hp(play(big, key))) == ("it is too big", 31)


def test_the_computer_weighs_the_costs():
    def advice(cost, dice):
        big = Move(name="Big", damage_dice=dice, effects=cost)
        return fight(
            hero(moves=[big, Move(name="Small", damage_dice=2)]), foe(hp=99)
        ).pending.advice

    for cost in ("Recoil 1/2", "Charges", "Recharges"):
        assert (advice(cost, 3), advice(cost, 12)) == ("move Small", "move Big"), cost
    assert advice("User faints", 12) == "move Small"


def test_the_computer_blows_itself_up_only_when_it_is_nearly_out_and_has_a_friend():
    pineco = hero(moves=["Self-Destruct", "Tackle"])
    start = Encounter([pineco, hero(name="Cy", initiative=0)], [foe()], seed=1).choose("start")
    spent = start.overrule("hurt", "Ash", amount=27)
    assert (start.pending.advice, spent.pending.advice) == ("move Tackle", "move Self-Destruct")


def test_a_newcomer_never_blows_itself_up():
    start = Encounter([hero(moves=["Self-Destruct", "Tackle"])], [foe(hp=99)], seed=1)
    assert "Ash uses Tackle on Bea." in (log := told(start.play_out(skill="newcomer")))
    assert "Self-Destruct" not in str(log)


def test_protect_stops_everything_for_a_round_but_not_twice_running():
    safe = play(fight(trick("Protects")), BONK)
    assert detail(safe) == "it is protected"
    after = play(safe, BONK)
    assert (hp(after, "Ash"), BONK in keys(after)) == (30, False)
    assert BONK in keys(later := play(after, "wait", BONK, *HIT, 1))
    assert hp(later, "Ash") == 26
    broken = play(fight(trick("Protects"), foe("Breaks protection")), BONK, BONK, *HIT, 1)
    assert hp(broken, "Ash") == 26
    assert not seen(
        play(fight(trick("Protects"), foe("Poison", "status")), BONK, BONK), "Ash"
    ).statuses[1:]


def test_leech_seed_moves_hp_across_but_not_from_a_grass_type():
    after = play(fight(trick("Leeches")), BONK, "shove", *HIT, 4)
    assert (hp(after, "Ash"), hp(after)) == (29, 28)
    assert not seen(play(fight(trick("Leeches"), foe(types="grass")), BONK), "Bea").statuses


@pytest.mark.parametrize(("effects", "barred"), [("Taunts", "Growl"), ("Disables", "Slam")])
def test_a_move_is_barred_for_three_turns(effects, barred):
    now = play(fight(trick(effects), foe(moves=["Tackle", "Slam", "Growl"])), BONK)
    for turn in range(4):
        missing = {f"move {name}" for name in ("Tackle", "Slam", "Growl")} - set(keys(now))
        assert missing == ({f"move {barred}"} if turn < 3 else set())
        now = play(now, "wait", "wait")


def test_a_ward_covers_the_team_and_haze_clears_every_stat():
    team = [hero(moves=["Mist"]), hero(name="Cy", initiative=0)]
    start = Encounter(team, [foe("Poison, Zone", "status")], real_dice=True)
    warded = play(start, "start", "move Mist", BONK)
    assert [seen(warded, name).statuses for name in ("Ash", "Cy")] == [("warded",)] * 2
    hazy = fight(hero(moves=["Growl", "Haze"]), foe(moves=["Harden"]))
    assert not seen(play(hazy, "move Growl", "move Harden", "move Haze"), "Bea").statuses


def test_the_commonest_status_moves_do_something():
    learnt = Counter(
        move.name
        for each in pokedex.all_species()
        for level, move in zip(each.move_levels, each.moves, strict=True)
        if level <= 20 and move.category == "status"
    )
    idle = {name: learners for name, learners in learnt.items() if Move(name=name).is_undecided}
    assert {name for name, n in idle.items() if n > 13} == {"Copycat", "Splash", "Baton Pass"}


def test_the_party_has_one_try_at_talking():
    start = Encounter([hero(), hero(name="Cy", initiative=5)], [foe()], real_dice=True)
    asked = play(start, "start", "parley")
    assert asked.pending.advice == "25"
    assert "parley" not in keys(after := play(asked, "25", 2))
    assert after.pending.question == "What will Cy do?"
    assert play(fight().overrule("hurt", "Bea", amount=15), "parley").pending.advice == "20"


@pytest.mark.parametrize(("level", "most_dice"), [(1, 2), (6, 2), (20, 3), (60, 4)])
def test_every_quick_build_and_foe_is_sensible(level, most_dice):
    for species in pokedex.all_species():
        quick = Explorer.quick(species, level=level)
        assert not {move.name for move in quick.moves} & (FAINTING | KNOCKOUTS), species
        assert max(move.damage_dice for move in quick.moves) <= most_dice, species
        assert sum(move.is_costly for move in quick.moves) <= 1, species
        assert any(move.damage_dice and not move.is_costly for move in quick.moves), species
        assert not any("not on its list" in each for each in quick.warnings), species
        for move in wild(species, level=level).moves:
            assert not (move.is_costly or move.name in KNOCKOUTS), species


def test_moves_from_before_evolving_are_lawful():
    def warned(species, move, level):
        sheet = replace(Explorer.quick(species, level=level), moves=[move])
        return any("not on its list" in each for each in sheet.warnings)

    assert not (warned("Metapod", "Tackle", 7) or warned("Butterfree", "Bug Bite", 10))
    assert warned("Metapod", "Bug Bite", 7)
    assert warned("Caterpie", "Harden", 7)

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules_lib.mystery_dungeon import Bag, Encounter, Explorer, Fighter, Move, Rulings
from rules_lib.mystery_dungeon.rules.effects import Keyword
from rules_lib.mystery_dungeon.rules.items import LISTED
from tests.fights import keys, play, random_play, random_rulings, seen, told

HIT, MISS = (15, 5), (5, 15)


def hero(effects="", category="physical", dice=1, **changes):
    move = Move(
        name="Bonk", damage_dice=dice * (category != "status"), category=category, effects=effects
    )
    return Fighter(
        **{"name": "Ash", "hp": 30, "initiative": 9, "strength": 3, "moves": [move]} | changes
    )


def foe(*arguments, **changes):
    return hero(*arguments, **{"name": "Bea", "initiative": 1, "xp": 20} | changes)


def fight(first=None, second=None, *more, **rulings):
    sides = [first or hero()], [second or foe(), *more]
    return Encounter(*sides, real_dice=True, rulings=Rulings(**rulings)).choose("start")


def hp(encounter, name="Bea"):
    return seen(encounter, name).left


def test_initiative_then_dexterity_then_a_die():
    tied = fight(hero(initiative=1), foe(dexterity=2), foe(name="Cy"))
    assert "The order is Bea, Cy and then Ash." in told(play(tied, 4, 11))


def test_the_authors_fumble_needs_no_defence_and_costs_two():
    after = play(fight(), "move Bonk", 1)
    assert (hp(after, "Ash"), after.pending.question) == (28, "What will Bea do?")


def test_attacks_without_a_move_ignore_types():
    start = fight(hero(bag=Bag(hands=["Stick"])), foe(types="ghost"))
    blows = [("shove", *HIT), ("swing", *HIT, 5), ("weapon 0", *HIT, 5)]
    assert [hp(play(start, *answers)) for answers in blows] == [27, 25, 22]


@pytest.mark.parametrize(
    ("reading", "offered", "then"),
    [
        ("chain", "move Bonk", "How will Ash"),
        ("single", "move Bonk", "What will Bea"),
        ("basic", "shove", "How will Ash"),
    ],
)
def test_a_counterattack_and_the_counter_to_it(reading, offered, then):
    countering = play(fight(counterattack=reading), "move Bonk", 10, 20)
    assert keys(countering)[0] == offered
    assert play(countering, offered, 10, 20).pending.question.startswith(then)


def test_a_costly_counterattack_uses_the_next_action():
    after = play(fight(counterattack="costly"), "move Bonk", 10, 20, "shove", *HIT)
    assert (hp(after, "Ash"), after.pending.question) == (27, "What will Ash do?")


def test_a_reroll_comes_after_both_dice_and_never_on_a_one():
    start = fight(hero(story_points=2))
    after = play(start, "move Bonk", *MISS, "reroll", 6, "reroll", 16, 4)
    assert (hp(after), after.party[0].story_points) == (23, 0)
    assert play(start, "move Bonk", *MISS, "reroll", 1).pending.question == "What will Bea do?"
    assert hp(play(start, "wait", "shove", *HIT, "reroll", 18), "Ash") == 30
    assert hp(play(start, "wait", "shove", 15, 1), "Ash") == 24


@pytest.mark.parametrize(
    ("effects", "dice", "notes"),
    [
        ("Poison", (), ("poisoned",)),
        ("Poison 50%", (4,), ("poisoned",)),
        ("Poison 50%", (3,), ()),
        ("Poison, Attack v Save", MISS, ()),
        ("Defense -3", (), ("Defense −3",)),
        ("Special Armour -2, Sleep", (), ("Special Armour −2", "asleep (1 turn)")),
    ],
)
def test_status_moves(effects, dice, notes):
    assert seen(play(fight(hero(effects, "status")), "move Bonk", *dice), "Bea").notes == notes


def test_poison_and_a_heal_ribbon_tick_at_the_end_of_the_bearers_turn():
    start = fight(hero("Poison", "status"), foe(bag=Bag(hands=["Heal Ribbon"])))
    assert hp(play(start, "move Bonk", "wait", 5, 2)) == 28


def test_an_effect_runs_out_when_the_dm_gives_it_a_duration():
    after = play(fight(hero("Armour +2", "status"), effect_turns=2), "move Bonk", "wait", "wait")
    assert seen(after, "Ash").notes == ("Armour +2 (1 turn)",)
    assert seen(play(after, "wait", "wait"), "Ash").notes == ()


def test_armour_and_breaking_it():
    for effects, left in (("", 25), ("Breaks protection", 23)):
        armoured = play(fight(hero(effects), foe("Armour +2", "status")), "wait", "move Bonk")
        assert hp(play(armoured, "move Bonk", *HIT, 4)) == left


def test_lowered_defences_count():
    after = play(fight(hero("Special Armour -2", "special")), "move Bonk", *HIT, 4, "wait")
    assert hp(play(after, "move Bonk", *HIT, 4)) == 20
    after = play(fight(hero("Defense -3")), "move Bonk", *HIT, 1, "wait")
    assert hp(play(after, "shove", 7, 10)) == 23


def test_blunt_costs_a_turn_and_five_on_rolls_until_then():
    start = Encounter([hero("Blunt"), hero(name="Cy", initiative=5)], [foe()], real_dice=True)
    after = play(start, "start", "move Bonk", *HIT, 1, "shove", 5, 10)
    assert (hp(after), after.pending.question, seen(after, "Bea").notes) == (
        23,
        "What will Ash do?",
        (),
    )


def test_drain_zone_and_waking():
    start = play(
        fight(
            hero("Drain, Zone, Heals sleep"), foe("Sleep", "status"), foe(name="Cy", initiative=0)
        ),
        "wait",
        "wait",
        "shove",
        20,
        2,
    )
    after = play(start, "move Bonk", *HIT, 2, *HIT, 1)
    assert [hp(after, name) for name in ("Ash", "Bea", "Cy")] == [29, 25, 26]
    roused = play(
        fight(hero("Sleep", "status"), foe("Heals sleep", "status"), statuses="tags"),
        "move Bonk",
        "move Bonk",
    )
    assert seen(roused, "Bea").notes == ()


def test_contact_momentum_and_hands():
    start = fight(hero("Momentum 2"), foe("Contact"))
    away = play(start, "back")
    assert "move Bonk" not in keys(start) + keys(away)
    assert hp(play(away, "wait", "move Bonk", *HIT, 1)) == 20
    assert "move Bonk" in keys(play(fight(second=foe("Distance")), "back"))
    assert "move Bonk" not in keys(fight(hero("2 hands", bag=Bag(hands=["Stick"]))))


def test_a_resurrect_seed_undoes_a_knockout_but_not_a_death():
    start = play(
        fight(hero("Deadly 50%", dice=0), foe(bag=Bag(items=["Resurrect Seed"]))), "move Bonk", *HIT
    )
    assert (hp(play(start, 3)), seen(play(start, 4), "Bea").notes) == (30, ("dead",))


def test_a_link_uses_every_move_and_a_failed_save_dazes():
    linked = hero(moves=[Move(name="A", damage_dice=1), Move(name="B")], links=["A + B"])
    start = fight(linked)
    assert "move A" not in keys(start)
    after = play(start, "link 0", *HIT, 2, *HIT)
    assert hp(after) == 22
    assert play(after, 15, "wait").pending.question == "What will Ash do?"
    assert play(after, 14, "wait").pending.question == "What will Bea do?"


def test_thrown_items():
    start = fight(
        hero(bag=Bag(items=["Graveler", "Hunger Seed", "Warp Seed"])), foe(bag=Bag(items=["Apple"]))
    )
    assert hp(play(start, "throw 0", *HIT)) == 22
    starving = play(start, "throw 1", *HIT)
    assert play(starving, 14).pending.question == "What will Ash do?"
    assert seen(play(starving, 15, "use 0 Bea"), "Bea").notes == ()
    warped = play(start, "throw 2", *HIT)
    assert (warped.pending.side, "Only the DM can say" in told(warped)) == (None, True)
    assert warped.choose("gone").ending.winner == 0


def test_food_and_held_items():
    bag = Bag(
        items=["Oran Berry", "Cheri Berry", "Heal Seed", "Swimmint Berry", "Shape-shift Orb"],
        hands=["Insomniscope"],
    )
    start = play(
        fight(hero(bag=bag, types="fire"), foe("Paralysis, Sleep, Burn", dice=4)),
        "wait",
        "move Bonk",
        *HIT,
        6,
        6,
        6,
        6,
    )
    assert seen(start, "Ash").notes == ("paralysed", "burned")
    assert hp(play(start, "use 0 Ash"), "Ash") == 23
    assert [seen(play(start, f"use {n} Ash"), "Ash").notes for n in (1, 2)] == [("burned",), ()]
    assert seen(play(start, "use 3 Ash", 2), "Ash").sheet[0] == "Fire/Water"
    assert "For the DM to settle" in told(play(start, "use 4 Ash"))


def test_artefacts_and_their_types():
    bug = hero(types="bug", intelligence=2, bag=Bag(hands=["Sting"]))
    assert hp(play(fight(bug), "weapon 0", *HIT, 1, 1)) == 23
    icy = foe(types="ice", intelligence=2, bag=Bag(hands=["Ice Shield"]))
    fire = Move(name="Bonk", type="fire", damage_dice=1)
    assert [
        hp(play(fight(h, replace(icy, types="normal")), "move Bonk", *HIT, 5))
        for h in (hero(), hero(moves=[fire]))
    ] == [28, 22]
    frozen = play(fight(second=icy, sleep_turns=1), "wait", "weapon 0", *HIT, 1, 4)
    assert (hp(frozen, "Ash"), frozen.pending.question) == (24, "What will Bea do?")


def test_a_parley_and_experience_only_for_those_who_helped():
    assert (
        play(fight(hero(diplomacy=5)), "parley", "25", 20).ending.text == "The fight ends in peace."
    )
    party = [
        replace(Explorer.quick("Treecko"), name=name, totals={"initiative": n})
        for name, n in (("Twig", 9), ("Idle", 0))
    ]
    after = play(Encounter(party, [foe(hp=1)], real_dice=True), "start", "swing", *HIT, 3)
    assert [each.xp for each in after.party] == [20, 0]


def test_a_fight_that_nobody_can_win_ends():
    wall = Fighter(hp=50, bag=Bag(hands=["Heal Ribbon", "Pot Lid (armour 50)"]))
    assert Encounter([wall], [wall], seed=1).play_out().ending.text.startswith("Stalemate")


def random_fighter(chance):
    def move(name):
        effects = [k.replace("X", "2") for k in chance.sample(list(Keyword), 2)]
        return replace(
            hero(effects, chance.choice(["physical", "special", "status"])).moves[0], name=name
        )

    bag = Bag(
        items=chance.choices(LISTED, k=4), hands=chance.choices(LISTED, k=chance.randint(0, 2))
    )
    links = ["A + B"] * chance.randint(0, 1)
    return hero(
        hp=20,
        moves=[*map(move, "ABC")],
        links=links,
        bag=bag,
        story_points=2,
        types=chance.choice(["ice", "bug"]),
    )


@pytest.mark.parametrize("seed", range(50))
def test_random_encounters_stay_legal_and_lose_nothing(seed):
    chance = Random(seed)
    explorer = replace(Explorer.quick(chance.randint(1, 1025)), money=123)
    party, foes = ([random_fighter(chance) for _ in range(chance.randint(1, 2))] for _ in range(2))
    rulings = replace(random_rulings(Rulings, chance), effect_turns=seed % 3, sleep_turns=seed % 2)
    for before, after in random_play(
        Encounter([explorer, *party], foes, seed=seed, rulings=rulings), chance
    ):
        for old, new in zip(before._now.fighters, after._now.fighters, strict=True):
            assert 0 <= new.hp <= new.sheet.hp
            assert 0 <= new.story_points <= old.story_points
            assert Counter(new.bag.everything + new.used) == Counter(new.sheet.bag.everything)
            assert not old.fate or (new.fate, new.hp, new.conditions) == (old.fate, old.hp, ())
            assert len({each.state for each in new.conditions}) == len(new.conditions)
        if after.pending and after.pending.question.startswith("What will"):
            assert after._now.acting.hp and not after._now.acting.fate
    assert after.party[0].money == 123

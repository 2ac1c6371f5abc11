from dataclasses import replace

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.mystery_dungeon import (
    Encounter,
    Explorer,
    Fighter,
    Move,
    Party,
    Rulings,
    item,
    ready_made,
)
from rules_lib.mystery_dungeon.sheets import growth, town

PUDDLE, CINDER, *_ = ready_made.explorers().values()
PEST = Fighter(name="Pest", hp=1, xp=120, initiative=-9)
WALL = Fighter(name="Wall", hp=500, xp=50, initiative=-9)


def pair():
    party = Party([PUDDLE, CINDER])
    return party, *party.names


def chosen(fight, *answers):
    for answer in answers:
        fight = fight.choose(answer)
    return fight


def things(party, who):
    return [each.name for each in party.member(who).sheet.bag.everything]


def test_a_win_carries_back_wounds_berries_story_points_and_xp_once():
    party, puddle, cinder = pair()
    party = party.hurt(puddle, 21)
    fight = party.fight([PEST], who=[puddle], real_dice=True)
    # An Oran Berry heals 20. Then a miss (2 against 19) is rerolled, and hits.
    fight = chosen(fight, "start", "use 0 Puddle", "wait", "move Tackle", 2, 19, "reroll", 19, 3)
    after = party.after(fight)
    sheet = after.member(puddle).sheet
    assert (sheet.xp, sheet.story_points, after.member(puddle).wounds) == (120, 2, 1)
    assert things(after, puddle) == ["Oran Berry", "Graveler"]
    assert after.member(cinder) == party.member(cinder)
    assert "Puddle used up Oran Berry, spent 1 story point and gained 120 XP." in map(
        str, after.journal
    )
    assert after.after(fight) is after
    assert Encounter.resumed(fight.position).party == fight.party == (sheet,)


def test_a_fight_that_the_game_master_ends_keeps_what_was_used_and_gives_nothing():
    party, puddle, _ = pair()
    fight = party.hurt(puddle, 5).fight([WALL, PEST], who=[puddle], seed=1).choose("start")
    fight = fight.choose("use 0 Puddle").overrule("hurt", "Pest", amount=1)
    fight = fight.overrule("hurt", "Puddle", amount=3).overrule("end", side=0)
    member = party.after(fight).member(puddle)
    assert (member.wounds, member.sheet.xp, len(member.sheet.bag.items)) == (3, 0, 2)


def test_what_was_bought_since_the_fight_began_is_not_lost():
    party, puddle, _ = pair()
    fight = chosen(party.hurt(puddle, 5).fight([WALL], who=[puddle]), "start", "use 0 Puddle")
    party = party.did(puddle, lambda each: town.buy(each, "Stick"), "shops")
    assert things(party.after(fight.overrule("end")), puddle) == ["Oran Berry", "Graveler", "Stick"]


def test_a_resumed_fight_with_no_party_still_has_its_side():
    fight = Encounter([PUDDLE], [PEST], seed=1).choose("start")
    assert [each.name for each in Encounter.resumed(fight.position).play_out().party] == ["Puddle"]


def deadly_roll(party, who):
    killer = Fighter(
        name="Rhydon", hp=99, attack=50, initiative=99, moves=[Move.converted("Fissure")]
    )
    fight = party.fight([killer], who=[who], real_dice=True)
    return chosen(fight, "start", "move Fissure", 10, 10, "keep", 6)


def test_death_outlasts_a_rest_until_the_dm_takes_it_back():
    party, puddle, _ = pair()
    party = party.after(deadly_roll(party, puddle).choose(4)).rested().awarded(10)
    assert (party.member(puddle).statuses, party.meter(puddle).left) == (("dead",), 0)
    assert [each.sheet.xp for each in party.members] == [0, 10]
    assert [each.name for each in party.fight([PEST]).board.fighters] == ["Cinder", "Pest"]
    with pytest.raises(RulesError, match="Puddle is dead"):
        party.healed(puddle, 1)
    assert party.left_with(puddle, statuses=[]).healed(puddle, 1).meter(puddle).left == 1


def test_the_hand_can_step_in_while_a_deadly_roll_waits():
    party, puddle, _ = pair()
    fight = deadly_roll(party, puddle)
    assert fight.overrule("heal", "Puddle", amount=2).pending.question == "What will Puddle do?"
    assert fight.overrule("skip").board["Puddle"].fate == "knocked out"


def test_a_skipped_turn_passes_on_and_a_newcomer_acts_last():
    party, puddle, _ = pair()
    fight = party.fight([WALL], who=[puddle]).choose("start")
    fight = fight.overrule("add", "Pest", side=1, newcomer=PEST).overrule("skip")
    assert fight.board.order == ("Puddle", "Wall", "Pest")
    assert fight.pending.question == "What will Wall do?"


def test_only_hunger_and_what_was_brought_in_outlast_a_fight():
    party, puddle, cinder = pair()
    party = party.left_with(puddle, statuses=["poisoned"])
    fight = party.fight([WALL])
    assert fight.view().sides[0].fighters[0].statuses == ("poisoned",)
    for status in ("burned", "starving"):
        fight = fight.overrule("status", "Cinder", what=status)
    party = party.after(fight.overrule("end"))
    assert [each.statuses for each in party.members] == [("poisoned",), ("starving",)]
    party = party.used(cinder, "Heal Seed", on=puddle).used(cinder, "Oran Berry")
    assert ([each.statuses for each in party.members], things(party, cinder)) == ([(), ()], [])


def test_a_berry_is_not_wasted_and_a_gift_moves_once():
    party, puddle, cinder = pair()
    with pytest.raises(RulesError, match="Puddle is not hurt"):
        party.used(puddle, "Oran Berry")
    party = party.given(puddle, cinder, "Graveler", money=200)
    assert [each.sheet.money for each in party.members] == [300, 700]
    assert ("Graveler" in things(party, puddle), "Graveler" in things(party, cinder)) == (
        False,
        True,
    )
    with pytest.raises(RulesError, match="money is too low"):
        party.given(puddle, cinder, money=301)


def test_evolving_heals_and_cures():
    party, _, cinder = pair()
    party = party.hurt(cinder, 4).left_with(cinder, statuses=["poisoned"])
    party = party.awarded(0, money=1500).did(cinder, lambda e: town.buy(e, "Fire Stone"), "shops")
    member = party.did(cinder, lambda e: growth.use(e, "Fire Stone", attribute="will"), "evolves")
    member = member.member(cinder)
    assert (member.sheet.entry.name, member.sheet.money) == ("Ninetales", 0)
    assert (member.wounds, member.statuses) == (0, ())


def test_every_evolution_by_item_can_be_bought():
    ways = [(s, way) for s in pokedex.all_species() for way in s.evolutions if way.item]
    assert len(ways) >= 77
    for species, way in ways:
        explorer = town.buy(replace(Explorer.quick(species), money=2000), way.item)
        assert (
            growth.use(explorer, way.item, attribute="will", into=way.into).entry.name == way.into
        )


def test_each_type_has_a_gummi_and_a_blue_one_is_double_for_water():
    after = growth.use(town.receive(PUDDLE, "blue gummi"), "Blue Gummi", stats=["hp"])
    assert (after.gains["hp"], item("Blue Gummi").price) == (2, 800)


def test_sheets_follow_the_tables_formulas():
    party, puddle, _ = pair()
    assert party.played_with(Rulings(hp_formula="50 + Con")).meter(puddle).full == 60

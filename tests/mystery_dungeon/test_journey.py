"""What the journey adds to the game: sized foes, friends, losses, luck and growing."""

import re
from dataclasses import replace

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.engine.adventures.adventure import Challenge, Loot
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.journeys.stories import CHAPTERS
from rules_lib.engine.parties.teams import with_player
from rules_lib.engine.solvers.work import finish
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Bag, Explorer, Party, Rulings, SkillTest, ready_made
from rules_lib.mystery_dungeon.journey import STORIES
from rules_lib.mystery_dungeon.prep.guide import GUIDE
from rules_lib.mystery_dungeon.rules.effects import Keyword
from rules_lib.play.collection import collection
from rules_lib.play.story_files import story_from
from tests.backstage import campaigns_of
from tests.driver import open_tab, press

GAME, FOES = GAMES["mystery-dungeon"], GUIDE.matchmaker
STARTERS = {each.entry.name: each for each in ready_made.starters()}
TEAMS = list(ready_made.explorers().values())


def party_of(*explorers, **options):
    party = Party(**options)
    for each in explorers:
        party = with_player(party, [each])
    return party


def sheets(party):
    return [each.sheet for each in party.members]


def sized(party, challenge):
    foes = finish(FOES.sizing(party, challenge, Skill.NEWCOMER, 1)).foes
    return FOES.meet(party, challenge, foes, 1)


def no_dice(rule):
    raise AssertionError(f"Nothing should be rolled, but {rule} was.")


def grown(explorer):
    party = party_of(explorer)
    return GUIDE.grown(party, party.members[0], no_dice)


@pytest.mark.parametrize("name", STARTERS)
def test_every_starter_has_a_fair_fight_of_several_rounds(name):
    fight = sized(party_of(STARTERS[name]), Challenge(species=["Rattata"]))
    odds = fight.forecast(runs=200, seed=9, skill="newcomer")
    assert 0.68 <= odds.win <= 0.94
    assert 3 <= odds.rounds <= 6


def test_the_ladder_goes_low_enough_for_an_explorer_who_is_nearly_out():
    party = party_of(STARTERS["Charmander"])
    fight = sized(party.hurt(party.members[0], 13), Challenge(species=["Onix"], hardness="boss"))
    assert fight.forecast(runs=200, seed=9, skill="newcomer").win >= 0.3


@pytest.mark.parametrize(("awards", "total"), [("each", 50), ("split", 300)])
def test_six_explorers_earn_as_much_each_as_one_does(awards, total):
    hard = Challenge(species=["Zubat"], hardness="hard", style="pack")
    for party, wanted in (
        (party_of(TEAMS[0]), 50),
        (party_of(*TEAMS, rulings=Rulings(awards=awards)), total),
    ):
        foes = [FOES.foe(party, hard, "Zubat", 20)] * FOES.number(party, hard)
        assert sum(each.xp for each in FOES.side(party, hard, foes)) == wanted


@pytest.mark.parametrize(
    ("style", "key"),
    [("run-up", "move Take Down"), ("linked", "link 0"), ("clockwork", "move Cog Smasher")],
)
def test_what_a_fight_lends_is_on_offer_and_is_gone_afterwards(style, key):
    party, challenge = party_of(STARTERS["Pikachu"]), Challenge(species=["Klink"], style=style)
    fight = FOES.meet(party, challenge, [FOES.foe(party, challenge, "Klink", 10)], 1)
    assert key in [each.key for each in fight.choose("start").pending.options]
    (before,), (after,) = sheets(party), sheets(party.after(fight.play_out()))
    assert (after.moves, after.links) == (before.moves, ())


def test_no_foe_in_any_story_can_kill_and_each_species_is_spelt_as_the_pokedex_has_it():
    old = party_of(Explorer.quick("Machop", level=60))
    for name in (*CHAPTERS, "run"):
        story = STORIES.chapter(name) if name != "run" else story_from(GAME, STORIES.text(name))
        for friend in STORIES.collectable(story):
            assert pokedex.species(friend).name == friend
        for challenge in filter(None, (scene.challenge for scene in story.scenes)):
            moves = (
                m for each in challenge.species for m in FOES.foe(old, challenge, each, 90).moves
            )
            assert not any(move.amount(Keyword.DEADLY) for move in moves), challenge


@pytest.mark.parametrize(
    ("money", "items", "left"),
    [
        (500, ["Resurrect Seed", "Oran Berry"], (375, ["Resurrect Seed"], 30)),
        (0, ["Heal Seed"], (0, [], 30)),
        (0, ["Fire Stone"], (0, ["Fire Stone"], 10)),
    ],
)
def test_a_loss_costs_money_and_the_cheapest_thing_or_else_experience(money, items, left):
    party = party_of(replace(TEAMS[1], money=money, bag=Bag(items=items), xp=30))
    (after,) = sheets(GUIDE.after_a_loss(party))
    assert (after.money, [each.name for each in after.bag.items], after.xp) == left


@pytest.mark.parametrize(("face", "money"), [(1, 450), (2, 500), (19, 500), (20, 550)])
def test_a_natural_on_a_scenes_test_finds_money_or_drops_it(face, money):
    party, result = party_of(TEAMS[0]), SkillTest(bonus=0, difficulty=15).replay(face)
    assert sheets(GUIDE.charged(party, party.members[0], result))[0].money == money


def test_the_book_spends_every_level_at_once_and_says_so_in_one_line():
    party = grown(replace(TEAMS[0], xp=830))
    (after,), line = sheets(party), party.journal[-1].text
    assert (after.level, after.xp, after.entry.name, after.unspent) == (16, 30, "Marshtomp", [])
    assert line.startswith("Puddle reaches level 16 (+8 HP max, ")
    assert "evolves into Marshtomp" in line
    assert not GUIDE.can_grow(party, party.members[0])


@pytest.mark.parametrize(("xp", "species"), [(700, "Riolu"), (800, "Lucario")])
def test_the_book_judges_that_friendship_is_enough_at_level_sixteen(xp, species):
    assert sheets(grown(replace(TEAMS[4], xp=xp)))[0].entry.name == species


def test_a_wishing_stone_gives_each_its_own_stone_or_a_gummi():
    party = party_of(STARTERS["Pikachu"], TEAMS[1], STARTERS["Squirtle"])
    after = sheets(GUIDE.looted(party, Loot(things=["Wishing Stone"]), no_dice))
    assert [s.bag.items[-1].name for s in after] == ["Thunder Stone", "Fire Stone", "Blue Gummi"]
    assert [sheets(grown(s))[0].entry.name for s in after] == ["Raichu", "Ninetales", "Squirtle"]


def test_a_friend_fills_the_collection_and_gives_a_story_point_once_but_has_no_sheet():
    party = GUIDE.looted(party_of(TEAMS[0]), Loot(joins=["Wooper", "wooper"]), no_dice)
    assert (party.friends, [each.story_points for each in sheets(party)]) == (("Wooper",), [4])
    assert [each.species for each in collection(STORIES, party) if each.has] == ["Wooper"]
    with pytest.raises(RulesError, match="waiting in town"):
        party.invited("Snorlax", party.players[0])


def test_in_town_a_player_can_play_as_a_friend_at_their_own_level():
    panel, party = GAME.panels.TablePanel(), grown(replace(TEAMS[0], xp=400)).befriended("Wooper")
    press(panel, "Quick start")
    campaigns_of(panel).change(lambda now: replace(now, party=party))
    press(panel, re.compile("^Go to town")), open_tab(panel, "Friends"), press(panel, "Wooper")
    (going,) = GAME.panels.TablePanel().party.going()
    assert (going.sheet.entry.name, going.sheet.level) == ("Wooper", 12)
    assert (panel.party.friends, panel.party.friends_at_home) == (("Wooper",), [])

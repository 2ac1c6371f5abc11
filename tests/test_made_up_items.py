"""Made-up items and balls, in each game's rules, and in all that is stored or sent."""

import pickle
from dataclasses import replace

import icepool
import pytest

from rules_lib import RulesError, core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.core_roll.prep.gathering import Gathering
from rules_lib.engine.adventures.adventure import Adventure, Approach, Loot, Scene, Trial
from rules_lib.engine.parties.items import Item
from rules_lib.engine.parties.members import Member
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon import Explorer
from rules_lib.mystery_dungeon.sheets import growth, town
from rules_lib.opkrpg.prep.catching import after_trying, balls_in_bag
from rules_lib.play.campaigns import Campaigns
from rules_lib.play.receiving import Unpacker
from rules_lib.play.scenes import begun
from rules_lib.play.sending import Packer
from rules_lib.store.codes import read_code, write_code
from rules_lib.store.combining import combined
from rules_lib.store.parcels import read_parcel, write_parcel
from rules_lib.store.storage import Storage
from tests.poketopia.test_capture import FUMBLE, die
from tests.poketopia.test_potions import TANK, our_turn

MOON = poketopia.item("Great Ball").changed(name="Moon Ball", die=12, dark_die=20, price=450)
CURE = poketopia.item("Potion").changed(name="Full Restore", heals=4, cures=True)
CLUB = mystery_dungeon.item("Stick").changed(name="Club", weapon=3, price=90, text="Heavy.")
NET = opkrpg.item("Poké Ball").changed(name="Net Ball", bonus=45)
LINE = core_roll.item("Rope").changed(name="Silk line", dice=2)
CHARM = pokaymans.item("Keepsake").changed(name="Lucky charm", price=5)
ONE_EACH = [MOON, CURE, CLUB, NET, LINE, CHARM]


def said(fight):
    return " ".join(f"{e.title} {' '.join(s.text for s in e.steps)}" for e in fight.log)


@pytest.mark.parametrize(
    ("like", "changes", "day", "night"),
    [
        ("Great Ball", {"die": 12, "dark_die": 20}, 12, 20),
        ("Poké Ball", {"die": 8}, 8, 8),
        ("Dusk Ball", {"die": 6}, 6, 10),
        ("Dusk Ball", {"die": 12}, 12, 12),
        ("Ultra Ball", {}, 8, 8),
    ],
)
def test_a_balls_odds_agree_with_icepool(like, changes, day, night):
    ball = poketopia.item(like).changed(name="Mine", **changes)
    for dark, sides in ((False, day), (True, night)):
        caught = icepool.map(lambda a, b: a != FUMBLE and a > b, die(sides), die(8) + die(10))
        throw = poketopia.Capture(ball=ball, hp=3, defense=4, dark=dark)
        assert throw.chance() == caught.probability(True)


def test_one_like_a_master_ball_needs_no_roll_and_is_thrown_last():
    sure = poketopia.item("Master Ball").changed(name="Origin Ball", heals=True)
    party = poketopia.Party([TANK], bag={sure: 1, MOON: 1, "Poké Ball": 1})
    fight = our_turn(party)
    assert list(fight.board.teams[0].balls) == ["poke", "moonball", "originball"]
    assert "Origin Ball" not in party.wares
    fight = (
        fight.overrule("hurt", "Magikarp", amount=1).choose("throw originball Magikarp").play_out()
    )
    assert "throws an Origin Ball at Magikarp" in said(fight)
    after = party.after(fight)
    assert (after.bag, after.members[1].wounds) == ({"Moon Ball": 1, "Poké Ball": 1}, 0)


def test_a_battle_offers_it_with_its_own_die_and_hints_count_it():
    fight = our_turn(poketopia.Party([TANK], bag={MOON: 2}))
    assert (
        fight.played_with(rulings=poketopia.Rulings(), real_dice=True)
        .choose("throw moonball")
        .pending.die
        == 12
    )
    assert "Throw: Moon Ball" in [each.label for each in fight.hint().advice]
    twin = poketopia.item("Poké Ball").changed(name="Twin", die=8)
    plans = (poketopia.BestPlay("Eevee", "Onix", balls={b: 2}) for b in (twin, "ultra"))
    mine, built_in = ([each.chance for each in plan.advise()] for plan in plans)
    assert mine == pytest.approx(built_in)


@pytest.mark.parametrize("skill", ["expert", "newcomer"])
def test_twins_of_the_built_in_items_give_the_same_forecast_of_fights_in_a_row(skill):
    bag = {"Great Ball": 2, "Potion": 2, "Antidote": 1}
    twins = {poketopia.item(name).changed(name=f"My {name}"): n for name, n in bag.items()}
    fights = [["Ekans"], ["Machop"], ["Zubat"]]
    usual, mine, bare = (
        poketopia.Party([TANK], bag=each).forecast(fights, runs=60, skill=skill)
        for each in (bag, twins, {})
    )
    assert (mine.win, mine.lengths) == (usual.win, usual.lengths) != (bare.win, bare.lengths)


def test_a_dose_heals_and_cures_in_a_battle_and_between_them():
    party = poketopia.Party([TANK], bag={CURE: 2})
    with pytest.raises(RulesError, match="does not need a Full Restore"):
        party.given_dose(party.members[0], CURE)
    party = party.left_with(party.members[0], wounds=5, statuses=["poison"])
    (well,) = party.given_dose(party.members[0], "full restores").members
    assert (well.wounds, well.statuses) == (1, ())
    before = our_turn(party.healed(party.members[0], 1))
    after = before.choose("potion-fullrestore Snorlax")
    snorlax = after.board["Snorlax"]
    assert (snorlax.hp - before.board["Snorlax"].hp, snorlax.status) == (4, None)
    assert "uses a Full Restore on Snorlax" in said(after)
    assert party.after(after.overrule("end")).bag == {"Full Restore": 1}


@pytest.mark.parametrize(("face", "joins"), [(6, True), (5, False)])
def test_opkrpg_adds_a_balls_own_bonus(face, joins):
    trainer = opkrpg.Fighter(name="Bo", empathy=34)
    party = opkrpg.Journey(players=1, seed=0).party
    party = party.changed(party.members[0], sheet=trainer).gained(NET).gained("Poké Ball")
    assert balls_in_bag(party) == ["Net Ball", "Poké Ball"]
    wild, size = Member("wild", opkrpg.foe("Zubat")), len(party.members)
    party = after_trying(party, party.players[0], wild, lambda r: r.replay(face), ball="Net Ball")
    assert (len(party.members) - size, "Net Ball" in party.bag) == (joins, False)  # 34 + 45 + 6


def test_opkrpg_heals_by_a_potions_own_number_or_else_the_tables():
    hyper = opkrpg.item("Potion").changed(name="Hyper Potion", heals=55)
    soda = opkrpg.item("Super Potion").changed(name="Soda")
    rulings = opkrpg.Rulings(potion=10)
    party = opkrpg.Party([opkrpg.Fighter(name="Bo")], bag={hyper: 1, soda: 1}, rulings=rulings)
    party = party.hurt(bo := party.members[0], 100)
    assert [party.given_potion(bo, p).member(bo).wounds for p in (hyper, "soda")] == [45, 70]


def test_core_roll_adds_its_dice_wherever_the_original_helps():
    def dice(bag, helps):
        party = core_roll.Party([core_roll.Trainer(name="Mira")], bag=bag)
        gathering = Gathering(party, Trial(skill="Climbing", helps=helps), Approach(label="Up"))
        return next(gathering.pools(party.members[0])).rule.bonus

    assert [dice(bag, ["Rope"]) for bag in ({}, {"Rope": 1}, {"Rope": 1, LINE: 1})] == [0, 1, 2]
    assert (dice({LINE: 1}, ["Lantern"]), dice({LINE: 1}, ["Silk line"])) == (0, 2)


def test_mystery_dungeon_keeps_the_originals_powers():
    sitrus = mystery_dungeon.item("Oran Berry").changed(name="Sitrus Berry", heals=7)
    party = mystery_dungeon.Party([Explorer.quick("Eevee", level=20)]).gained(sitrus)
    party = party.hurt(eevee := party.members[0], 10)
    assert party.used(eevee, "sitrus berry").member(eevee).wounds == 3
    pearl = mystery_dungeon.item("Water Stone").changed(name="Tide Pearl")
    grown = growth.use(town.receive(eevee.sheet, pearl), pearl, attribute="strength")
    assert grown.entry.name == "Vaporeon"
    assert CLUB.text.startswith("A weapon: Strength + 3D6 damage.")


@pytest.mark.parametrize("like", mystery_dungeon.Party.ITEMS.built_in(None))
def test_a_mystery_dungeon_item_comes_through_a_form_and_a_pack_whole(like):
    plain = mystery_dungeon.item(like)
    numbers = mystery_dungeon.Party.ITEMS.numbers(plain.recipe, None)
    for more in ({"sold": False}, {"price": 7}):
        mine = plain.changed(name="Odd thing", **{k: n + 1 for k, n in numbers.items()}, **more)
        assert mystery_dungeon.item(str(mine)) == mystery_dungeon.item(Item.of(mine)) == mine
        assert (mine.power, mine.type, mine.food) == (plain.power, plain.type, plain.food)


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({}, "must be a new one: the game has a Great Ball already"),
        ({"name": "poke balls"}, "the game has a Poké Ball already"),
        ({"name": "Salt, pepper"}, "no commas"),
        ({"name": "???"}, "a letter or digit"),
        ({"name": "X", "die": 7}, "die must be 4, 6, 8, 10, 12 or 20, not 7"),
        ({"name": "X", "heals": 3}, "heals must be True or False"),
        ({"name": "X", "price": -1}, "price must be a whole number from 1"),
        ({"name": "X", "weapon": 1}, "weapon is not a part of a Great Ball. You can change die"),
    ],
)
def test_a_silly_item_gets_a_sentence(changes, sentence):
    with pytest.raises(RulesError, match=sentence):
        poketopia.item("Great Ball").changed(**changes)


def test_a_party_refuses_a_namesake_and_another_games_item_and_offers_a_spelling():
    party = poketopia.Party([TANK]).gained(MOON).gained("moon balls", 2)
    assert party.bag["Moon Ball"] == 3
    with pytest.raises(RulesError, match="name of another made-up item"):
        party.gained(MOON.changed(name="MOON ball", die=4))
    with pytest.raises(RulesError, match="is made for another game"):
        party.gained(NET)
    with pytest.raises(RulesError, match="Did you mean Moon Ball"):
        party.bought("Mon Ball")
    assert pickle.loads(pickle.dumps(party)) == party


def table(game, change=lambda campaign: campaign):
    campaigns = Campaigns(game, Storage())
    campaigns.start("Ours", game.cards.ready_sheets()[:2])
    campaigns.change(change)
    return campaigns


def handed(sender, *what):
    game = sender.game
    packer = Packer(game, sender.current, sender.writer, sender.revision)
    link = write_code(write_parcel(game, packer.parcel(*what, secrets=True)))
    receiver = table(game)
    unpacker = Unpacker(read_parcel(read_code(link)), receiver.writer, receiver.revision)
    return unpacker.if_taken(receiver.current).after


def has(party, name):
    bags = (getattr(each.sheet, "bag", None) for each in party.members)
    return party.bag.get(name, 0) + sum(e.name == name for b in bags if b for e in b.everything)


@pytest.mark.parametrize("mine", ONE_EACH, ids=lambda each: each.name)
def test_an_adventures_link_carries_its_loot_to_a_table_without_it(mine):
    game, loot = GAMES[Item.of(mine).game], Loot(things=[mine.name.lower()])
    cave = Adventure(id="cave", title="Cave", scenes=[Scene(id="a", title="A", loot=loot)])
    sender = table(game, lambda c: replace(c, party=c.party.gained(mine)).keeping(cave))
    party = game.guide.looted(handed(sender, "adventure", "cave").party, loot, None)
    assert (party.made_up, has(party, mine.name)) == ((Item.of(mine),), 1)


def test_a_battles_link_plays_on_at_a_table_without_it():
    def fighting(campaign):
        party = campaign.party.gained(MOON).gained(CURE)
        return begun(replace(campaign, party=party), party.fight(["Onix"], seed=3))

    sender = table(GAMES["poketopia"], fighting)
    here, there = sender.current.fight, handed(sender, "fight").fight
    assert there.board.teams[0].made_up == (MOON, CURE)
    assert said(there.play_out()) == said(here.play_out())


def test_two_copies_that_each_found_one_combine():
    base = table(GAMES["poketopia"]).current
    mine = replace(base, party=base.party.gained(MOON))
    theirs = replace(base, party=base.party.gained(CURE).gained(MOON, 2))
    both, clashes = combined(base, mine, theirs)
    assert (clashes, set(both.party.made_up), both.party.bag["Moon Ball"]) == ((), {MOON, CURE}, 3)

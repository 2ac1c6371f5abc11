from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError, pokedex
from rules_lib.mystery_dungeon import Bag, Explorer, Rulings, item, ready_made
from rules_lib.mystery_dungeon.rules.items import LISTED
from rules_lib.mystery_dungeon.sheets import growth, town

SPREAD = {"str": 1, "con": 4, "int": 5, "cha": 0, "dex": 2, "will": 3}
SANDRA = Explorer(
    species="Squirtle",
    attributes=SPREAD,
    species_bonus={"constitution": 1},
    level=15,
    level_points={"hp": 10},
    moves=["Tackle", "Bubblebeam"],
    skills=["Tracking +2"],
    money=1000,
)


def carrying(*things, who=SANDRA):
    return town.receive(who, *things)


def test_a_sheet_adds_up():
    assert SANDRA.stats == {
        "hp": 24,
        "attack": 3,
        "special_attack": 5,
        "defense": 7,
        "special_defense": 8,
        "save": 8,
        "initiative": 7,
    }
    assert [
        SANDRA.skill_bonus(name) for name in ("tracking", "Diplomacy", "Cooking (Dex + Str)")
    ] == [12, 5, 2]
    assert "Ask your DM about Bubble Beam: not on its list at this level." in SANDRA.warnings


def test_the_tables_own_formula_and_typed_totals():
    own = replace(SANDRA, rulings=Rulings(hp_formula="10 + 3x Con"), totals={"attack": 9})
    assert (own.stats["hp"], own.stats["attack"]) == (35, 9)
    with pytest.raises(RulesError, match=r"save_formula must name Strength, .* not 'Luck'"):
        Rulings(save_formula="Con + Luck")


def test_the_authors_species_points():
    stages = [
        sum(Explorer.quick(s).species_bonus.values()) for s in ("Pikachu", "Graveler", "Alakazam")
    ]
    assert stages == [1, 2, 3]
    rock = replace(SANDRA, species="Graveler", species_bonus={"str": 2, "con": 2, "dex": -2})
    assert rock.scores["dexterity"] == 0


@pytest.mark.parametrize("level", [1, 5, 50])
def test_every_species_yields_a_legal_sheet(level):
    for species in pokedex.all_species():
        explorer = Explorer.quick(species, level=level)
        assert explorer.fighter.hp >= 1
        assert all("no move that does damage" in note for note in explorer.warnings), species


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"attributes": SPREAD | {"cha": 5}}, "must use each of 0 to 5 once. Nothing has 0"),
        ({"species_bonus": {"str": 2}}, "species_bonus is 1 point over"),
        ({"species_bonus": {"str": 5, "dex": -2, "cha": -2}}, "may trade away 3 points, not 4"),
        ({"level_points": {"save": 31}}, "level 15 gives 30: twice your level"),
        ({"moves": ["Tackle", "Bite", "Surf", "Dig", "Ember"]}, "must be four at most"),
        ({"skills": ["Search +11"]}, r"you get Intelligence \+ 5, which is 10"),
        ({"skills": ["Cooking"]}, "or come with two attributes"),
        ({"defects": list("abcd")}, "defects must be 3 at most"),
        ({"links": ["Tackle + Ember"]}, "must be the name of one of its moves"),
    ],
)
def test_a_sheet_that_breaks_a_rule(changes, told):
    with pytest.raises(RulesError, match=told):
        replace(SANDRA, **changes)


def test_the_authors_level_ups():
    grown = growth.level_up(growth.award(replace(SANDRA, xp=95), xp=20), "defense", "hp")
    assert (grown.level, grown.xp, grown.stats["hp"], grown.stats["defense"]) == (16, 15, 25, 8)
    assert growth.level_up(growth.award(grown, xp=90), "save", "hp").xp == 5
    with pytest.raises(RulesError, match="must reach 100 first"):
        growth.level_up(grown, "save", "hp")
    with pytest.raises(RulesError, match="2 different combat stats"):
        growth.level_up(replace(grown, xp=100), "hp", "hp")


def test_evolving_raises_what_its_attribute_makes():
    ready = replace(SANDRA, level=16)
    grown = growth.evolve(ready, "constitution")
    assert (grown.species.name, grown.stats["hp"], grown.skill_bonus("Tracking")) == (
        "Wartortle",
        26,
        13,
    )
    for who, options, told in [
        (SANDRA, {}, "not open to Squirtle at level 15"),
        (growth.refuse_evolution(ready), {}, "that choice is final"),
        (ready, {"needs_light_source": True}, "needs a Light Source"),
    ]:
        with pytest.raises(RulesError, match=told):
            growth.evolve(who, "will", **options)


def test_learning_and_forgetting():
    assert [move.name for move in growth.new_moves(SANDRA)] == ["Water Pulse"]
    linked = town.link(growth.learn(SANDRA, "Bite"), ["tackle", "bite"])
    swapped = growth.learn(linked, "Surf", forget="Bite")
    assert (linked.money, linked.links, swapped.links) == (800, (("Tackle", "Bite"),), ())
    assert town.relearn(SANDRA, "Withdraw").money == 800
    with pytest.raises(RulesError, match="could have learnt by now"):
        town.relearn(SANDRA, "Hydro Pump")


def test_story_points():
    rich = growth.award(SANDRA, story_points=90)
    rich = growth.buy_bonuses(rich, ["Tracking"] * 3)
    rich = growth.buy_attribute(growth.buy_skills(rich, ["Search +2", "Swimming"]), "intelligence")
    assert (rich.story_points, rich.skill_bonus("Tracking"), rich.skill_bonus("Search")) == (
        0,
        16,
        10,
    )
    with pytest.raises(RulesError, match="half of your Intelligence buys 3"):
        growth.buy_skills(replace(SANDRA, story_points=30), ["Search +4"])


def test_a_purchase_that_buys_nothing_warns_first():
    dim = replace(SANDRA, attributes=SPREAD | {"int": 0, "cha": 5}, story_points=10)
    with pytest.raises(RulesError, match="would buy nothing"):
        growth.buy_bonuses(dim, ["Tracking"])
    assert growth.buy_bonuses(dim, ["Tracking"], anyway=True).story_points == 0


def test_items_that_change_the_sheet():
    def used(thing, who=SANDRA, **choices):
        after = growth.use(carrying(thing, who=who), thing, **choices)
        assert after.bag == who.bag
        return after

    assert used("Red Gummi", stats=["save"]).stats["save"] == 9
    assert used("Red Gummi", replace(SANDRA, species="Vulpix"), stats=["save"]).stats["save"] == 10
    joyful = used("Joy Seed", replace(SANDRA, xp=70), stats=["hp", "save"])
    assert (joyful.level, joyful.xp) == (16, 0)
    assert used("Ginseng", move="tackle").moves[0].ginseng
    assert used("TM Surf").moves[-1].name == "Surf"
    assert (
        used("Water Stone", replace(SANDRA, species="Eevee"), attribute="will").species.name
        == "Vaporeon"
    )
    with pytest.raises(RulesError, match="does nothing for Squirtle"):
        used("Water Stone", attribute="will")


def test_the_authors_prices():
    prices = [
        800,
        800,
        200,
        10,
        10,
        3500,
        3000,
        None,
        200,
        100,
        150,
        250,
        500,
        700,
        2000,
        1000,
        None,
        700,
        3500,
    ]
    assert [each.price for each in LISTED] == prices


def test_a_full_bag_spills_into_the_hands_and_then_refuses():
    laden = carrying(*["Stick"] * 16)
    assert (laden.bag.room, len(laden.bag.hands)) == (0, 2)
    with pytest.raises(RulesError, match="bag is full, and so are both hands"):
        town.buy(laden, "Stick")
    with pytest.raises(RulesError, match="money is too low: that costs 3500, and you carry 1000"):
        town.buy(SANDRA, "Heal Ribbon")
    with pytest.raises(RulesError, match="it has 3 slots, and that needs 4"):
        Bag(size=3, items=["Ice Shield (size 4)"])


def test_spindas_cafe():
    juiced = town.drink_juice(carrying("Red Gummi"), face=4, stats=["save", "hp", "attack"])
    assert [name for name, gain in juiced.gains.items() if gain] == ["hp", "save"]
    for things, prize in (
        (["Escape Ball"] * 2, "Resurrect Seed"),
        (["Apple"] * 6, "Silver Ticket"),
    ):
        assert town.exchange(carrying(*things), things).bag.items == (item(prize),)
    assert town.play_lottery(carrying("Silver Ticket"), "TM Dig").bag.items[0].name == "TM Dig"
    with pytest.raises(RulesError, match="any six items, not 1 item"):
        town.exchange(carrying("Apple"), ["Apple"])


@pytest.mark.parametrize(
    "written", ["Wand (weapon 2; price 90)", "Odd Whistle (DM)", "TM Surf (price 5)", "Sting"]
)
def test_an_item_reads_back_from_its_own_writing(written):
    assert str(item(written)) == written


@pytest.mark.parametrize("seed", range(10))
def test_nothing_appears_or_vanishes_in_town(seed):
    def worth(who):
        return (
            who.money + who.banked + sum(each.price for each in (*who.bag.everything, *who.stored))
        )

    chance, start = Random(seed), ready_made.explorers()["Cinder"]
    who = start = replace(start, money=3000, rulings=Rulings(sale_percent=100))
    for _ in range(150):
        thing, amount = chance.choice(["Stick", "Oran Berry", "Joy Seed"]), chance.randint(0, 900)
        deed, given = chance.choice(
            [(d, thing) for d in (town.buy, town.buy, town.sell, town.store, town.fetch)]
            + [(town.deposit, amount), (town.withdraw, amount)]
        )
        with suppress(RulesError):
            who = deed(who, given)
        assert worth(who) == worth(start)
    assert who != start

"""The table opens on something to do: the story, the grass, town and a rest."""

import re
from dataclasses import replace

import pytest

from rules_lib.engine.adventures.adventure import Adventure, Scene
from rules_lib.engine.fights.overruling import Touch
from rules_lib.play.scenes import overruled
from rules_lib.play.walks import set_out
from rules_lib.pokedex.habitats import dweller_names
from rules_lib.widgets import core_roll, mystery_dungeon, opkrpg, pokaymans, poketopia
from tests.backstage import campaigns_of, game_for
from tests.driver import (
    controls,
    fill,
    labels,
    open_tab,
    press,
    press_twice,
    said,
    shows,
    text,
    texts,
    tick,
    within,
)
from tests.prepare.small import small_adventure
from tests.tables import (
    REAL_DICE,
    TABLES,
    WITH_FIGHTS,
    at_home,
    campaign,
    do,
    game_of,
    go_home,
    open_the_tools,
    play_on,
    show,
    start_a_fight,
    type_dice,
    undo,
    wait_for_the_deed,
)

every_table = pytest.mark.parametrize("kind", TABLES, ids=game_of)
GRASS = re.compile("^(Walk into the grass|Explore a dungeon)$")


def scene(panel):
    return within(panel, "Scene")


def last_line(panel):
    return panel.party.journal[-1].text


def walk(panel):
    press(scene(panel), GRASS), wait_for_the_deed(panel)
    return campaign(panel).scene


def foes(panel):
    return campaign(panel).scene.fight.view().sides[1].fighters


def fell(panel, side):
    """The game master knocks a whole side out."""
    for each in campaign(panel).fight.view().sides[side].fighters:
        campaigns_of(panel).change(
            lambda now, id=each.id: overruled(
                now, lambda fight: fight.overrule(Touch.HURT, target=id, amount=900)
            )
        )
    play_on(panel)


def having(panel, **changes):
    campaigns_of(panel).change_party(lambda party: replace(party, **changes))
    return panel


@every_table
def test_it_opens_on_a_few_big_choices_and_no_form(kind):
    panel = at_home(kind)
    assert 4 <= len(texts(panel, ".rules-outing")) <= 5
    assert {each.role for each in controls(scene(panel))} == {"button"}
    assert labels(scene(open_the_tools(panel)), "tab")
    assert texts(go_home(panel), ".rules-outing")


@every_table
def test_the_story_starts_with_one_press(kind):
    press(panel := at_home(kind), "Start the story")
    assert campaign(panel).adventure.title == game_for(kind).stories.chapter(1).title
    assert said(panel, "aloud")
    undo(panel)
    assert shows(panel, "Start the story")


@every_table
def test_an_adventure_with_no_map_waits_while_the_party_rests(kind):
    panel, adventure = at_home(kind), small_adventure(game_for(kind))
    campaigns_of(panel).change(lambda now: set_out(now, adventure))
    heard, at = said(panel, "aloud"), campaign(panel).walk
    press(panel, "Do something else"), press(scene(panel), re.compile("^Rest"))
    assert (last_line(panel), said(panel, "aloud")) == ("The party stops for a rest.", "")
    press(panel, "Go on with the story")
    assert heard
    assert (said(panel, "aloud"), campaign(panel).walk) == (heard, at)
    undo(panel), undo(panel)
    assert shows(panel, "Start the story")


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_one_press_meets_those_who_live_where_the_party_walks(kind):
    panel = at_home(kind)
    press(panel, re.compile("^(A cave|Echo Cave)$"))
    met = walk(panel)
    assert (met.place, met.wild) == ("cave", True)
    assert {each.name.rstrip(" 123456") for each in foes(panel)} <= {*dweller_names(place="cave")}
    assert 0.6 <= met.fight.forecast(skill="newcomer", runs=300).win <= 0.9


def test_walks_differ_and_only_a_win_on_one_pays():
    panel, met = at_home(poketopia.TablePanel), []
    for side, purse in ((1, 200), (0, 200), (1, 400)):
        met.append((walk(panel).place, foes(panel)[0].name))
        fell(panel, side)
        assert panel.party.money == purse
        assert ("finds 200 coins along the way" in said(panel, "summary")) == bool(side)
        press(panel, "Carry on")
        press(panel, "Rest")
    assert [len(set(each)) for each in zip(*met, strict=True)] == [3, 3]
    start_a_fight(panel), fell(panel, 1)
    assert panel.party.money == 400


def test_a_party_that_has_fainted_is_told_to_rest():
    walk(panel := at_home(poketopia.TablePanel)), fell(panel, 0), press(panel, "Carry on")
    assert (walk(panel), "Rest first" in said(panel, "error")) == (None, True)
    press(panel, "Rest")
    assert last_line(panel).endswith("Bram and Growlithe feel as good as new.")
    assert walk(panel)


def test_each_explorer_finds_money_of_their_own_and_town_is_one_press_away():
    walk(panel := at_home(mystery_dungeon.TablePanel)), fell(panel, 1)
    assert panel.party.dungeon == "Clover Maze"
    press(panel, "Carry on"), press(panel, "Go to town")
    press(within(panel, "Whose turn is it?"), "Cinder"), press(scene(panel), "Cheri Berry")
    assert [each.sheet.money for each in panel.party.members] == [600, 400]
    assert last_line(panel) == "Cinder buys a Cheri Berry for 200."
    undo(panel), undo(panel)
    assert not shows(scene(panel), "Cheri Berry")


def test_a_break_in_town_leaves_the_story_where_it_was():
    # On a map, such as the journey's, the party goes to town only where the story lets it.
    panel, scenes = at_home(mystery_dungeon.TablePanel), [Scene(id="hall", title="The Hall")]
    hollow = Adventure(id="hollow", title="Glowcap Hollow", scenes=scenes)
    campaigns_of(panel).change(lambda now: set_out(now, hollow))
    press(go_home(panel), "Go to town")
    assert panel.party.dungeon == ""
    press(go_home(panel), "Go on with the story")
    assert panel.party.dungeon == "Glowcap Hollow"


def test_a_trip_needs_no_form():
    press(panel := at_home(pokaymans.TablePanel), "Go on a trip")
    wild = {each.name for each in campaign(panel).fight.board.wild}
    assert len(wild) > 2
    assert wild <= {*dweller_names(place="meadow")}


@pytest.mark.parametrize(("game", "price"), [(poketopia, 100), (opkrpg, 50)])
def test_a_potion_is_bought_with_one_tap_and_heals(game, price):
    panel = having(at_home(game.TablePanel), money=price + 20)
    player, buyer = list(panel.party.player_names.items())[1]
    press(panel, "Visit town"), press(within(panel, "Whose turn is it?"), buyer)
    press_twice(scene(panel), "Potion")
    assert last_line(panel) == f"{buyer} buys a Potion for {price} coins."
    assert (panel.party.money, panel.party.bag["Potion"]) == (20, 1)
    assert said(panel, "error").startswith(f"You need {price - 20} coins more for a Potion.")
    id = show(panel, buyer)
    do(panel, "sheet", "Items", "Potion")
    assert panel.party.bag["Potion"] == 1, "it is kept, as nobody is hurt"
    campaigns_of(panel).change_party(lambda party: party.hurt(id, 1))
    do(panel, "sheet", "Items", "Potion")
    assert (panel.party.member(id).wounds, "Potion" in panel.party.bag) == (0, False)
    assert panel.party.member(id).player == player


def test_the_shelf_follows_the_table_s_prices():
    press(panel := having(at_home(poketopia.TablePanel), money=100), "Visit town")
    fill(panel, "Price of a Poké Ball", 7), press(scene(panel), "Great Ball")
    assert panel.party.money == 100 - 3 * 7


@pytest.mark.parametrize(("face", "joins"), [(10, False), (90, True)])
def test_each_beaten_opkrpg_pokemon_gives_one_try_at_a_catch(face, joins):
    walk(panel := at_home(opkrpg.TablePanel)), fell(panel, 1)
    before, player = len(panel.party.members), panel.party.players[1]
    assert len(foes(panel)) == 2
    press_twice(panel, "Carry on")
    press(within(panel, "Who tries?"), panel.party.player_names[player.id])
    press(panel, "Throw a Poké Ball")
    assert "no Poké Ball" in said(panel, "error")
    tick(having(panel, bag={"Poké Ball": 2}), REAL_DICE)
    # Bo's Empathy of 28 and the ball's 30 bring a 27 to exactly 85.
    press_twice(panel, "Throw a Poké Ball"), type_dice(panel, 27)
    assert (len(panel.party.members), panel.party.bag) == (before + 1, {"Poké Ball": 1})
    press(panel, "Make friends"), type_dice(panel, face)
    assert ("runs off" in last_line(panel)) != joins
    assert [each.player for each in panel.party.members[before:]] == [player.id] * (1 + joins)
    press(reloaded := opkrpg.TablePanel(), "Carry on")
    assert shows(reloaded, GRASS)


def test_a_lost_opkrpg_fight_gives_no_catch():
    walk(panel := at_home(opkrpg.TablePanel)), fell(panel, 0)
    press(panel, "Carry on")
    assert shows(panel, GRASS)


@pytest.mark.parametrize(
    ("faces", "joins", "conditions"),
    [("1 2 3", False, ()), ("1 2 5", True, ("Tired",)), ("1 2 6", True, ())],
)
def test_a_core_roll_catch_goes_to_whoever_tried(faces, joins, conditions):
    walk(at_home(core_roll.TablePanel))
    tick(panel := core_roll.TablePanel(), REAL_DICE)  # the wild one waits through a reload
    wild, rosa = panel.party.met, panel.party.players[1]
    press(within(panel, "Who tries?"), "Rosa"), press(panel, "Climbing"), type_dice(panel, faces)
    assert [panel.party.name(each) for each in panel.party.team(rosa)[2:]] == [wild] * joins
    assert panel.party.face_of(rosa).statuses == conditions
    assert shows(panel, GRASS)


def give(panel, thing):
    dungeon = game_of(panel) == "mystery-dungeon"
    open_tab(scene(open_the_tools(panel)), "Loot" if dungeon else "Bag")
    fill(scene(panel), re.compile("^Such as|^An item" if dungeon else "^What$"), thing)


@every_table
def test_any_named_thing_goes_in_the_bag_and_shows_there(kind):
    give(panel := at_home(kind), "Rusty key"), press(panel, "Put in the bag")
    assert last_line(panel).startswith("The party finds a Rusty key.")
    assert "Rusty key × 1" in text(within(kind(), "Party"))
    press(within(panel, "Use up"), "Rusty key")
    assert "Rusty key" not in panel.party.bag


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (poketopia, "Lotion", "Potion"),
        (opkrpg, "Lotion", "Potion"),
        (mystery_dungeon, "Orange Berry", "Oran Berry"),
    ],
)
def test_a_near_miss_can_be_given_either_way(game, typed, meant):
    give(panel := at_home(game.TablePanel), typed)
    press(within(panel, "Did you mean this?"), meant)
    assert last_line(panel).endswith(f"{meant}.")
    assert typed not in panel.party.bag
    press(panel, f"No, “{typed}”")
    assert panel.party.bag[typed] == 1
    assert "not the same as" in last_line(panel)


def test_core_roll_s_market_is_free_until_the_gm_sets_a_price():
    press(panel := having(at_home(core_roll.TablePanel), money=30), "Visit town")
    open_tab(scene(panel), "Market"), press(scene(panel), "Rope")
    assert (last_line(panel), panel.party.money) == ("Pip gets a Rope at the market.", 30)
    fill(scene(panel), "Price", 20), press(scene(panel), "Lantern"), press(scene(panel), "Lantern")
    assert (panel.party.bag, panel.party.money) == ({"Rope": 1, "Lantern": 1}, 10)
    assert "too low" in said(panel, "error")


def test_kecleon_says_what_each_thing_does_and_begins_with_the_cheapest():
    press(panel := at_home(mystery_dungeon.TablePanel), "Go to town")
    shelf = text(within(panel, "Buy"))
    assert "Eat it to heal up to 20 HP." in shelf
    assert shelf.index("Stick") < shelf.index("Oran Berry") < shelf.index("Heal Ribbon")


def test_a_level_is_announced_once_for_all_who_have_just_earned_it():
    party = at_home(mystery_dungeon.TablePanel).party
    first, second = party.names.values()
    ready = party.awarded(100)
    assert ready.journal[-1].text == f"{first} and {second} can go up a level."
    assert ready.awarded(5).journal[-1].text == f"5 XP for {first} and {second}."

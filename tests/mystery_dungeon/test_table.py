"""The table and the chapters' panels, on one party."""

from dataclasses import replace

from rules_lib.mystery_dungeon import Explorer, Fighter
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.mystery_dungeon import GrowthPanel, TablePanel, TownPanel
from rules_lib.widgets.saves import export, restore
from tests.backstage import campaigns_of
from tests.driver import choose, fill, labels, open_tab, press, said, shows, tick, within
from tests.tables import do, show, start_a_fight, started

# It learns Leech Seed at level 9, and Razor Leaf at 12.
SPROUT = replace(Explorer.quick("Bulbasaur", level=8), moves=["Tackle"], xp=400, money=500)


def with_member(sheet):
    panel = started(TablePanel)
    campaigns_of(panel).change_party(lambda party: party.joined(sheet))
    return panel


def reloaded(kind, workspace):
    use_workspace(Workspace(Storage(workspace.storage.under(""))))
    return kind()


def offers(panel):
    return labels(within(panel, "Learn"))


def test_several_levels_at_once_offer_the_moves_of_each_after_a_reload(workspace):
    panel = with_member(SPROUT)
    show(panel, "Bulbasaur")
    for _ in range(4):
        do(panel, "sheet", "Level", "Level up")
    show(panel := reloaded(TablePanel, workspace), "Bulbasaur")
    open_tab(panel, "Level")
    assert offers(panel) == ["Leech Seed", "Razor Leaf", "Pass up"]
    do(panel, "sheet", "Level", "Leech Seed")
    assert offers(panel) == ["Razor Leaf"]
    assert str(panel.party.journal[-1]) == "Bulbasaur learns Leech Seed."


def test_the_growth_panel_offers_them_too_until_they_are_passed_up():
    panel = GrowthPanel(explorer=SPROUT)
    for _ in range(4):
        press(panel, "Level up")
    assert offers(panel) == ["Leech Seed", "Razor Leaf", "Pass up"]
    press(panel, "Pass up")
    assert offers(panel) == ["Razor Leaf"]


def test_an_old_town_page_shops_for_the_member_as_it_is_now_and_that_is_kept(workspace):
    panel, shop = with_member(replace(SPROUT, level=15)), TownPanel()
    choose(shop, "From your party", "Bulbasaur")
    id = show(panel, "Bulbasaur")
    do(panel, "sheet", "Level", "Level up")
    do(panel, "sheet", "Level", "Ivysaur")
    press(shop, "Oran Berry")
    assert reloaded(TownPanel, workspace).explorer == (sheet := panel.party.member(id).sheet)
    assert (sheet.entry.name, sheet.level, sheet.money) == ("Ivysaur", 16, 400)
    assert str(panel.party.journal[-1]) == "Ivysaur buys an Oran Berry for 100."


def test_the_towns_own_default_and_a_picked_gummi_are_sold():
    panel = TownPanel(explorer=replace(SPROUT, money=1800), place="finds")
    press(panel, "Buy the item")
    choose(panel, "An item or a prize", "Blue Gummi")
    press(panel, "Buy the item")
    assert [each.name for each in panel.explorer.bag.items] == ["TM Surf", "Blue Gummi"]
    assert (panel.explorer.money, said(panel, "error")) == (0, "")


def test_juice_can_be_rolled_with_a_real_die():
    panel = started(TablePanel)
    open_tab(panel, "Loot")
    choose(panel, "An item", "Blue Gummi")
    do(panel, "scene", "Loot", "Take the item")
    tick(panel, "We roll real dice")
    show(panel, "Puddle")
    do(panel, "sheet", "Spinda", "Blue Gummi")
    fill(panel, "What did you roll?", "3")
    press(panel, "Read my dice")
    assert str(panel.party.journal[-1]).endswith("rolls a 3, and gains HP max +2 and Attack +2.")


def test_the_shops_are_only_in_town():
    panel = started(TablePanel)
    show(panel, "Puddle")
    do(panel, "scene", "Travel", "Set out")
    assert not shows(panel, "Kecleon")
    do(panel, "scene", "Travel", "Go back to town")
    assert shows(panel, "Kecleon")


def test_a_kept_foe_is_offered_for_a_fight():
    panel = with_member(Fighter(name="Bisharp", hp=30, types=["dark"]))
    press(panel, "+ Add a foe")
    choose(panel, "Foe", "Bisharp")
    fill(panel, "How many", 6)
    sides = [[each.name for each in side.fighters] for side in start_a_fight(panel).view().sides]
    assert sides == [["Puddle", "Cinder"], [f"Bisharp {n}" for n in range(1, 7)]]


def test_a_formula_that_is_only_a_number_comes_back_from_a_file():
    fill(started(TablePanel), "HP max", "30")
    file = export()
    use_workspace(Workspace(Storage()))
    restore(file)
    assert TablePanel().party.rulings.hp_formula == "30"

from dataclasses import replace

import pytest

from rules_lib.mystery_dungeon import Explorer, Move, ready_made
from rules_lib.mystery_dungeon.sheets import town
from rules_lib.widgets.mystery_dungeon import (
    BuilderPanel,
    EncounterPanel,
    GrowthPanel,
    ItemsPanel,
    MovePanel,
    RerollPanel,
    TownPanel,
    chapter_tables,
    quick,
)
from tests.driver import fill, press, said, step_to, text, texts, within

PUDDLE = ready_made.explorers()["Puddle"]


def test_a_sheet_passes_through_its_controls_whole():
    odd = Move(
        name="Mud Pie", type="ground", damage_dice=2, effects="Blunt, DM: yuck", ginseng=True
    )
    rich = replace(
        PUDDLE, moves=[*PUDDLE.moves, odd], totals={"save": 0}, gains={"hp": 2}, banked=7
    )
    rich = town.store(
        town.receive(town.link(rich, ["Tackle", "Mud Pie"]), "Wand (weapon 2)"), "Graveler"
    )
    assert BuilderPanel(explorer=rich).explorer == rich


def test_two_attributes_can_be_swapped_through_a_repeated_value():
    panel = BuilderPanel()
    fill(step_to(panel, "Dexterity"), "Dexterity", "5")
    assert said(panel, "error") == "Attributes must use each of 0 to 5 once. Nothing has 0."
    fill(panel, "Strength", "0")
    assert (said(panel, "error"), panel.explorer.attributes["dexterity"]) == ("", 5)


def test_a_fifth_move_names_the_rule_and_stays():
    panel = step_to(BuilderPanel(), "+ Add a move")
    for place, name in ((4, "Dig"), (5, "Surf")):
        press(panel, "+ Add a move")
        fill(within(panel, f"move {place}"), "Move", name)
    assert said(panel, "error") == "Moves must be four at most. To learn a fifth, forget one first."
    press(panel, "Remove move 1")
    assert [move.name for move in panel.explorer.moves][2:] == ["Dig", "Surf"]


def test_a_move_without_a_fixed_power_asks_for_its_dice():
    panel = MovePanel()
    fill(panel, "Move", "Low Kick")
    assert said(panel, "error").startswith("Damage dice must be given")
    fill(panel, "Damage dice", "2")
    assert (
        said(panel, "answer")
        == "Low Kick is a physical Fighting move that does 2D6 + Strength damage."
    )


def test_a_house_formula_reaches_the_builder_and_a_fight_not_yet_begun(workspace):
    builder, encounter = BuilderPanel(), EncounterPanel()
    fill(builder, "HP max", "50 + Con")
    assert builder.explorer.stats["hp"] == encounter.fight.view().sides[0].fighters[0].full == 60
    fill(builder, "HP max", "50 +")
    assert said(builder, "error").startswith("HP max must be a sum such as")
    assert workspace.storage.get("v1/house/mystery-dungeon/hp_formula") == "50 + Con"


def test_rerolling_a_natural_one_names_the_rule():
    panel = RerollPanel()
    press(panel, "Use my dice")
    fill(panel, "What did you roll?", "1 15")
    press(panel, "Read my dice")
    assert "a natural 1 can never be rerolled" in said(panel, "error")


def test_searching_the_items():
    assert said(ItemsPanel(search="THROW"), "answer") == "Your search finds 3 of the 19 items."


def test_shopping_with_too_little_money_and_undo():
    panel = TownPanel()
    press(panel, "Joy Seed")
    press(panel, "Stick")
    assert "money is too low: that costs 10, and you carry 0" in text(panel)
    press(panel, "Undo")
    assert panel.explorer == PUDDLE


def test_a_purchase_that_buys_nothing_waits_for_a_second_press():
    dim = replace(Explorer.quick("Machop"), story_points=10)
    panel = GrowthPanel(
        explorer=replace(dim, species_bonus={"int": -dim.attributes["intelligence"]}, skills=[]),
        place="story",
    )
    press(panel, "Skill bonuses")
    assert ("would buy nothing" in text(panel), panel.explorer.story_points) == (True, 10)
    press(panel, "Do it anyway")
    assert panel.explorer.story_points == 0


@pytest.mark.parametrize(
    ("table", "figures"),
    [
        (chapter_tables.gaps, ["18%", "32%", "52%", "71%", "84%", "91%"]),
        (chapter_tables.rerolls, ["50%", "9", "83%", "2.3"]),
        (chapter_tables.strong_effects, ["52%", "71%", "2", "2.15"]),
        (chapter_tables.links, ["1.18", "2.05"]),
        (chapter_tables.stalling, ["4", "1.08", "0.19", "0"]),
        (chapter_tables.bargains, ["250", "800", "436", "218"]),
    ],
)
def test_the_advice_matches_figures_worked_out_separately(table, figures):
    assert set(figures) <= set(texts(table(), "td"))


def test_the_summary_s_power_bands_put_55_and_95_in_the_band_below():
    block = next(each for each in quick.blocks() if "Power up to" in each)
    assert text(block).endswith("Power up to 59 99 120 More D6s 1 2 3 4")

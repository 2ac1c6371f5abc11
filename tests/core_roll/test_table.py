"""Core Roll's table, and the chapters' panels that change its party."""

from rules_lib.core_roll import Trainer
from rules_lib.widgets.core_roll import PokemonSheetPanel, TablePanel, TrainerSheetPanel
from tests.tables import do, show, started, undo
from tests.widgets.driving import enter, pick, press, said
from tests.widgets.test_monkey import MARKUP


def test_a_pokemon_earns_each_die_as_the_text_says():
    panel = started(TablePanel)
    pick(panel, "scene.roller/who", "Totodile")
    assert "2 dice: failure 25%, mixed 44%, success 28%, critical 3%" in panel._html
    for tick, dice in [
        ("helps/type", 2),  # Water Gun has given the type's die already
        ("helps/trait Fearless", 3),
        ("helps/ability", 4),
        ("hinders/trait Noisy", 3),
    ]:
        enter(panel, f"scene.roller/{tick}", True)
        assert f"{dice} dice: " in panel._html
    pick(panel, "scene.friend", "Pip")
    assert "4 dice: " in panel._html
    pick(panel, "scene.roller/who", "Rosa")
    pick(panel, "scene.roller/using", "Sneaking")
    assert "2 dice: " in panel._html


def test_a_roll_and_its_clock_are_one_change_that_outlasts_a_reload():
    panel = started(TablePanel)
    enter(panel, "scene.roller/using", "Talking")
    press(panel, "scene open Clocks")
    enter(panel, "scene.name", MARKUP)
    do(panel, "scene", "Clocks", "Start the clock")
    press(panel, "scene open Roll")
    enter(panel, "scene.progress", MARKUP)
    enter(panel, "real-dice", True)
    before = panel.party
    do(panel, "scene", "Roll", "Roll the dice")
    enter(panel, "scene-faces", "6 6 1")
    press(panel, "scene read")
    assert panel.party.journal[-2].text == (
        "Pip rolls Talking (Risky, Standard impact): critical success."
    )
    assert (panel._html.count('fill-opacity="0.6"'), MARKUP in panel._html) == (3, False)
    undo(again := TablePanel())
    assert again.party == before


def test_a_condition_costs_a_die_only_while_it_lasts():
    panel = started(TablePanel)
    do(panel, "scene", "Conditions", "Pip")
    press(panel, "scene open Roll")
    enter(panel, "scene.roller/hinders/condition Hurt", True)
    assert "Zero dice: failure 75%" in panel._html
    do(panel, "scene", "Rest", "Rest")
    press(panel, "scene open Roll")
    assert "1 die: failure 50%" in panel._html


def test_with_nobody_to_roll_it_says_so():
    panel = started(TablePanel)
    pick(panel, "scene.roller/who", "Rosa")
    for each in panel.party.members:
        panel._members.campaigns.change_party(lambda party, gone=each: party.without(gone))
        press(panel, "scene open Roll")
    assert "A roll needs someone" in said(panel, "hint")


def test_a_member_is_up_to_date_on_every_page():
    table, chapter = started(TablePanel), PokemonSheetPanel()
    pick(chapter, "saved.", "Bulbasaur")
    id = show(table, "Bulbasaur")
    do(table, "sheet", "Grow", "Ivysaur")
    enter(chapter, "name", "Bud")
    sheet = table.party.member(id).sheet
    assert (sheet.name, sheet.entry.name, sheet.traits) == ("Bud", "Ivysaur", ("Patient", "Slow"))


def test_names_are_only_labels():
    panel = started(TablePanel)
    for _ in range(2):
        do(panel, "scene", "Catch", "It joins")
    first, second = panel.party.members[-2:]
    press(panel, f"member {second.id}")
    do(panel, "sheet", "Grow", "Pidgeotto")
    assert [panel.party.name(each) for each in (first, second)] == ["Pidgey", "Pidgeotto"]


def test_a_second_trainer_starts_clean():
    panel = TrainerSheetPanel()
    enter(panel, "stats/0/name", "Talking")
    assert "“Talking” is there twice" in panel._html
    enter(panel, "stats/0/name", "Daring")
    press(panel, "add-member ")
    press(panel, "new-sheet ")
    assert panel.trainer == Trainer()
    assert "Daring" in TablePanel().party.members[0].sheet.stats


def test_a_new_species_brings_its_own_moves_unless_the_reader_chose_some():
    panel = PokemonSheetPanel()
    enter(panel, "species", "Wooper")
    assert (panel.pokemon.moves, panel.pokemon.ability) == (("Tail Whip", "Water Gun"), "Damp")
    enter(panel, "moves", "Slam")
    enter(panel, "species", "Zorua")
    assert (panel.pokemon.moves, panel.pokemon.ability) == (("Slam",), "Illusion")


def test_one_sheets_bonus_dice_do_not_follow_to_the_next():
    panel = started(TablePanel)
    enter(panel, f"sheet.{show(panel, 'Pip')}-bonus", "2")
    assert "Talking <small>5 dice, 97%" in panel._html
    show(panel, "Rosa")
    assert "Talking <small>2 dice, 75%" in panel._html

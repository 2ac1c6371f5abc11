"""Core Roll's table, and the chapters' panels that change its party."""

import re

from rules_lib.core_roll import Trainer
from rules_lib.widgets.core_roll import PokemonSheetPanel, TablePanel, TrainerSheetPanel
from tests.backstage import campaigns_of
from tests.driver import choose, fill, html, open_tab, press, said, step_to, text, tick, within
from tests.tables import do, rest, show, started, undo
from tests.widgets.test_monkey import MARKUP


def test_a_pokemon_earns_each_die_as_the_text_says():
    panel = started(TablePanel)
    choose(panel, "Who rolls", "Totodile")
    press(panel, "Exact figures")
    assert "2 dice, failure 25%, mixed 44%, success 28%, critical 3%" in text(panel)
    for group, label, dice in [
        ("What helps?", "Its type", 2),  # Water Gun has given the type's die already
        ("What helps?", "Fearless", 3),
        ("What helps?", "Ability: Torrent", 4),
        ("What gets in the way?", "Noisy", 3),
    ]:
        tick(within(panel, group), label)
        assert f"{dice} dice, " in text(panel)
    choose(panel, "A friend helps", "Pip")
    assert "4 dice, " in text(panel)
    choose(panel, "Who rolls", "Rosa")
    choose(panel, "Stat", "Sneaking")
    assert "2 dice, " in text(panel)


def test_a_roll_and_its_clock_are_one_change_that_outlasts_a_reload():
    panel = started(TablePanel)
    choose(panel, "Stat", "Talking")
    open_tab(panel, "Clocks")
    fill(panel, "What happens when it is full?", MARKUP)
    do(panel, "scene", "Clocks", "Start the clock")
    open_tab(panel, "Roll")
    choose(panel, "Clock for the goal", re.compile(MARKUP))
    tick(panel, "We roll real dice")
    before = panel.party
    do(panel, "scene", "Roll", "Roll the dice")
    fill(panel, "What did you roll?", "6 6 1")
    press(panel, "Read my dice")
    assert panel.party.journal[-2].text == (
        "Pip rolls Talking (Risky, Standard impact): critical success."
    )
    assert (html(panel).count('fill-opacity="0.6"'), MARKUP in html(panel)) == (3, False)
    undo(again := TablePanel())
    assert again.party == before


def test_a_condition_costs_a_die_only_while_it_lasts():
    panel = started(TablePanel)
    do(panel, "scene", "Conditions", "Pip")
    open_tab(panel, "Roll")
    tick(panel, "Hurt")
    assert "Zero dice, failure 3 times in 4" in text(panel)
    rest(panel)
    open_tab(panel, "Roll")
    assert "1 die, failure 1 time in 2" in text(panel)


def test_with_nobody_to_roll_it_says_so():
    panel = started(TablePanel)
    choose(panel, "Who rolls", "Rosa")
    for each in panel.party.members:
        campaigns_of(panel).change_party(lambda party, gone=each: party.without(gone))
        if not panel.party.members:
            press(panel, "Go on with no players")
        open_tab(panel, "Roll")
    assert "A roll needs someone" in said(panel, "hint")


def test_a_member_is_up_to_date_on_every_page():
    table, chapter = started(TablePanel), PokemonSheetPanel()
    choose(chapter, "From your party", "Bulbasaur")
    id = show(table, "Bulbasaur")
    do(table, "sheet", "Grow", "Ivysaur")
    fill(step_to(chapter, "Nickname"), "Nickname", "Bud")
    sheet = table.party.member(id).sheet
    assert (sheet.name, sheet.entry.name, sheet.traits) == ("Bud", "Ivysaur", ("Patient", "Slow"))


def test_names_are_only_labels():
    panel = started(TablePanel)
    for _ in range(2):
        do(panel, "scene", "Catch", "It joins")
    first, second = panel.party.members[-2:]
    show(panel, panel.party.name(second))
    do(panel, "sheet", "Grow", "Pidgeotto")
    assert [panel.party.name(each) for each in (first, second)] == ["Pidgey", "Pidgeotto"]


def test_a_second_trainer_starts_clean():
    panel = TrainerSheetPanel()
    fill(within(panel, "Stat 1"), "Stat", "Talking")
    assert "“Talking” is there twice" in text(panel)
    fill(within(panel, "Stat 1"), "Stat", "Daring")
    press(panel, "Add it to my party")
    press(panel, "Start a new one")
    assert panel.trainer == Trainer()
    assert "Daring" in TablePanel().party.members[0].sheet.stats


def test_a_new_species_brings_its_own_moves_unless_the_reader_chose_some():
    panel = PokemonSheetPanel()
    fill(panel, "Species", "Wooper")
    assert (panel.pokemon.moves, panel.pokemon.ability) == (("Tail Whip", "Water Gun"), "Damp")
    fill(step_to(panel, "Moves"), "Moves", "Slam")
    fill(step_to(panel, "Species"), "Species", "Zorua")
    assert (panel.pokemon.moves, panel.pokemon.ability) == (("Slam",), "Illusion")


def test_one_sheets_bonus_dice_do_not_follow_to_the_next():
    panel = started(TablePanel)
    show(panel, "Pip")
    fill(within(panel, "Party"), "Bonus dice", "2")
    assert "Talking 5 dice, works about 29 times in 30" in text(panel)
    show(panel, "Rosa")
    assert "Talking 2 dice, works 3 times in 4" in text(panel)

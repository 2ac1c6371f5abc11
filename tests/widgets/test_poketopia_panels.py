import re

import pytest

from rules_lib.widgets.pokedex import MatchupPanel, SpeciesPanel
from rules_lib.widgets.poketopia import (
    BattlePanel,
    CapturePanel,
    CardPanel,
    ExperiencePanel,
    OptionsPanel,
    SplitPanel,
    TrainerPanel,
    chapter_tables,
    findings,
)
from tests.backstage import social_roll_in
from tests.driver import (
    choose,
    decide,
    fill,
    html,
    labels,
    offered,
    press,
    press_enter,
    said,
    texts,
    value,
    within,
)


def test_half_a_name_gets_offers_and_no_error():
    panel = SpeciesPanel()
    fill(panel, "Pokémon", "nidoran")
    assert [each for each in labels(panel) if each.startswith("Nido")] == ["Nidoran♀", "Nidoran♂"]
    assert (said(panel, "error"), panel.inputs["species"]) == ("", "Pikachu")
    fill(panel, "Pokémon", "Nidoran♀")
    assert said(panel, "answer") == "Nidoran♀ is number 29, a Poison type."
    fill(panel, "Pokémon", "zzzz")
    assert said(panel, "error") == "Pokémon must be the name of a Pokémon, not 'zzzz'."


@pytest.mark.parametrize("typed", ["Mossling", "Pikablue", "char", "nidoran", "chu", "Billy"])
def test_enter_never_takes_a_name_that_is_only_near(typed):
    fill(panel := SpeciesPanel(species="Onix"), "Pokémon", typed)
    press_enter(panel, "Pokémon")
    assert panel.inputs["species"] == "Onix"
    assert value(panel, "Pokémon") == typed and re.search("Pick one:|Did you mean:", html(panel))


@pytest.mark.parametrize(
    ("typed", "name"),
    [("bulb", "Bulbasaur"), ("pika", "Pikachu"), ("mew", "Mew"), ("7", "Squirtle")],
)
def test_enter_finishes_a_name_that_can_end_in_only_one_way(typed, name):
    fill(panel := SpeciesPanel(species="Onix"), "Pokémon", typed)
    press_enter(panel, "Pokémon")
    assert panel.inputs["species"] == name


def test_a_made_up_species_keeps_every_entry_while_one_is_bad():
    panel = CardPanel()
    press(panel, "Make one up")
    fill(panel, "Speed", "0")
    fill(panel, "Name", "<b>Mudkit")
    assert said(panel, "error") == "Speed must be a whole number from 1 to 999, not 0."
    fill(panel, "Speed", "140")
    assert said(panel, "answer") == "<b>Mudkit has 2 HP. Its best die is a d12, for Speed."
    assert "<b>" not in html(panel)
    assert CardPanel(**panel.inputs).pokemon == panel.pokemon


def test_a_matchup():
    assert "four times as hard" in said(MatchupPanel(attack="ice", species="garchomp"), "answer")


def test_a_species_fills_in_the_capture_panel():
    panel = CapturePanel()
    fill(panel, "Wild Pokémon", "shuckle")
    assert (panel.rule.hp, panel.rule.defense) == (1, 6)
    fill(panel, "HP left", "3")
    assert (panel.rule.hp, "this Shuckle" in said(panel, "answer")) == (3, True)
    assert CapturePanel(species="Snorlax", hp=1).rule.hp == 1


def test_an_overspent_trainer_is_mended_from_any_stat():
    panel = TrainerPanel()
    fill(panel, "Attack", "3")
    assert said(panel, "error") == "Stats cost 10 points, and a trainer gets 8. Take 2 off."
    fill(panel, "Speed", "0")
    assert (said(panel, "error"), panel.trainer.attack, panel.trainer.speed) == ("", 3, 0)


def test_rolled_social_stats_may_pass_the_points():
    panel = TrainerPanel()
    fill(panel, "Luck", "6")
    assert "you get 15" in said(panel, "error")
    press(panel, "Roll social stats")
    assert (said(panel, "error"), panel.trainer.social.total) == ("", social_roll_in(panel).outcome)


def test_a_split_below_rank_one_names_the_rule_and_stays():
    panel = SplitPanel()
    fill(panel, "Attacks", "5")
    assert said(panel, "error").endswith("You cannot split below rank 1.")
    fill(panel, "Your Attack rank", "6")
    assert said(panel, "answer").startswith("Your 5d4")


def test_an_attack_that_the_species_lacks_names_the_rule_and_stays():
    panel = OptionsPanel()
    choose(panel, "Attack type", "Grass")
    assert "natural move list: Gyarados learns no Grass attack" in said(panel, "error")
    fill(panel, "Attacker", "Oddish")
    assert (said(panel, "error"), panel.inputs["type"]) == ("", "grass")


def test_spending_experience_and_taking_it_back():
    panel = ExperiencePanel()
    for action in ("Attack 2", "Gyarados", "Attack 6"):
        press(panel, action)
    assert said(panel, "error") == "Experience is too low: Attack rank 6 costs 12, and there is 2."
    press(panel, "Undo")
    assert said(panel, "answer") == "Magikarp has 12 experience to spend."


def test_the_computer_answers_and_undo_goes_back_past_it_without_rerolling():
    panel = BattlePanel(first={"pokemon": [{"species": "Blissey", "bought": {"hp": 30}}]})
    decide(panel, "start")
    before = panel.fight
    decide(panel, "prep" if "prep" in offered(panel) else "defend")
    after = panel.fight.log
    assert panel.fight.pending.side == 0
    press(panel, "Undo")
    assert panel.fight.log == before.log
    decide(panel, "prep" if "prep" in offered(panel) else "defend")
    assert panel.fight.log == after


def test_a_double_click_answers_one_question():
    panel = BattlePanel(real_dice=True)
    decide(panel, "start")
    action = offered(panel)["roll"]
    press(panel, action)
    once = panel.fight.log
    press(panel, action)
    assert panel.fight.log == once


def test_two_computers_can_be_watched_to_the_end():
    panel = BattlePanel(first_player="computer")
    while panel.fight.pending:
        (key,) = offered(panel)
        decide(panel, key)
    assert said(panel, "answer") == panel.fight.ending.text


def test_starting_again_with_other_teams_can_be_undone():
    panel = BattlePanel()
    decide(panel, "start")
    log, teams = panel.fight.log, panel.inputs
    press(panel, "Start again")
    press(within(panel, "The second side"), "Remove Pokémon 1")
    fill(within(panel, "The second side"), "Species", "Mew")
    assert said(panel, "answer") == "Clefairy and Pikachu against Mew."
    press(panel, "Undo")
    assert (panel.fight.log, panel.inputs) == (log, teams)


def test_adding_a_pokemon_and_a_trainer():
    panel = BattlePanel()
    press(within(panel, "The first side"), "+ Add a Pokémon")
    press(within(panel, "The first side"), "+ Add a trainer")
    fill(within(panel, "trainer 1", "Ranks bought with experience"), "HP", "2")
    assert said(panel, "answer").startswith("Nia, Clefairy, Pikachu and Eevee against")
    assert panel.fight.view().sides[0].fighters[0].full == 4


def test_a_battle_does_not_start_on_a_half_made_team():
    panel = BattlePanel()
    fill(within(panel, "The first side", "Pokémon 1"), "Species", "char")
    decide(panel, "start")
    assert (panel.fight.log, "needs mending" in said(panel, "error")) == ((), True)


@pytest.mark.parametrize(
    ("table", "figures"),
    [
        (findings.splitting, ["0.61", "1.14", "1.28"]),
        (findings.habits, ["24 of 24", "23 of 24", "30 of 30"]),
        (findings.poison, ["0.84 HP", "931 of 1025"]),
        (findings.small_dice, ["1 in 24", "1 in 120"]),
        (findings.social, ["19.5", "91%", "5%"]),
        (findings.weak_spots, ["199 of 1025"]),
        (findings.evolutions, ["32 XP", "8 XP", "0 XP"]),
        (findings.lucky_catches, ["21.2%", "1.6%", "7.9%"]),
        (chapter_tables.matchups, ["74%", "62%", "44%", "36%", "30%"]),
    ],
)
def test_the_advice_matches_figures_worked_out_separately(table, figures):
    cells = texts(table(), "td")
    assert [cell for cell in cells if cell in figures] == figures

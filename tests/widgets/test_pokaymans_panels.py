import re

from rules_lib.widgets.pokaymans import (
    BattlePanel,
    CheckPanel,
    GrowthPanel,
    PokemonPanel,
    TrainerPanel,
)
from tests.driver import choose, decide, fill, offered, press, said, select, text

CARD = re.compile(r"\w+ of (clubs|hearts|diamonds|spades)")


def face_up(panel):
    named = (each["aria-label"] for each in select(panel, "[aria-label]"))
    return {found[0] for each in named if (found := CARD.match(each))}


def deal(panel, *hands):
    for cards in hands:
        fill(panel, "Which card is it?", cards)
        press(panel, "Use this card")


def at_a_real_table(**inputs):
    decide(panel := BattlePanel(real_cards=True, **inputs), "start")
    return panel


def test_the_check_panel_weighs_each_card():
    panel = CheckPanel(hand="2c, nine of hearts, Ks joker", skill=1, difficulty=1)
    assert said(panel, "answer") == "Your K♠ wins 92% of the time."
    assert said(panel, "detail").endswith("play the 9♥, which wins 62%.")
    fill(panel, "Your hand", "2c 2c")
    assert said(panel, "error") == "Your hand must come from one deck, which has only one 2♣."
    assert said(panel, "answer") == "Your K♠ wins 92% of the time."


def test_an_overspent_trainer_keeps_the_last_good_sheet():
    panel = TrainerPanel(track=3)
    fill(panel, "Care", "3")
    assert said(panel, "error").startswith("Travel skills cost 6 points, and this class has 5")
    assert panel.trainer.care == 1


def test_a_house_value_that_breaks_a_trainer_says_so():
    panel = TrainerPanel(track=3, care=3, badges=2)
    fill(panel, "A trainer's points for two badges", "0")
    assert said(panel, "error").startswith("With the new ruling: Travel skills cost 6 points")
    fill(panel, "Care", "2")
    assert said(panel, "error") == ""


def test_a_nature_is_drawn_and_the_hp_formula_is_switched():
    panel = PokemonPanel()
    fill(panel, "What did you draw?", "king of hearts, 2s")
    press(panel, "Read my cards")
    choose(panel, "How much HP does a Pokémon have?", "10 × Health")
    assert said(panel, "answer") == "This Jolly Pikachu has 90 HP and Speed 5."


def test_growing_up():
    panel = GrowthPanel()
    press(panel, "Evolve: Metapod")
    assert "is not ready to evolve until 1 badge" in said(panel, "error")
    press(panel, "Win a badge")
    press(panel, "Evolve: Metapod")
    assert (panel.inputs["species"], sum(panel.inputs["boosts"].values())) == ("Metapod", 3)


def test_a_ruling_reaches_a_battle_that_has_not_begun():
    panel = BattlePanel()
    choose(panel, "How much HP does a Pokémon have?", "10 × Health")
    assert panel.fight.view().sides[0].fighters[0].full == 90


def test_a_typed_hand_is_taken_whole_or_not_at_all():
    panel = at_a_real_table()
    for typed, trouble in {
        "2c 3c 2c": "the 2♣ has already left it",
        "2c 3x": "not '3x'",
        "": "must be a card's name",
        "2c 3c 4c 5c 6c 2h 3h 4h 5h 6h": "has room for only 5",
    }.items():
        deal(panel, typed)
        assert trouble in said(panel, "error")
        assert len(panel.fight.pending.among) == 54


def test_a_card_with_several_uses_opens_to_show_them():
    deal(panel := at_a_real_table(), "2c 3c 4c 5c As", "2h 3h 4h 5h")
    assert "dodge A♠" not in offered(panel)
    press(panel, re.compile("^ace of spades"))
    assert {"dodge A♠", "tag A♠ Squirtle", "play 2♣"} <= offered(panel).keys()


def test_two_people_never_see_each_others_cards():
    deal(panel := at_a_real_table(second_player="person"), "2c 3c 4c 5c 6c", "7h 8h 9h 10h")
    assert (said(panel, "answer"), face_up(panel)) == ("Round 1. Pass the screen to Kit.", set())
    press(panel, "Show my cards")
    assert {card.split()[-1] for card in face_up(panel)} == {"clubs"}
    decide(panel, "play 6♣")
    assert (face_up(panel), "♣" in text(panel)) == (set(), False)
    press(panel, "Show my cards")
    assert {card.split()[-1] for card in face_up(panel)} == {"hearts"}

"""Typing in real cards, and the computer's face-down ones."""

from collections import Counter
from dataclasses import replace

from rules_lib.play.deals import take_back_keys
from rules_lib.play.fight import after_answers
from rules_lib.play.workspace import Workspace, current_workspace, use_workspace
from rules_lib.pokaymans import Battle, Exploration, Team, Trainer
from rules_lib.store.campaign import FightScene
from rules_lib.store.storage import Storage
from rules_lib.widgets.pokaymans import BattlePanel, ExplorationPanel, TablePanel
from tests.backstage import campaigns_of
from tests.driver import decide, find, labels, offered, press, said, text, value, within
from tests.tables import campaign, do, started
from tests.widgets.test_pokaymans_panels import at_a_real_table, deal, face_up


def so_far(panel):
    return within(panel, "Cards so far")


def test_it_shows_how_many_cards_are_wanted_and_which_are_in():
    panel = at_a_real_table(id="kept")
    assert text(so_far(panel)) == "5 cards to draw."
    deal(panel, "2c", "Kh")
    assert "2 of 5 cards are in." in text(so_far(panel))
    assert face_up(panel) == {"two of clubs", "king of hearts"}
    use_workspace(Workspace(Storage(current_workspace().storage.under("")), waits=False))
    assert face_up(BattlePanel(id="kept")) == {"two of clubs", "king of hearts"}


def test_any_card_can_be_taken_back_and_a_second_tap_takes_no_other():
    deal(panel := at_a_real_table(), "2c 3c 4c")
    press(panel, stale := find(panel, "button", "Take back the three of clubs"))
    press(panel, stale)
    assert panel.fight.pending.deal.cards == ("2♣", "4♣")
    deal(panel, "5c 6c 3c", "2h 3h 4h 5h")
    assert panel.fight.pending.hand == ("2♣", "4♣", "5♣", "6♣", "3♣")


def test_one_card_too_many_is_refused_and_what_was_typed_stays():
    deal(panel := at_a_real_table(), "2c", "3c 4c 5c 6c 7c")
    assert said(panel, "error") == (
        "That entry has 5 cards, and Kit's hand has room for only 4. Take 1 out, and try again."
    )
    assert value(panel, "Which card is it?") == "3c 4c 5c 6c 7c"
    assert panel.fight.pending.deal.cards == ("2♣",)


def test_a_card_with_no_value_leaves_room_for_another():
    decide(panel := ExplorationPanel(real_cards=True), "start")
    deal(panel, "2c joker 3c 4c 5c 6c")
    assert (said(panel, "error"), panel.fight.pending.deal.whose) == ("", "the GM")


def test_a_card_that_the_book_draws_for_the_computer_stays_face_down():
    deal(panel := at_a_real_table(), "2c 3c 4c 5c 6c", "9h")
    press(panel, "Draw it for me")
    assert labels(so_far(panel)) == ["Take back the nine of hearts", "Take back card 2"]
    assert face_up(so_far(panel)) == {"nine of hearts"}


def about_to_check(seed):
    nia = Team(trainer=Trainer(trainer_class="sporting", name="Nia"), pokemon=["Eevee"])
    trip = Exploration(nia, wild=["Zubat"], seed=seed, real_cards=True)
    for answer in ("start", "Kc", "2c", "3c", "4c", "5c", "2h", "3h", "care Eevee"):
        trip = trip.choose(answer)
    return trip


def test_alone_the_book_picks_a_face_down_card_at_random():
    def left(seed):
        after = after_answers(FightScene(about_to_check(seed)), ["play K♣"]).fight
        assert after.pending.question == "What will Nia do?"
        return after.board.gm_hand[0]

    picks = [left(seed) for seed in range(60)]
    assert min(Counter(picks)[card] for card in ("2♥", "3♥")) > 18
    assert picks[:10] == [left(seed) for seed in range(10)]  # so undo gives no second try


def test_a_fight_that_was_saved_at_the_pick_opens_there():
    do(panel := started(TablePanel), "scene", "Explore", "Begin the trip")
    trip = campaign(panel).fight
    while not trip.pending.blind:
        trip = trip.choose(trip.pending.advice)
    campaigns_of(panel).change(lambda now: replace(now, scene=FightScene(trip)), "As it used to be")
    use_workspace(Workspace(Storage(current_workspace().storage.under(""))))
    panel = TablePanel()
    assert campaign(panel).fight.pending == trip.pending
    decide(panel, "pick 2")
    assert "pick 2" not in offered(panel)


def test_a_card_is_taken_back_from_before_the_game_masters_change():
    fight = Battle(Team(pokemon=["Eevee"]), Team(pokemon=["Zubat"]), real_cards=True)
    fight = fight.choose("start").choose("2c").overrule("hurt", "Zubat", amount=5).choose("3c")
    after = after_answers(FightScene(fight), [take_back_keys(fight)["2♣"]]).fight
    (zubat,) = after.view().sides[1].fighters
    assert (after.pending.deal.cards, zubat.full - zubat.left) == (("3♣",), 5)


def test_a_person_who_holds_the_cards_still_has_one_picked():
    after = after_answers(FightScene(about_to_check(1), computer=()), ["play K♣"]).fight
    assert [each.key for each in after.pending.options] == ["pick 1", "pick 2"]

"""What the stage shows, offers and keeps covered."""

import re
from dataclasses import replace

import pytest

from rules_lib.play.chances import RUNS
from rules_lib.widgets import mystery_dungeon, pokaymans, poketopia
from rules_lib.widgets.kit.tokens import look_of
from tests.backstage import job_of, moment_in, put_in_play
from tests.driver import (
    choose,
    decide,
    fill,
    find,
    finished,
    html,
    offered,
    open_tab,
    press,
    reach_for,
    said,
    select,
    text,
)
from tests.tables import do, show, start_a_fight, started


def seeded(panel, seed):
    fight = panel.fight
    return put_in_play(panel, fight.at(replace(fight.position, seed=seed)))


def pictures(panel):
    return [each["data-picture"] for each in select(panel, ".rules-figure > [data-picture]")]


def test_a_nickname_keeps_its_species_token():
    side = {"pokemon": [{"species": "Zubat", "name": "Squirtle"}] * 2}
    assert pictures(poketopia.BattlePanel(first=side))[-2:] == [look_of("Zubat").icon] * 2


def test_a_chosen_token_is_kept_and_comes_on_stage():
    show(panel := started(poketopia.TablePanel), "Budew")
    open_tab(panel, "Token")
    fill(panel, "Search the pictures", "bat")
    choose(panel, "Picture", "Bat")
    do(panel, "sheet", "Token", "Use this token")
    start_a_fight(panel := poketopia.TablePanel())
    assert pictures(panel).count("bat") == 1


def test_the_chance_to_win_is_the_fight_s_own_and_a_press_does_not_wait_for_it():
    decide(panel := seeded(poketopia.BattlePanel(), 1), "start")
    assert job_of(panel).progress == 0
    win = panel.fight.forecast(runs=RUNS, skill="newcomer").win
    shown = int(re.search(r"Newcomers win about (\d+)%", text(finished(panel)))[1])
    assert abs(shown - 100 * win) <= 2.5
    press(panel, "Hide")
    assert "Newcomers win" not in html(finished(poketopia.BattlePanel()))


def test_a_reroll_is_offered_beside_the_result_and_is_the_one_that_was_on_offer():
    for seed in range(20):
        panel = seeded(mystery_dungeon.EncounterPanel(id=f"seed{seed}"), seed)
        while panel.fight.pending and not moment_in(panel).offers:
            decide(panel, panel.fight.pending.advice)
        if moment_in(panel).offers and not panel.fight.pending.declining:
            break
    assert "keep" not in offered(panel)
    assert f"Reroll: {moment_in(panel).offers[0].fight.log[-1].title}" in text(panel)
    expected = moment_in(panel).offers[0].fight.choose("reroll").position.log
    decide(panel, "take-offer 0")
    assert panel.fight.log[: len(expected)] == expected
    assert any(event.how == "reroll" for entry in panel.fight.log for event in entry.events)


@pytest.mark.parametrize("slip", ["Undo", "Start again"])
def test_a_hand_shows_only_after_its_owner_asks(slip):
    decide(panel := seeded(pokaymans.BattlePanel(second_player="person"), 1), "start")
    side = panel.fight.pending.side
    press(panel, "Show my cards")
    assert "rules-held" in html(panel)
    while panel.fight.pending.side == side:
        reach_for(panel, panel.fight.pending)
    press(panel, slip)
    if slip == "Start again":
        decide(panel, "start")
    assert "rules-held" not in html(panel)
    assert said(panel, "question").startswith("Pass the screen")


def twins_dealt(**inputs):
    decide(panel := seeded(pokaymans.TwinsPanel(**inputs), 1), "start")
    while not panel.fight.pending.hand:
        reach_for(panel, panel.fight.pending)
    return panel


def test_a_tap_aims_the_cards_in_hand():
    panel = twins_dealt()
    for foe, other in (("Minun", "Plusle"), ("Plusle", "Minun")):
        press(panel, foe)
        assert find(panel, "button", foe).value
        assert not any(other in key for key in offered(panel))
    decide(panel, next(key for key in offered(panel) if key.endswith("Plusle")))
    while panel.fight.board.round == 1:
        reach_for(panel, panel.fight.pending)
    events = [event for entry in panel.fight.log for event in entry.events]
    assert [e.target for e in events if (e.kind, e.actor) == ("attack", "Ninetales")] == ["Plusle"]


def test_a_covered_hand_does_not_say_whether_it_can_attack():
    panel = twins_dealt(second_player="person")
    press(panel, "Undo"), put_in_play(panel, panel.fight.choose(panel.fight.pending.advice))
    assert panel.fight.pending.hand
    assert "rules-aim" not in html(panel)
    press(panel, "Show my cards")
    assert "rules-aim" in html(panel)


def test_a_card_with_two_uses_still_shows_its_chance_and_damage():
    wild = {"wild": True, "pokemon": [{"species": "Pidgey"}]}
    decide(panel := seeded(pokaymans.BattlePanel(second=[wild]), 1), "start")
    attacks = [
        o for o in panel.fight.pending.options if o.key.startswith("play") and o.cards[0].suit
    ]
    assert any("HP" in each.detail for each in attacks)
    press(panel, "Exact figures")
    for each in attacks:
        assert f"{each.detail} or 1 more…".lower() in text(panel).lower()

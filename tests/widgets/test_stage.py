"""What the stage shows, offers and keeps covered."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from rules_lib.play.chances import RUNS
from rules_lib.widgets import mystery_dungeon, pokaymans, poketopia
from rules_lib.widgets.kit.tokens import look_of
from tests.tables import do, presses, show, start_a_fight, started
from tests.widgets.driving import choose, enter, finished, offered, press, said


def seeded(panel, seed):
    fight = panel.fight
    panel._now = replace(panel._now, fight=fight.at(replace(fight.position, seed=seed)))
    return panel


def pictures(panel):
    return re.findall(r'class="rules-figure"><span [^>]*data-picture="(.*?)"', panel._html)


def test_a_nickname_keeps_its_species_token():
    side = {"pokemon": [{"species": "Zubat", "name": "Squirtle"}] * 2}
    assert pictures(poketopia.BattlePanel(first=side))[-2:] == [look_of("Zubat").icon] * 2


def test_a_chosen_token_is_kept_and_comes_on_stage():
    show(panel := started(poketopia.TablePanel), "Budew")
    press(panel, "sheet open More")
    enter(panel, "sheet.picture", "bat")
    do(panel, "sheet", "More", "Use this token")
    start_a_fight(panel := poketopia.TablePanel())
    assert pictures(panel).count("bat") == 1


def test_the_chance_to_win_is_the_fight_s_own_and_a_press_does_not_wait_for_it():
    choose(panel := seeded(poketopia.BattlePanel(), 1), "start")
    assert panel._stage.job.progress == 0
    win = panel.fight.forecast(runs=RUNS, skill="newcomer").win
    shown = int(re.search(r"Newcomers win about (\d+)%", finished(panel)._html)[1])
    assert abs(shown - 100 * win) <= 2.5
    press(panel, "win-bar")
    assert "Newcomers win" not in finished(poketopia.BattlePanel())._html


def test_the_chart_marks_the_biggest_step_towards_the_ending():
    panel = seeded(poketopia.BattlePanel(), 2)
    while finished(panel).fight.pending:
        for _ in range(3):  # a quick player gets ahead of the odds
            if pending := panel.fight.pending:
                choose(panel, pending.advice)
    wins = [each.win for each in panel._stage._chances.points]
    before, after, deed = panel._stage._chances.turning()
    steps = [(b - a) * (1 if wins[-1] else -1) for a, b in pairwise(wins)]
    assert abs(after.win - before.win) == max(steps) > 0
    assert deed in [each.title for each in panel.fight.log[before.whole : after.at]]
    assert "The fight turned in round" in panel._html


def test_a_reroll_is_offered_beside_the_result_and_is_the_one_that_was_on_offer():
    for seed in range(20):
        panel = seeded(mystery_dungeon.EncounterPanel(id=f"seed{seed}"), seed)
        while panel.fight.pending and not panel._now.offers:
            choose(panel, panel.fight.pending.advice)
        if panel._now.offers and not panel.fight.pending.declining:
            break
    assert "keep" not in offered(panel)
    assert f"Reroll: {panel._now.offers[0].fight.log[-1].title}" in panel._html
    expected = panel._now.offers[0].fight.choose("reroll").position.log
    choose(panel, "take-offer 0")
    assert panel.fight.log[: len(expected)] == expected
    assert any(event.how == "reroll" for entry in panel.fight.log for event in entry.events)


@pytest.mark.parametrize("slip", ["undo", "again"])
def test_a_hand_shows_only_after_its_owner_asks(slip):
    choose(panel := seeded(pokaymans.BattlePanel(second_player="person"), 1), "start")
    side = panel.fight.pending.side
    press(panel, next(each for each in presses(panel) if each.startswith("look")))
    assert "rules-held" in panel._html
    while panel.fight.pending.side == side:
        press(panel, f"choose {panel._question_id()} {panel.fight.pending.advice}")
    press(panel, slip)
    if slip == "again":
        choose(panel, "start")
    assert "rules-held" not in panel._html
    assert said(panel, "question").startswith("Pass the screen")


def twins_dealt(**inputs):
    choose(panel := seeded(pokaymans.TwinsPanel(**inputs), 1), "start")
    while not panel.fight.pending.hand:
        press(panel, f"choose {panel._question_id()} {panel.fight.pending.advice}")
    return panel


def test_a_tap_aims_the_cards_in_hand():
    panel = twins_dealt()
    for foe, other in (("Minun", "Plusle"), ("Plusle", "Minun")):
        press(panel, f"aim {foe}")
        assert f'data-press="aim {foe}" aria-pressed="true"' in panel._html
        assert not any(other in key for key in offered(panel))
    choose(panel, next(key for key in offered(panel) if key.endswith("Plusle")))
    while panel.fight.board.round == 1:
        press(panel, f"choose {panel._question_id()} {panel.fight.pending.advice}")
    events = [event for entry in panel.fight.log for event in entry.events]
    assert [e.target for e in events if (e.kind, e.actor) == ("attack", "Ninetales")] == ["Plusle"]


def test_a_covered_hand_does_not_say_whether_it_can_attack():
    panel = twins_dealt(second_player="person")
    assert "rules-aim" not in panel._html
    press(panel, f"look {panel._question_id()}")
    assert "rules-aim" in panel._html


def test_a_card_with_two_uses_still_shows_its_chance_and_damage():
    wild = {"wild": True, "pokemon": [{"species": "Pidgey"}]}
    choose(panel := seeded(pokaymans.BattlePanel(second=[wild]), 1), "start")
    attacks = [
        o for o in panel.fight.pending.options if o.key.startswith("play") and o.cards[0].suit
    ]
    assert any("HP" in each.detail for each in attacks)
    for each in attacks:
        assert f"{each.detail}</small> <small><u>or 1 more…" in panel._html

"""Work that survives a reload, characters that travel between panels, and links."""

import base64
import json
import re
import zlib
from random import Random

import pytest

from rules_lib.play.table import Table, sit_at
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.widgets.fights.fight_panel import FightPanel
from rules_lib.widgets.kit.panel import open_link
from rules_lib.widgets.learn import LessonPanel
from tests.widgets.driving import choose, enter, every_panel, press, said
from tests.widgets.test_monkey import monkey

KEPT = [kind for kind in every_panel() if kind._kept]
SHARED = [kind for kind in every_panel() if kind._shared]


@pytest.mark.parametrize("kind", KEPT)
def test_any_work_survives_a_reload(kind):
    panel = kind()
    for _ in monkey(panel, Random(1), 20):
        pass
    again = kind()
    assert (again._snapshot(), again._session.trouble) == (panel._snapshot(), "")


@pytest.mark.parametrize("kind", [each for each in KEPT if issubclass(each, FightPanel)])
def test_a_fight_goes_on_after_a_reload_as_it_would_have(kind):
    panel = kind()
    for _ in range(14):
        if pending := panel._now.fight.pending:  # a checker's own `fight` never begins
            press(panel, f"choose {panel._question_id()} {pending.advice}")
        fight, again = panel._now.fight, kind()._now.fight
        assert (again.pending, again.log, again.view(0)) == (
            fight.pending,
            fight.log,
            fight.view(0),
        )
    assert again.play_out().log == fight.play_out().log


def test_a_saved_fight_is_a_snapshot_and_not_a_replay(table):
    choose(poketopia.BattlePanel(second_player="person"), "start")  # its own inputs: not kept
    assert table.storage.under("") == {}
    choose(poketopia.BattlePanel(), "start")
    ((key, text),) = table.storage.under("").items()
    saved = json.loads(text)
    saved["state"]["board"]["fighters"][3]["hp"] = 77
    table.storage.set(key, json.dumps(saved))
    assert poketopia.BattlePanel().fight.view().sides[1].fighters[1].left == 77


def test_a_lesson_keeps_its_place():
    panel = LessonPanel("opkrpg")
    for action in ("choose 1 0", "guess 2 1", "roll 2 0"):
        press(panel, action)
    assert said(LessonPanel("opkrpg"), "steps") == said(panel, "steps") != ""


def test_two_tabs_keep_both_their_work(table):
    enter(poketopia.CardPanel(), "name", "First")
    one, other = poketopia.CardPanel(), poketopia.CardPanel()
    enter(one, "name", "One")
    enter(other, "name", "Other")
    enter(one, "nature", "Bold")
    names = {
        key: json.loads(text)["inputs"]["name"] for key, text in table.storage.under("").items()
    }
    assert sorted(names.values()) == ["One", "Other"]
    third = poketopia.CardPanel()
    assert third.inputs["name"] == "One"
    press(third, re.search('data-press="(open-copy .*?)"', third._html)[1])
    assert third.inputs["name"] == poketopia.CardPanel().inputs["name"] == "Other"


@pytest.mark.parametrize(
    "damaged",
    ["", '{"cut', "[]", ('{"saved": "2026-01-01", "inputs": {"species": 1e9}, "state": null}')],
)
def test_work_that_cannot_be_read_is_kept(table, damaged):
    table.storage.set(key := "v2/panels/poketopia.card/old", damaged)
    panel = poketopia.CardPanel()
    assert "could not be opened" in said(panel, "error")
    enter(panel, "nature", "Bold")
    assert table.storage.get(key) == damaged
    assert poketopia.CardPanel().inputs["nature"] == "Bold"


@pytest.mark.parametrize(
    ("builder", "named", "user", "place"),
    [
        (poketopia.CardPanel, "name", poketopia.BattlePanel, "first/pokemon/0"),
        (poketopia.TrainerPanel, "name", poketopia.FirstEncounterPanel, "first/trainers/0"),
        (poketopia.CardPanel, "name", poketopia.ExperiencePanel, ""),
        (opkrpg.SheetPanel, "fighter/name", opkrpg.ManoeuvrePanel, "foe"),
        (
            mystery_dungeon.BuilderPanel,
            "explorer/name",
            mystery_dungeon.CheckerPanel,
            "party/0/sheet",
        ),
        (pokaymans.TrainerPanel, "name", pokaymans.ExplorationPanel, "players/0/trainer"),
        (pokaymans.PokemonPanel, "name", pokaymans.BattlePanel, "second/0/pokemon/1"),
    ],
)
def test_a_character_made_on_one_page_is_picked_on_another(builder, named, user, place):
    maker, other = builder(), user()
    enter(maker, named, "A/b <i>")
    press(maker, f"add-member {named.rpartition('/')[0]}")
    assert ">A/b &lt;i&gt;</option>" in other._html
    enter(other, f"saved.{place}", maker._roster.member)
    assert other._roster.seats.held(place)["name"] == "A/b <i>"
    enter(maker, named, "Renamed")
    assert other._roster.seats.held(place)["name"] == "Renamed"
    assert "<i>" not in other._html + maker._html


def link_of(panel, /, **changes):
    code = re.search('data-code="(.*?)"', panel._html)[1]
    if not changes:
        return code
    link = json.loads(zlib.decompress(base64.urlsafe_b64decode(code))) | changes
    return base64.urlsafe_b64encode(json.dumps(link).encode()).decode().rstrip("=")


@pytest.mark.parametrize("kind", SHARED)
def test_a_link_restores_any_odds_panel_and_stores_nothing(kind):
    sender = kind()
    for _ in monkey(sender, Random(2), 8):
        pass
    sender.inputs = {}  # a panel offers no link while it holds a refused entry
    sit_at(Table(storage := Storage()))
    receiver = kind()
    assert open_link(link_of(sender), [receiver]) == (sender.id, "")
    assert (receiver.inputs, receiver._rulings) == (sender.inputs, sender._rulings)
    for _ in monkey(receiver, Random(3), 4):
        assert not receiver._before_link or not storage.under("v2/panels") | storage.under("v1/rul")


def test_a_links_rulings_are_not_the_readers(table):
    enter(panel := poketopia.CapturePanel(), "ruling.ties", "reroll")
    own = said(panel, "answer")
    open_link(link_of(panel, inputs={"hp": 1}, rulings={"ties": "attacker"}), [panel])
    assert (panel.rule.hp, panel.rule.rulings.ties) == (1, "attacker")
    assert table.storage.under("") == {"v1/rulings/poketopia/ties": "reroll"}
    press(panel, "leave-link")
    assert said(panel, "answer") == own


def test_a_version_1_link_opens():
    code = (
        "eyJ2IjoxLCJwYW5lbCI6InBva2V0b3BpYS5jYXB0dXJlIiwiaW5wdXRzIjp7ImJhbGwiOiJ1bHRyYSJ9LCJydWxpbmdz"
        "Ijp7InRpZXMiOiJyZXJvbGwifX0"
    )
    open_link(code, [panel := poketopia.CapturePanel()])
    assert (panel.rule.ball, panel.rule.rulings.ties) == ("ultra", "reroll")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (None, "cut short"),
        ({"v": 4}, "newer edition"),
        ({"panel": "x"}, "not on this page"),
        ({"inputs": []}, "damaged"),
        ({"inputs": {"hp": -1}}, "hp must be a whole number"),
        ({"rulings": {"ties": [1]}}, "ties must be"),
        ({"rulings": {"mod": "fifth"}}, "not one of this panel's rulings"),
    ],
)
def test_a_damaged_link_leaves_the_default_and_says_why(changes, cause):
    panel = poketopia.CapturePanel()
    before = panel._render()
    linked, notice = open_link(
        link_of(panel, **changes) if changes else link_of(panel)[:-9], [panel]
    )
    assert (linked, panel._render()) == ("", before)
    assert cause in notice

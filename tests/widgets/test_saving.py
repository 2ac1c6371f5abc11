"""Work that survives a reload, characters that travel between panels, and links."""

import base64
import json
import re
import zlib
from random import Random

import pytest

from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon, opkrpg, pokaymans, poketopia
from rules_lib.widgets.fights.fight_panel import FightPanel
from rules_lib.widgets.kit.opening import open_link
from rules_lib.widgets.learn import LessonPanel
from tests.backstage import is_kept, is_shared, moment_in, work_of
from tests.driver import (
    choose,
    controls,
    decide,
    fill,
    find,
    html,
    press,
    printed,
    reach_for,
    said,
    shows,
    step_to,
    text,
    within,
)
from tests.panels import every_panel
from tests.widgets.test_monkey import monkey

KEPT = [kind for kind in every_panel() if is_kept(kind)]
SHARED = [kind for kind in every_panel() if is_shared(kind)]


@pytest.mark.parametrize("kind", KEPT)
def test_any_work_survives_a_reload(kind):
    panel = kind()
    for _ in monkey(panel, Random(1), 20):
        pass
    again = kind()
    assert (work_of(again), "could not be opened" in text(again)) == (work_of(panel), False)


@pytest.mark.parametrize("kind", [each for each in KEPT if issubclass(each, FightPanel)])
def test_a_fight_goes_on_after_a_reload_as_it_would_have(kind):
    panel = kind()
    for _ in range(14):
        if pending := moment_in(panel).fight.pending:  # a checker's own `fight` never begins
            if shows(panel, "Play this fight"):
                press(panel, "Play this fight")
            else:
                reach_for(panel, pending)
        fight, again = moment_in(panel).fight, moment_in(kind()).fight
        assert (again.pending, again.log, again.view(0)) == (
            fight.pending,
            fight.log,
            fight.view(0),
        )
    assert again.play_out().log == fight.play_out().log


def test_a_saved_fight_is_a_snapshot_and_not_a_replay(workspace):
    decide(poketopia.BattlePanel(second_player="person"), "start")  # its own inputs: not kept
    assert workspace.storage.under("") == {}
    decide(poketopia.BattlePanel(), "start")
    ((key, text),) = workspace.storage.under("v2/panels/").items()
    saved = json.loads(text)
    saved["state"]["scene"]["state"]["board"]["fighters"][3]["hp"] = 77
    workspace.storage.set(key, json.dumps(saved))
    assert poketopia.BattlePanel().fight.view().sides[1].fighters[1].left == 77


def test_a_lesson_keeps_its_place():
    panel = LessonPanel("opkrpg")
    for action in (re.compile("^Look for crumbs"), "About even", "Roll"):
        press(panel, action)
    assert said(LessonPanel("opkrpg"), "steps") == said(panel, "steps") != ""


def test_two_tabs_keep_both_their_work(workspace):
    fill(poketopia.CardPanel(), "Nickname", "First")
    one, other = poketopia.CardPanel(), poketopia.CardPanel()
    fill(one, "Nickname", "One")
    fill(other, "Nickname", "Other")
    choose(one, "Nature", "Bold")
    names = {
        key: json.loads(text)["inputs"]["name"] for key, text in workspace.storage.under("").items()
    }
    assert sorted(names.values()) == ["One", "Other"]
    third = poketopia.CardPanel()
    assert third.inputs["name"] == "One"
    press(third, "Open it")
    assert third.inputs["name"] == poketopia.CardPanel().inputs["name"] == "Other"


@pytest.mark.parametrize(
    "damaged",
    ["", '{"cut', "[]", ('{"saved": "2026-01-01", "inputs": {"species": 1e9}, "state": null}')],
)
def test_work_that_cannot_be_read_is_kept(workspace, damaged):
    workspace.storage.set(key := "v2/panels/poketopia.card/old", damaged)
    panel = poketopia.CardPanel()
    assert "could not be opened" in said(panel, "error")
    choose(panel, "Nature", "Bold")
    assert workspace.storage.get(key) == damaged
    assert poketopia.CardPanel().inputs["nature"] == "Bold"


@pytest.mark.parametrize(
    ("builder", "user", "place"),
    [
        (poketopia.CardPanel, poketopia.BattlePanel, ("The first side", "Pokémon 1")),
        (poketopia.TrainerPanel, poketopia.FirstEncounterPanel, ("trainer 1",)),
        (poketopia.CardPanel, poketopia.ExperiencePanel, ()),
        (opkrpg.SheetPanel, opkrpg.ManoeuvrePanel, ("The foe",)),
        (mystery_dungeon.BuilderPanel, mystery_dungeon.CheckerPanel, ("member 1",)),
        (pokaymans.TrainerPanel, pokaymans.ExplorationPanel, ()),
        (pokaymans.PokemonPanel, pokaymans.BattlePanel, ("The second side", "Pokémon 2")),
    ],
)
def test_a_character_made_on_one_page_is_picked_on_another(builder, user, place):
    maker, other, box = builder(), user(), re.compile("^(Name|Nickname)$")
    if not shows(maker, box):
        step_to(maker, box)
    fill(maker, box, "A/b <i>")
    press(maker, "Add it to my party")
    choose(within(other, *place), "From your party", "A/b <i>", nth=0)
    assert json.dumps(other.inputs).count('"name": "A/b <i>"') == 1
    fill(maker, box, "Renamed")
    assert json.dumps(other.inputs).count('"name": "Renamed"') == 1
    assert "<i>" not in html(other) + html(maker)


def link_of(panel, /, **changes):
    code = find(panel, "button", "Copy link").node["data-code"]
    if not changes:
        return code
    link = json.loads(zlib.decompress(base64.urlsafe_b64decode(code))) | changes
    return base64.urlsafe_b64encode(json.dumps(link).encode()).decode().rstrip("=")


def switches(panel):
    return [
        (each.name, each.value)
        for each in controls(panel)
        if "ruling." in each.node.get("data-name", "")
    ]


@pytest.mark.parametrize("kind", SHARED)
def test_a_link_restores_any_odds_panel_and_stores_nothing(kind):
    sender = kind()
    for _ in monkey(sender, Random(2), 8):
        pass
    sender.inputs = {}  # a panel offers no link while it holds a refused entry
    rulings = switches(kind())  # as they were taken, without what was refused
    use_workspace(Workspace(storage := Storage()))
    receiver = kind()
    assert open_link(link_of(sender), [receiver]) == (sender.id, "")
    assert (receiver.inputs, switches(receiver)) == (sender.inputs, rulings)
    for _ in monkey(receiver, Random(3), 4):
        assert not shows(receiver, "Back to my own") or not storage.under(
            "v2/panels"
        ) | storage.under("v1/rul")


def test_a_links_rulings_are_not_the_readers(workspace):
    choose(panel := poketopia.CapturePanel(), "Who wins a tie?", "Both roll again")
    own = said(panel, "answer")
    open_link(link_of(panel, inputs={"hp": 1}, rulings={"ties": "attacker"}), [panel])
    assert (panel.rule.hp, panel.rule.rulings.ties) == (1, "attacker")
    assert workspace.storage.under("") == {"v1/rulings/poketopia/ties": "reroll"}
    press(panel, "Back to my own")
    assert said(panel, "answer") == own


def test_playing_a_link_s_fight_leaves_the_reader_s_own_and_its_undo(workspace):
    link = link_of(opkrpg.CheckerPanel(wild_die=True))
    press(panel := opkrpg.CheckerPanel(), "Play this fight")
    own, stored = moment_in(panel).fight.log, workspace.storage.under("")
    open_link(link, [panel])
    press(panel, "Play this fight"), press(panel, "Back to my own")
    assert (moment_in(panel).fight.log, workspace.storage.under("")) == (own, stored)
    press(panel, "Undo")
    assert moment_in(panel).fight.log == ()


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
    before = (html(panel), printed(panel))
    linked, notice = open_link(
        link_of(panel, **changes) if changes else link_of(panel)[:-9], [panel]
    )
    assert (linked, (html(panel), printed(panel))) == ("", before)
    assert cause in notice

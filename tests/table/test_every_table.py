"""What every game's table promises."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from rules_lib import RulesError
from rules_lib.games import GAMES
from rules_lib.play.fight_logs import log_behind
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage
from rules_lib.widgets.kit.controls import controls_in
from rules_lib.widgets.saves import export, restore
from tests.backstage import campaigns_of, game_for, host_of, workspace_of
from tests.driver import (
    fill,
    html,
    labels,
    open_tab,
    press,
    said,
    select,
    step_to,
    text,
    tick,
    unfold,
    within,
)
from tests.tables import (
    REAL_DICE,
    TABLES,
    WITH_FIGHTS,
    back_to_the_party,
    campaign,
    deeds,
    do,
    game_of,
    open_the_tools,
    play_on,
    show,
    start_a_fight,
    started,
    type_dice,
    undo,
    wait_for_the_deed,
)
from tests.widgets.test_monkey import MARKUP, monkey

NAME = re.compile("^(Name|Nickname)$")
every_table = pytest.mark.parametrize("kind", TABLES, ids=game_of)
with_fights = pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)


def reloaded(kind, workspace):
    use_workspace(Workspace(Storage(workspace.storage.under(""))))
    panel = kind()
    use_workspace(workspace)
    return panel


def state(panel):
    """All that is kept of the open campaign."""
    stored = campaigns_of(panel)._now()  # noqa: SLF001 (the very text that is stored)
    return stored and (stored.written, stored.campaign.party)


def test_every_game_has_a_table():
    assert sorted(map(game_of, TABLES)) == sorted(GAMES)


@every_table
def test_looking_at_a_table_stores_nothing(kind, workspace):
    assert kind().party is None
    assert workspace.storage.under("") == {}


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_random_play_is_always_what_a_reload_and_a_file_give_back(kind, workspace, seed):
    panel = started(kind)
    for step, _ in enumerate(monkey(panel, Random(seed), 70)):
        assert said(panel, "answer")
        assert MARKUP not in html(panel)
        if step % 7 == 0:
            assert state(reloaded(kind, workspace)) == state(panel)
    file = export()
    assert json.loads(file)["unread"] == {}
    use_workspace(Workspace(Storage()))
    restore(file)
    assert export() == file


@every_table
def test_every_deed_on_every_sheet_runs_or_says_why_not_and_can_be_undone(kind):
    panel, tried = started(kind), 0
    places = [("Scene", None), ("Party", "Build by hand")]
    for pane, way in places + [("Party", name) for name in panel.party.names.values()]:
        place = within(panel, pane)

        def go(tab=None, place=place, way=way):
            back_to_the_party(panel)
            if way:
                press(place, way)
            elif not labels(place, "tab"):  # a story was started, and undone
                open_the_tools(panel)
            if tab:
                open_tab(place, tab)

        go()
        for tab in labels(place, "tab"):
            go(tab)
            for deed in deeds(place)[:8]:
                go(tab)
                before = state(panel)
                press(panel, deed), wait_for_the_deed(panel)
                if state(panel) == before:
                    assert said(panel, "error") or said(panel, "outcome"), deed
                else:
                    undo(panel)
                    assert state(panel) == before, deed
                tried += 1
    assert tried > 10


@every_table
def test_each_kind_of_sheet_is_made_and_has_a_step_for_every_part(kind):
    panel = started(kind)
    assert host_of(kind).makers.keys() == game_for(kind).kinds.keys()
    for name, maker in host_of(kind).makers.items():
        before = len(panel.party.members)
        back_to_the_party(panel), press(panel, "Build by hand")
        do(panel, "add", maker.label, "Make it")
        assert (len(panel.party.members), said(panel, "error")) == (before + 1, "")
        sheets = game_for(kind).kinds[name]
        asked = {each.name for each in controls_in(maker.steps)}
        assert asked == sheets.record(sheets.blank()).keys()
        fill(sheet := step_to(within(panel, "Party"), NAME), NAME, MARKUP)
        assert panel.party.name(panel.party.members[-1]) == MARKUP
        assert MARKUP not in html(panel)
        fill(sheet, NAME, name)


@every_table
def test_a_roll_on_a_sheet_shows_its_working_and_can_use_real_dice(kind):
    panel = started(kind)
    show(panel, next(iter(panel.party.names.values())))
    roll, before = deeds(within(panel, "Party"))[0], panel.party
    press(panel, roll)
    assert (bool(said(panel, "steps")), panel.party) == (True, before)
    tick(panel, REAL_DICE)
    press(panel, roll)
    assert ("What did you" in text(panel), said(panel, "steps")) == (True, "")
    type_dice(panel, "banana")
    assert "banana" in said(panel, "error")
    press(panel, re.compile("^(Roll|Draw) for me$"))
    assert said(panel, "steps")


@with_fights
def test_a_fight_is_settled_once_and_that_can_be_undone_after_a_reload(kind, workspace):
    panel = started(kind)
    before = panel.party
    start_a_fight(panel)
    play_on(panel, 3)
    panel = reloaded(kind, workspace)
    play_on(panel)
    scene = campaign(panel).scene
    settled, journal = before.after(scene.fight), panel.party.journal
    assert panel.party == replace(settled, journal=journal) == panel.party.after(scene.fight)
    behind = [text for line in journal if line.log for text in log_behind(line)]
    assert [each.text for each in settled.journal if not each.minor] == [x.text for x in journal]
    assert all(each.text in behind for each in settled.journal if each.minor)
    assert all(
        line.replace("'", "’") in text(panel).replace("'", "’") for line in scene.summary[1:]
    )
    panel = reloaded(kind, workspace_of(panel))
    undo(panel)
    assert (panel.party, bool(campaign(panel).fight)) == (before, True)


@with_fights
def test_a_fight_starts_from_present_wounds_and_holds_its_members(kind):
    panel = started(kind)
    hurt = next(
        m for m in panel.party.members if (meter := panel.party.meter(m)) and meter.full > 1
    )
    name, full = panel.party.name(hurt), panel.party.meter(hurt).full
    campaigns_of(panel).change_party(lambda party: party.hurt(hurt, full - 1))
    fight = start_a_fight(panel)
    standing = next(each for each in fight.view().sides[0].fighters if each.name == name)
    assert standing.left == panel.party.meter(hurt).left
    with pytest.raises(RulesError, match=f"{name} is in a fight at the table"):
        campaigns_of(panel).change_party(lambda party: party.without(hurt))


@with_fights
def test_a_fight_that_is_talked_down_changes_no_sheet(kind):
    panel = started(kind)
    before = panel.party
    start_a_fight(panel)
    do(panel, "hand", "End it", "Talked down")
    assert panel.party.members == before.members
    assert "talked down" in panel.party.journal[len(before.journal)].text


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_the_party_is_printed_without_those_in_reserve(kind):
    panel = started(kind)
    benched, *along = panel.party.names.values()
    show(panel, benched), do(panel, "sheet", "More", "Put in reserve"), press(panel, "← The party")
    assert "rules-printout" not in html(panel)
    unfold(panel, "On paper")
    names = said(panel, "sheet-name")
    assert all(name in names for name in along) and benched not in names


def test_the_first_attack_on_show_is_the_one_that_a_newcomer_s_odds_suppose():
    (kind,) = (each for each in TABLES if game_of(each) == "opkrpg")
    start_a_fight(panel := started(kind))
    play_on(panel, 1)
    plain = campaign(panel).fight.pending.plain
    assert plain not in ("", "normal")
    assert select(panel, ".rules-decision .rules-options button")[0]["data-option"] == plain

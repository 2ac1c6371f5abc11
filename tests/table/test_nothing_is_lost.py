"""Each way in which work has been seen to go missing, and others of its kind."""

import json
import re
from dataclasses import replace

import nbformat
import pytest

from rules_lib import RulesError
from rules_lib.engine.parties.journal import Line
from rules_lib.games import GAMES
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.publishing.project import pages
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon, poketopia
from rules_lib.widgets.saves import ContinuePanel, SavesPanel, export, restore
from rules_lib.widgets.saves.catalogue import homes
from tests.backstage import work_of, workspace_of
from tests.driver import (
    choose,
    controls,
    decide,
    fill,
    find,
    html,
    links,
    listen,
    offered,
    open_tab,
    press,
    press_twice,
    said,
    select,
    shows,
    step_to,
    text,
    texts,
    tick,
    upload,
    within,
)
from tests.tables import campaign, do, play_on, show, start_a_fight, started, undo

GAME = GAMES["poketopia"]


def sheets(workspace):
    return [each.sheet for each in workspace.campaigns(GAME).current.party.members]


def add(**inputs):
    press(panel := poketopia.CardPanel(**inputs), "Add it to my party")
    return panel


def give_xp(workspace, xp):
    workspace.campaigns(GAME).change_party(lambda party: party.awarded(xp))


def test_a_page_left_open_never_writes_an_old_sheet_over_a_new_one(tmp_path):
    def tab(kind):
        use_workspace(Workspace(FileStorage(tmp_path / "table.json")))
        return kind()

    fill(card := tab(poketopia.CardPanel), "Species", "Charmander")
    press(card, "Add it to my party")
    give_xp(workspace_of(card), 12)
    choose(growing := tab(poketopia.ExperiencePanel), "From your party", "Charmander")
    press(growing, "Charmeleon")
    choose(card, "Nature", "Bold")
    (sheet,) = sheets(workspace_of(tab(poketopia.CardPanel)))
    assert (sheet.entry.name, sheet.xp, sheet.nature.name) == ("Charmeleon", 2, "Bold")
    assert tab(poketopia.ExperiencePanel).pokemon == sheet


def test_names_are_only_labels(workspace):
    first, second = add(species="Zubat"), add(species="Zubat")
    give_xp(workspace, 10)
    fill(first, "Nickname", "Flit")
    choose(growing := poketopia.ExperiencePanel(), "From your party", "Zubat")
    press(growing, "Golbat")
    assert [(each.fighter.name, each.xp) for each in sheets(workspace)] == [
        ("Flit", 10),
        ("Golbat", 0),
    ]
    assert second.pokemon.entry.name == "Golbat"


def test_a_second_character_has_a_clean_sheet(workspace):
    panel = add(species="Eevee", name="Fluff", nature="Bold", bought={"hp": 2})
    fill(panel, "Species", "Zubat")
    press(panel, "Add it to my party")
    press(maker := poketopia.TrainerPanel(), "Start a new one")
    press(maker, "Add it to my party")
    fluff, zubat, trainer = sheets(workspace)
    assert (fluff.entry.name, fluff.bought.hp) == ("Eevee", 2)
    assert (zubat.name, zubat.nature.name, sum(zubat.bought), zubat.xp) == (None, "Hardy", 0, 0)
    assert (trainer.name, trainer.social.total, trainer.points_left) == ("Trainer", 6, 7)


def test_undo_takes_back_this_member_s_last_change(workspace):
    add(species="Eevee"), add(species="Zubat")
    give_xp(workspace, 30)
    panel = poketopia.ExperiencePanel()
    for name in ("Eevee", "Zubat"):
        choose(panel, "From your party", name)
        press(panel, re.compile(r"^HP \d"))
    choose(panel, "From your party", "Eevee")
    press(panel := poketopia.ExperiencePanel(), "Undo")
    assert [each.bought.hp for each in sheets(workspace)] == [0, 1]
    assert (panel.pokemon.entry.name, shows(panel, "Undo")) == ("Eevee", False)


def test_undo_on_a_practice_sheet_never_jumps_to_another_species():
    press(panel := poketopia.ExperiencePanel(), "Gyarados")
    late = find(panel, "button", "Undo")
    fill(panel, "Species", "Eevee")
    press(panel, late)
    assert panel.pokemon.entry.name == "Eevee"


def name_it(panel):
    fill(panel, re.compile("^(Name|Nickname)$"), "Mine", nth=0)


@pytest.mark.parametrize(
    ("kind", "work", "blow"),
    [
        (poketopia.TrainerPanel, name_it, lambda panel: press(panel, "Be Bram")),
        (poketopia.TrainerPanel, name_it, lambda panel: press(panel, "Start a new one")),
        (
            mystery_dungeon.BuilderPanel,
            lambda panel: name_it(step_to(panel, "Name")),
            lambda panel: choose(panel, "Start from", "Twig"),
        ),
        (poketopia.BattlePanel, name_it, lambda panel: press(panel, "Remove Pokémon 1", nth=0)),
        (
            poketopia.BattlePanel,
            lambda panel: decide(panel, "start"),
            lambda panel: press(panel, "Start again"),
        ),
    ],
)
def test_work_that_one_tap_destroys_comes_back_after_a_reload(kind, work, blow):
    work(panel := kind())
    before = work_of(panel)
    blow(panel)
    assert work_of(panel) != before
    press(panel := kind(), re.compile("^Undo "))
    assert work_of(panel) == work_of(kind()) == before


def test_other_work_that_was_deleted_comes_back():
    fill(panel := poketopia.CardPanel(), "Nickname", "Mine")
    press(panel, "Put it aside, and start afresh")
    press(panel, "Delete it")
    press(panel := poketopia.CardPanel(), "Bring it back", nth=0)
    assert panel.inputs["name"] == "Mine"


def test_a_removed_member_and_a_deleted_campaign_come_back_after_a_reload():
    before = (panel := started(poketopia.TablePanel)).party
    show(panel, "Nia")
    do(panel, "sheet", "More", "Remove")
    undo(panel := poketopia.TablePanel())
    press(panel, "Delete it")
    assert poketopia.TablePanel().party is None
    press(panel := poketopia.TablePanel(), "Bring it back")
    assert panel.party == before


def test_a_removed_foe_stays_gone_when_the_party_changes():
    press(mystery_dungeon.BuilderPanel(), "Add it to my party")
    panel = mystery_dungeon.EncounterPanel()
    fill(within(panel, "member 2"), "Level", "-4")
    press(panel, "Remove foe 1")
    choose(within(panel, "member 2"), "From your party", "Puddle")
    choose(within(panel, "member 1"), "Explorer", "Twig")
    assert [each.name for each in panel.fight.view().sides[1].fighters] == ["Geodude", "Zubat"]


def test_a_member_keeps_its_seat_when_the_row_above_goes(workspace):
    maker, panel = add(species="Zubat"), poketopia.BattlePanel()
    choose(within(panel, "The first side", "Pokémon 2"), "From your party", "Zubat")
    press(within(panel, "The first side"), "Remove Pokémon 1")
    fill(maker, "Nickname", "Flit")
    assert [each.name for each in panel.fight.view().sides[0].fighters] == ["Flit"]


def test_a_catch_from_a_chapter_is_kept_once_and_its_fight_can_go_to_the_table(workspace):
    panel = poketopia.BattlePanel(
        first={"pokemon": [{"species": "Mewtwo"}], "master": 9},
        second={"wild": True, "pokemon": [{"species": "Raticate"}]},
        id="x",
    )
    while panel.fight.pending:
        decide(panel, panel.fight.pending.advice)
    press_twice(panel, "Keep Raticate")
    assert [each.entry.name for each in sheets(workspace)] == ["Raticate"]
    choose(
        within(panel := poketopia.BattlePanel(), "The first side", "Pokémon 1"),
        "From your party",
        "Raticate",
    )
    press(panel, "Play it for keeps")
    ours, theirs = campaign(poketopia.TablePanel()).fight.view().sides
    assert ([f.name for f in ours.fighters], theirs.fighters) == (
        ["Raticate", "Pikachu"],
        panel.fight.view().sides[1].fighters,
    )


def kept_copy(panel):
    sent = listen(panel)
    press(panel, "Keep a copy")
    return sent[0]["file"]


def test_storage_that_is_full_says_so_and_offers_the_file(tmp_path):
    use_workspace(Workspace(FileStorage(tmp_path / "table.json")))
    panel, card = started(poketopia.TablePanel), poketopia.CardPanel()
    (tmp_path / "table.draft").mkdir()
    do(panel, "scene", "XP", "Give it")
    assert ("is not saved" in text(panel), shows(panel, "Keep a copy")) == (True, True)
    assert ("was not saved" in text(card), "is saved as you go" in text(card)) == (True, False)
    assert "2 XP for" in kept_copy(panel)["text"]
    (tmp_path / "table.draft").rmdir()
    do(panel, "scene", "XP", "Give it")
    assert "is not saved" not in html(panel)
    assert {each.xp for each in sheets(Workspace(FileStorage(tmp_path / "table.json")))} == {4}


def import_file(panel, text):
    upload(panel, "Import a saved file", text.encode())


@pytest.mark.parametrize(
    ("choice", "xp", "names"),
    [("Keep both", 5, 2), ("Keep mine", 5, 1), ("Use the file's", 0, 1)],
)
def test_a_clash_is_named_and_each_has_its_own_choice(workspace, choice, xp, names):
    started(poketopia.TablePanel)
    decide(fight := poketopia.BattlePanel(), "start")
    file = export()
    give_xp(workspace, 5)
    decide(fight, fight.fight.pending.advice)
    import_file(panel := SavesPanel(), file)
    assert "the PokeTopia campaign “Our party”" in text(panel)
    assert "your work in “Play a battle” (PokeTopia)" in text(panel)
    assert html(panel).count("Yours is newer.") == 2
    choose(panel, "About the PokeTopia campaign “Our party”:", choice)
    press(panel, "Import")
    headings = workspace.campaigns(GAME).headings()
    assert ({each.xp for each in sheets(workspace)}, sum(not h.deleted for h in headings)) == (
        {xp},
        names,
    )
    assert len(headings) == 1 + (choice != "Keep mine")
    assert "../poketopia/battle.html" in links(panel)
    assert poketopia.BattlePanel().fight.log == fight.fight.log
    assert len(workspace.storage.under("v2/panels/")) == 2


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (
            ["campaigns", 0, "members", 1, "sheet", "species"],
            "member 2's sheet is missing its 'species'",
        ),
        (["campaigns", 0, "journal"], "number 1 of its campaigns: it is missing its 'journal'"),
        (["campaigns", 0, "scene", "state", "board", "fighters", 0, "hp"], "is missing its 'hp'"),
    ],
)
def test_a_part_that_is_left_out_of_a_file_is_named(path, cause):
    start_a_fight(started(poketopia.TablePanel))
    place = file = json.loads(export())
    for step in path[:-1]:
        place = place[step]
    del place[path[-1]]
    with pytest.raises(RulesError, match=cause):
        restore(json.dumps(file))


def test_a_fight_is_in_progress_only_after_a_move():
    tick(panel := poketopia.BattlePanel(), "It is dark (night, or a cave)")
    assert "in progress" not in said(SavesPanel(), "answer")
    decide(panel, "start")
    assert said(SavesPanel(), "answer") == "This device holds 1 game in progress."


def test_going_back_to_the_book_resets_the_rulings_of_other_panels_too(workspace):
    choose(
        poketopia.CapturePanel(),
        "Does a Master Ball catch a Pokémon with more than 6 HP?",
        "No, the HP limit holds",
    )
    press(poketopia.CardPanel(), "Go back to the book's rulings")
    assert workspace.store(GAME).rulings == GAME.rulings()


def test_a_press_meant_for_one_campaign_never_reaches_another(tmp_path):
    tabs = []
    for _ in range(2):
        use_workspace(Workspace(FileStorage(tmp_path / "table.json")))
        tabs.append(started(poketopia.TablePanel))
    open_tab(tabs[0], "Bag")
    assert "Another tab" in said(tabs[0], "error")


def test_a_late_undo_and_a_double_tap_do_nothing():
    start_a_fight(panel := started(poketopia.TablePanel))
    late = controls(panel, "button", re.compile("^Undo")) + list(offered(panel).values())
    play_on(panel, 1)
    before = campaign(panel)
    for action in late:
        press(panel, action)
    assert (len(late), campaign(panel)) == (2, before)


def test_a_group_that_has_not_exported_is_reminded(workspace):
    panel = started(poketopia.TablePanel)
    days = tuple(Line(f"2020-01-0{n}", "day") for n in (1, 8))
    workspace.campaigns(GAME).change_party(
        lambda party: replace(party, journal=party.journal + days)
    )
    assert "since you last kept a copy" in text(panel)
    kept_copy(panel)
    assert "since you last kept a copy" not in html(poketopia.TablePanel())


def test_the_front_page_offers_to_continue():
    door = ContinuePanel()
    assert "Continue" not in html(door)
    fill(started(poketopia.TablePanel), "Its name", "<b>Kanto")
    assert "Continue “<b>Kanto”" in text(door)


def test_a_damaged_campaign_is_left_as_it_is(workspace):
    started(poketopia.TablePanel)
    ((key, text),) = workspace.storage.under("v3/campaigns/").items()
    use_workspace(damaged := Workspace(Storage(workspace.storage.under("") | {key: text[:-9]})))
    assert "cannot be opened" in said(poketopia.TablePanel(), "error")
    assert started(poketopia.TablePanel).party.members
    assert damaged.storage.get(key) == text[:-9]


def test_every_panel_that_keeps_work_has_its_home_listed():
    found = {}
    for page in pages():
        outputs = (o for c in nbformat.read(page, 4).cells for o in c.get("outputs", ()))
        for drawn in (each.get("data", {}).get("text/html", "") for each in outputs):
            if "Saved work" in drawn and "Saved work" in texts(drawn, "summary"):
                (form,) = select(drawn, "form")
                found[form["data-panel"]] = f"{page.parent.name}/{page.stem}", form["aria-label"]
    assert homes() == found

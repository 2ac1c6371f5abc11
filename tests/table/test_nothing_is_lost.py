"""Each way in which work has been seen to go missing, and others of its kind."""

import base64
import json
import re
from dataclasses import replace
from html import unescape

import nbformat
import pytest

from rules_lib import RulesError
from rules_lib.engine.parties.journal import Line
from rules_lib.games import GAMES
from rules_lib.play.table import Table, sit_at
from rules_lib.publishing.project import pages
from rules_lib.store.lasting import FileStorage
from rules_lib.store.storage import Storage
from rules_lib.widgets import mystery_dungeon, poketopia
from rules_lib.widgets.saves import ContinuePanel, SavesPanel, export, restore
from rules_lib.widgets.saves.catalogue import homes
from tests.tables import campaign, do, play_on, presses, show, start_a_fight, started, undo
from tests.widgets.driving import choose, enter, pick, press, said

GAME = GAMES["poketopia"]


def sheets(table):
    return [each.sheet for each in table.campaigns(GAME).current.party.members]


def add(**inputs):
    press(panel := poketopia.CardPanel(**inputs), "add-member ")
    return panel


def give_xp(table, xp):
    table.campaigns(GAME).change_party(lambda party: party.awarded(xp))


def pressed(panel, start):
    press(panel, next(each for each in presses(panel) if each.startswith(start)))


def test_a_page_left_open_never_writes_an_old_sheet_over_a_new_one(tmp_path):
    def tab(kind):
        sit_at(Table(FileStorage(tmp_path / "table.json")))
        return kind()

    enter(card := tab(poketopia.CardPanel), "species", "Charmander")
    press(card, "add-member ")
    give_xp(card._table, 12)
    pick(growing := tab(poketopia.ExperiencePanel), "saved.", "Charmander")
    press(growing, "evolve Charmeleon")
    enter(card, "nature", "Bold")
    (sheet,) = sheets(tab(poketopia.CardPanel)._table)
    assert (sheet.entry.name, sheet.xp, sheet.nature.name) == ("Charmeleon", 2, "Bold")
    assert tab(poketopia.ExperiencePanel).pokemon == sheet


def test_names_are_only_labels(table):
    first, second = add(species="Zubat"), add(species="Zubat")
    give_xp(table, 10)
    enter(first, "name", "Flit")
    pick(growing := poketopia.ExperiencePanel(), "saved.", "Zubat")
    press(growing, "evolve Golbat")
    assert [(each.fighter.name, each.xp) for each in sheets(table)] == [("Flit", 10), ("Golbat", 0)]
    assert second.pokemon.entry.name == "Golbat"


def test_a_second_character_has_a_clean_sheet(table):
    panel = add(species="Eevee", name="Fluff", nature="Bold", bought={"hp": 2})
    enter(panel, "species", "Zubat")
    press(panel, "add-member ")
    press(maker := poketopia.TrainerPanel(), "new-sheet ")
    press(maker, "add-member ")
    fluff, zubat, trainer = sheets(table)
    assert (fluff.entry.name, fluff.bought.hp) == ("Eevee", 2)
    assert (zubat.name, zubat.nature.name, sum(zubat.bought), zubat.xp) == (None, "Hardy", 0, 0)
    assert (trainer.name, trainer.social.total, trainer.points_left) == ("Trainer", 6, 7)


def test_undo_takes_back_this_member_s_last_change(table):
    add(species="Eevee"), add(species="Zubat")
    give_xp(table, 30)
    panel = poketopia.ExperiencePanel()
    for name in ("Eevee", "Zubat"):
        pick(panel, "saved.", name)
        press(panel, "buy hp")
    pick(panel, "saved.", "Eevee")
    press(panel := poketopia.ExperiencePanel(), "undo")
    assert [each.bought.hp for each in sheets(table)] == [0, 1]
    assert (panel.pokemon.entry.name, "undo" in presses(panel)) == ("Eevee", False)


def test_undo_on_a_practice_sheet_never_jumps_to_another_species():
    press(panel := poketopia.ExperiencePanel(), "evolve Gyarados")
    enter(panel, "species", "Eevee")
    press(panel, "undo")
    assert panel.pokemon.entry.name == "Eevee"


@pytest.mark.parametrize(
    ("kind", "work", "blow"),
    [
        (poketopia.TrainerPanel, ("name", "Mine"), "be Bram"),
        (poketopia.TrainerPanel, ("name", "Mine"), "new-sheet "),
        (mystery_dungeon.BuilderPanel, ("explorer/name", "Mine"), ("explorer", "Twig")),
        (poketopia.BattlePanel, ("first/pokemon/0/name", "Mine"), ("first/pokemon", "remove 0")),
        (poketopia.BattlePanel, "choose 0 start", "again"),
    ],
)
def test_work_that_one_tap_destroys_comes_back_after_a_reload(kind, work, blow):
    panel = kind()
    for step in (work, blow):
        before = panel._snapshot()
        press(panel, step) if isinstance(step, str) else enter(panel, *step)
    assert panel._snapshot() != before
    pressed(panel := kind(), "bring-back")
    assert panel._snapshot() == kind()._snapshot() == before


def test_other_work_that_was_deleted_comes_back():
    enter(panel := poketopia.CardPanel(), "name", "Mine")
    press(panel, "start-afresh")
    pressed(panel, "forget-copy")
    pressed(panel := poketopia.CardPanel(), "bring-back")
    assert panel.inputs["name"] == "Mine"


def test_a_removed_member_and_a_deleted_campaign_come_back_after_a_reload():
    before = (panel := started(poketopia.TablePanel)).party
    show(panel, "Nia")
    do(panel, "sheet", "More", "Remove")
    undo(panel := poketopia.TablePanel())
    pressed(panel, "delete-campaign")
    assert poketopia.TablePanel().party is None
    pressed(panel := poketopia.TablePanel(), "restore-campaign")
    assert panel.party == before


def test_a_removed_foe_stays_gone_when_the_party_changes():
    press(mystery_dungeon.BuilderPanel(), "add-member explorer")
    panel = mystery_dungeon.EncounterPanel()
    enter(panel, "party/1/sheet/level", "-4")
    enter(panel, "foes", "remove 0")
    pick(panel, "saved.party/1/sheet", "Puddle")
    enter(panel, "party/0/sheet", "Twig")
    assert [each.name for each in panel.fight.view().sides[1].fighters] == ["Geodude", "Zubat"]


def test_a_member_keeps_its_seat_when_the_row_above_goes(table):
    maker, panel = add(species="Zubat"), poketopia.BattlePanel()
    pick(panel, "saved.first/pokemon/1", "Zubat")
    enter(panel, "first/pokemon", "remove 0")
    enter(maker, "name", "Flit")
    assert [each.name for each in panel.fight.view().sides[0].fighters] == ["Flit"]


def test_a_catch_from_a_chapter_is_kept_once_and_its_fight_can_go_to_the_table(table):
    panel = poketopia.BattlePanel(
        first={"pokemon": [{"species": "Mewtwo"}], "master": 9},
        second={"wild": True, "pokemon": [{"species": "Raticate"}]},
        id="x",
    )
    while panel.fight.pending:
        choose(panel, panel.fight.pending.advice)
    for _ in range(2):
        press(panel, "keep-catch Raticate")
    assert [each.entry.name for each in sheets(table)] == ["Raticate"]
    pick(panel := poketopia.BattlePanel(), "saved.first/pokemon/0", "Raticate")
    press(panel, "for-keeps")
    ours, theirs = campaign(poketopia.TablePanel()).fight.view().sides
    assert ([f.name for f in ours.fighters], theirs.fighters) == (
        ["Raticate"],
        panel.fight.view().sides[1].fighters,
    )


def kept_copy(panel):
    panel.send = (sent := []).append
    press(panel, "keep-a-copy")
    return sent[0]["file"]


def test_storage_that_is_full_says_so_and_offers_the_file(tmp_path):
    sit_at(Table(FileStorage(tmp_path / "table.json")))
    panel, card = started(poketopia.TablePanel), poketopia.CardPanel()
    (tmp_path / "table.draft").mkdir()
    do(panel, "scene", "XP", "Give it")
    assert ("is not saved" in panel._html, "keep-a-copy" in presses(panel)) == (True, True)
    assert ("was not saved" in card._html, "is saved as you go" in card._html) == (True, False)
    assert "2 XP for" in kept_copy(panel)["text"]
    (tmp_path / "table.draft").rmdir()
    do(panel, "scene", "XP", "Give it")
    assert "is not saved" not in panel._html
    assert {each.xp for each in sheets(Table(FileStorage(tmp_path / "table.json")))} == {4}


def upload(panel, text):
    enter(panel, "file", {"size": len(text), "data": base64.b64encode(text.encode()).decode()})


@pytest.mark.parametrize(
    ("choice", "xp", "names"),
    [("both", 5, 2), ("mine", 5, 1), ("theirs", 0, 1)],
)
def test_a_clash_is_named_and_each_has_its_own_choice(table, choice, xp, names):
    started(poketopia.TablePanel)
    choose(fight := poketopia.BattlePanel(), "start")
    file = export()
    give_xp(table, 5)
    choose(fight, fight.fight.pending.advice)
    upload(panel := SavesPanel(), file)
    assert "the PokeTopia campaign “Our party”" in panel._html
    assert "your work in “Play a battle” (PokeTopia)" in panel._html
    assert panel._html.count("Yours is newer.") == 2
    enter(panel, "keep.0", choice)
    press(panel, "import")
    headings = table.campaigns(GAME).headings()
    assert ({each.xp for each in sheets(table)}, sum(not h.deleted for h in headings)) == (
        {xp},
        names,
    )
    assert len(headings) == 1 + (choice != "mine")
    assert 'href="../poketopia/battle.html"' in panel._html
    assert poketopia.BattlePanel().fight.log == fight.fight.log
    assert len(table.storage.under("v2/panels/")) == 2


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
    enter(panel := poketopia.BattlePanel(), "dark", True)
    assert "in progress" not in said(SavesPanel(), "answer")
    choose(panel, "start")
    assert said(SavesPanel(), "answer") == "This device holds 1 game in progress."


def test_going_back_to_the_book_resets_the_rulings_of_other_panels_too(table):
    enter(
        poketopia.CapturePanel(),
        "ruling.master_ball",
        list(GAME.rulings.switches()["master_ball"].readings)[1],
    )
    press(poketopia.CardPanel(), "book-rulings")
    assert table.store(GAME).rulings == GAME.rulings()


def test_a_press_meant_for_one_campaign_never_reaches_another(tmp_path):
    tabs = []
    for _ in range(2):
        sit_at(Table(FileStorage(tmp_path / "table.json")))
        tabs.append(started(poketopia.TablePanel))
    press(tabs[0], "scene open Rest")
    assert "Another tab" in said(tabs[0], "error")


def test_a_late_undo_and_a_double_tap_do_nothing():
    start_a_fight(panel := started(poketopia.TablePanel))
    late = [each for each in presses(panel) if each.startswith(("undo", "choose"))]
    play_on(panel, 1)
    before = campaign(panel)
    for action in late:
        press(panel, action)
    assert (len(late), campaign(panel)) == (2, before)


def test_a_group_that_has_not_exported_is_reminded(table):
    panel = started(poketopia.TablePanel)
    days = tuple(Line(f"2020-01-0{n}", "day") for n in (1, 8))
    table.campaigns(GAME).change_party(lambda party: replace(party, journal=party.journal + days))
    assert "since you last kept a copy" in panel._html
    kept_copy(panel)
    assert "since you last kept a copy" not in poketopia.TablePanel()._html


def test_the_front_page_offers_to_continue():
    door = ContinuePanel()
    assert "Continue" not in door._html
    enter(started(poketopia.TablePanel), "campaign-name", "<b>Kanto")
    assert "Continue “&lt;b&gt;Kanto”" in door._html


def test_a_damaged_campaign_is_left_as_it_is(table):
    started(poketopia.TablePanel)
    ((key, text),) = table.storage.under("v3/campaigns/").items()
    sit_at(damaged := Table(Storage(table.storage.under("") | {key: text[:-9]})))
    assert "cannot be opened" in said(poketopia.TablePanel(), "error")
    assert started(poketopia.TablePanel).party.members
    assert damaged.storage.get(key) == text[:-9]


def test_every_panel_that_keeps_work_has_its_home_listed():
    found = {}
    for page in pages():
        outputs = (o for c in nbformat.read(page, 4).cells for o in c.get("outputs", ()))
        for html in (each.get("data", {}).get("text/html", "") for each in outputs):
            if 'data-key="saved"' in html:
                id, title = re.search('data-panel="(.*?)".*? aria-label="(.*?)"', html).groups()
                found[id] = f"{page.parent.name}/{page.stem}", unescape(title)
    assert homes() == found

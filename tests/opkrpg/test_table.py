"""OPKRPG's table, and its chapters' panels with a member picked."""

from rules_lib.opkrpg import Fighter
from rules_lib.widgets.opkrpg import DuelPanel, SheetPanel, SkillPanel, StreetFightPanel, TablePanel
from tests.tables import campaign, do, show, started, undo
from tests.widgets.driving import enter, pick, press, said


def last(panel):
    return panel.party.journal[-1].text


def with_dice(panel, desk, activity, deed, *faces):
    enter(panel, "real-dice", True)
    do(panel, desk, activity, deed)
    for each in faces:
        enter(panel, f"{desk}-faces", each)
        press(panel, f"{desk} read")


def test_everyone_tests_alone_in_secret_or_as_a_group():
    panel = started(TablePanel)  # their Perception is 28, 30, 16 and 20
    do(panel, "scene", "Options", "Play with flubs")
    with_dice(panel, "scene", "Test", "Each rolls", "47", "44", "6", "7")
    assert last(panel) == (
        "A test of Perception, against 75: "
        "Juniper passes, Aipom fails, Bo flubs and Snubbull fails."
    )
    with_dice(panel, "scene", "Test", "Roll as a group", "51")
    assert last(panel) == "A test of Perception, against 75: the group passes."
    pick(panel, "scene.skill", "Tracking")
    with_dice(panel, "scene", "Test", "Just the totals", *["10"] * 4)
    assert last(panel).startswith(
        "A test of Perception with Tracking: Juniper gets 41, Aipom gets 20"
    )


def test_a_contest_and_the_wild_die():
    panel = started(TablePanel)
    do(panel, "scene", "Options", "Play with the Wild Die")
    with_dice(panel, "scene", "Contest", "Bo", "96 4 80")
    assert last(panel) == "Juniper against Bo, at Strength. Juniper wins by 8."


def test_two_catches_with_one_name_are_two_members_of_their_trainers():
    panel = started(TablePanel)
    press(panel, "scene open Duel")
    enter(panel, "scene.foe", "Geodude")
    enter(panel, "scene.foe/level", "3")
    for _ in range(2):
        do(panel, "scene", "Duel", "Catch it")
    juniper, *_, first, second = panel.party.members
    assert [panel.party.name(each) for each in (first, second)] == ["Geodude 1", "Geodude 2"]
    assert (first.owner, first.sheet.level) == (juniper.id, 3)


def test_one_who_is_far_gone_can_wait_for_the_first_minute_with_a_chance():
    panel = started(TablePanel)
    bo = show(panel, "Bo")
    press(panel, "sheet open Health")
    enter(panel, "sheet.amount", "208")
    do(panel, "sheet", "Health", "Hurt")
    do(panel, "sheet", "Wake", "Wait for minute 78")
    with_dice(panel, "sheet", "Wake", "Try to wake", "100")
    assert (last(panel), panel.party.member(bo).wounds) == ("Bo wakes up, after 78 minutes.", 208)


def test_a_sheet_left_open_never_overwrites_what_the_table_has_given():
    table, sheet = started(TablePanel), SheetPanel()
    pick(sheet, "saved.fighter", "Aipom")
    do(table, "scene", "Levels", "Level up")
    aipom = show(table, "Aipom")
    do(table, "sheet", "Health", "Paralysed")
    enter(sheet, "fighter/name", "Pip")
    now = table.party.member(aipom)
    assert (now.sheet.name, now.sheet.level, now.statuses) == ("Pip", 13, ("paralysed",))
    assert len(table.party.members) == 4


def test_a_second_fighter_starts_clean_and_its_skills_can_be_undone():
    panel = started(TablePanel)
    for _ in range(2):
        press(panel, "add-someone")
        do(panel, "add", "Your own", "Make it")
        assert panel.party.members[-1].sheet == Fighter(name="Fighter")
        enter(panel, "edit.agility", "41")
        enter(panel, "edit.skills", "add")
        enter(panel, "edit.skills/0/name", "Driving")
    assert panel.party.members[-1].sheet.skills == (("Driving", 1),)
    undo(panel)
    assert panel.party.members[-1].sheet.skills == ()


def test_a_members_own_skill_fills_in_the_skill_chapter():
    started(TablePanel)
    pick(panel := SkillPanel(), "cast.you/0", "Bo")
    pick(panel, "cast.you/use", "Cooking, with Intelligence")
    assert (panel.rule.attribute, panel.rule.skill) == (24, 4)


def test_a_chapters_fight_is_played_for_keeps_as_it_was_set_up():
    table, duel, street = started(TablePanel), DuelPanel(), StreetFightPanel()
    pick(duel, "saved.first", "Aipom")
    enter(duel, "wild_die", True)
    press(duel, "for-keeps")
    board = campaign(table).fight.board
    assert (board.street_fight, board.wild_die, board.fighters[1].name) == (False, True, "Meowth")
    press(table, "pane Scene")
    do(table, "hand", "End it", "Fled")
    enter(street, "second", "remove 0")
    pick(street, "saved.first/0/sheet", "Bo")
    press(street, "for-keeps")
    board = campaign(table).fight.board
    assert (board.street_fight, [f.name for f in board.fighters]) == (True, ["Bo", "Shuckle"])
    assert not said(street, "error")

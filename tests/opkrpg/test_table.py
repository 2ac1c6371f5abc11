"""OPKRPG's table, and its chapters' panels with a member picked."""

from dataclasses import replace

from rules_lib.opkrpg import Fighter
from rules_lib.opkrpg.prep.training import after_training
from rules_lib.widgets.opkrpg import DuelPanel, SheetPanel, SkillPanel, StreetFightPanel, TablePanel
from tests.backstage import campaigns_of
from tests.driver import choose, fill, open_tab, press, said, step_to, tick, within
from tests.tables import back_to_the_party, campaign, do, show, started, type_dice, undo


def last(panel):
    return panel.party.journal[-1].text


def with_dice(panel, desk, activity, deed, *faces):
    tick(panel, "We roll real dice")
    do(panel, desk, activity, deed)
    for each in faces:
        type_dice(panel, each)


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
    choose(panel, "Skill", "Tracking")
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
    open_tab(panel, "Duel")
    choose(panel, "Against", "Geodude")
    fill(panel, "Level", "3")
    for _ in range(2):
        do(panel, "scene", "Duel", "Catch it")
    juniper, *_, first, second = panel.party.members
    assert [panel.party.name(each) for each in (first, second)] == ["Geodude 1", "Geodude 2"]
    assert (first.owner, first.sheet.level) == (juniper.id, 3)


def test_one_who_is_far_gone_can_wait_for_the_first_minute_with_a_chance():
    panel = started(TablePanel)
    bo = show(panel, "Bo")
    open_tab(panel, "Health")
    fill(panel, "How much damage", "208")
    do(panel, "sheet", "Health", "Hurt")
    do(panel, "sheet", "Wake", "Wait for minute 78")
    with_dice(panel, "sheet", "Wake", "Try to wake", "100")
    assert (last(panel), panel.party.member(bo).wounds) == ("Bo wakes up, after 78 minutes.", 208)


def test_a_sheet_left_open_never_overwrites_what_the_table_has_given():
    table, sheet = started(TablePanel), SheetPanel()
    choose(sheet, "From your party", "Aipom")
    do(table, "scene", "Levels", "Level up")
    aipom = show(table, "Aipom")
    do(table, "sheet", "Health", "Paralysed")
    fill(sheet, "Name", "Pip")
    now = table.party.member(aipom)
    assert (now.sheet.name, now.sheet.level, now.statuses) == ("Pip", 13, ("paralysed",))
    assert len(table.party.members) == 4


def test_a_second_fighter_starts_clean_and_its_skills_can_be_undone():
    panel = started(TablePanel)
    for _ in range(2):
        back_to_the_party(panel), press(panel, "Build by hand")
        do(panel, "add", "Your own", "Make it")
        assert panel.party.members[-1].sheet == Fighter(name="Fighter")
        fill(step_to(panel, "Agility"), "Agility", "41")
        press(step_to(panel, "+ Add a skill"), "+ Add a skill")
        fill(within(panel, "Party", "skill 1"), "Skill", "Driving")
    assert panel.party.members[-1].sheet.skills == (("Driving", 1),)
    undo(panel)
    assert panel.party.members[-1].sheet.skills == ()


def test_a_members_own_skill_fills_in_the_skill_chapter():
    started(TablePanel)
    choose(panel := SkillPanel(), "Who rolls", "Bo")
    choose(panel, "Using", "Cooking, with Intelligence")
    assert (panel.rule.attribute, panel.rule.skill) == (24, 4)


def test_a_chapters_fight_is_played_for_keeps_as_it_was_set_up():
    table, duel, street = started(TablePanel), DuelPanel(), StreetFightPanel()
    choose(within(duel, "The first side"), "From your party", "Aipom")
    tick(duel, "Play with the Wild Die")
    press(duel, "Play it for keeps")
    board = campaign(table).fight.board
    assert (board.street_fight, board.wild_die, board.fighters[1].name) == (False, True, "Meowth")
    open_tab(table, "Scene")
    do(table, "hand", "End it", "Fled")
    press(within(street, "The second side"), "Remove fighter 1")
    choose(within(street, "The first side", "fighter 2"), "From your party", "Bo")
    press(street, "Play it for keeps")
    board = campaign(table).fight.board
    assert (board.street_fight, [f.name for f in board.fighters]) == (
        True,
        ["Juniper", "Bo", "Shuckle"],
    )
    assert not said(street, "error")


def test_a_child_chooses_what_to_train_and_what_to_evolve_into():
    panel = started(TablePanel)
    campaigns_of(panel).change(lambda now: replace(now, party=after_training(now.party, 4)))
    aipom = panel.party.members[1].id
    show(panel, "Aipom"), press(panel, "Strength"), press(panel, "Ambipom")
    sheet = panel.party.member(aipom).sheet
    assert (sheet.name, sheet.level, sheet.strength) == ("Ambipom", 20, 24 + 4 + 8 + 3)

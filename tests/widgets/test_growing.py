"""A chapter grows a practice sheet and a member in one way: by the table's deeds and its undo."""

import pytest

from rules_lib.widgets import mystery_dungeon, pokaymans, poketopia
from tests.backstage import campaigns_of
from tests.driver import choose, labels, press, said
from tests.tables import started


@pytest.mark.parametrize(
    ("kind", "deed", "part"),
    [
        (poketopia.ExperiencePanel, "HP 2", "xp"),
        (pokaymans.GrowthPanel, "Win a badge", "badges"),
        (mystery_dungeon.TownPanel, "Oran Berry", "explorer"),
    ],
)
def test_a_practice_sheet_is_undone_step_by_step_and_starts_no_campaign(kind, deed, part):
    panel = kind()
    before = panel.inputs
    press(panel, deed, nth=0)
    once = panel.inputs
    press(panel, deed.replace("2", "3"), nth=0)
    assert before[part] != once[part] != panel.inputs[part]
    for earlier in (once, before):
        press(panel, "Undo")
        assert panel.inputs == earlier
    assert ("Undo" in labels(panel), campaigns_of(panel).headings()) == (False, [])


def test_the_dead_cannot_shop_in_the_chapter_either():
    campaigns = campaigns_of(started(mystery_dungeon.TablePanel))
    puddle = campaigns.current.party.members[0]
    campaigns.change_party(lambda party: party.left_with(puddle, statuses=["dead"]))
    choose(panel := mystery_dungeon.TownPanel(), "From your party", "Puddle")
    press(panel, "Oran Berry", nth=0)
    assert "Puddle is dead" in said(panel, "error")
    assert campaigns.current.party.member(puddle).sheet == puddle.sheet


def test_a_practice_sheet_s_steps_can_be_undone_after_a_reload():
    press(panel := poketopia.ExperiencePanel(), "HP 2")
    press(panel, "Gyarados")
    for species, xp in (("Magikarp", 12), ("Magikarp", 14)):
        press(panel := poketopia.ExperiencePanel(), "Undo")
        assert (panel.pokemon.entry.name, panel.pokemon.xp) == (species, xp)
    assert "Undo" not in labels(poketopia.ExperiencePanel())


def test_a_builder_takes_back_an_edit_to_a_member_as_the_table_does():
    press(panel := poketopia.CardPanel(), "Add it to my party")
    choose(panel, "Nature", "Bold")
    press(panel, "Undo")
    (member,) = campaigns_of(panel).current.party.members
    assert (member.sheet.nature.name, panel.inputs["nature"]) == ("Hardy", "Hardy")

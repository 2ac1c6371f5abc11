"""The coach, on a phone."""

from dataclasses import replace

from playwright.sync_api import expect

from rules_lib import mystery_dungeon
from rules_lib.play.scenes import begun
from tests.browser.controls import button
from tests.browser.staging import seated, table_with
from tests.browser.test_table import tap
from tests.test_coach import against_a_ghost, at_a_turn


def test_a_hint_and_a_turn_to_try_again(reader):
    campaigns, storage = seated("mystery-dungeon", 1)
    hero, ghost = (each.sheet for each in against_a_ghost().board.fighters)
    party = mystery_dungeon.Party([hero])
    fight = at_a_turn(party.fight([ghost], seed=1, who=party.members))
    campaigns.change(lambda now: begun(replace(now, party=party), fight), "A ghost")
    reader.open("book/index.html")
    panel = table_with(reader, "mystery-dungeon", storage.under(""), (360, 740))
    said = tap(panel, "Give me a hint").locator(".rules-coach-says")
    expect(said).to_contain_text("because Ghost types fear it")
    expect(said.get_by_role("button")).to_be_in_viewport()
    tap(panel, "Tackle")
    while not panel.locator(".rules-end").count():
        tap(panel, "Bite")
    expect(button(panel, "Try that turn again")).to_be_visible()
    tap(tap(panel, "Try that turn again"), "Bite")
    expect(said).to_contain_text("Yes!")
    expect(tap(panel, "Done").get_by_role("group", name="How it went")).to_be_visible()

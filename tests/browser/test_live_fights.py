"""A game master, three phones and a big screen, through the relay of `rulebook host`.

Mystery Dungeon's fight is in webkit/.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import press, settle
from tests.browser.rooms import VIEW, Screen, all_see_the_end, club_night, play
from tests.browser.staging import FOES, PLAYERS, seated, stored_fight
from tests.browser.test_pages import TOO_WIDE

SOON = {"timeout": 30_000}


def gathered(club, game, stored):
    club.open(game, stored).invite()
    phones, projector = [club.phone(name) for name in PLAYERS[:3]], club.big_screen()
    press(club.table, "Back to the game")
    return phones, projector


def screens(*panels):
    return [Screen(each.page.evaluate) for each in panels]


@pytest.mark.parametrize(("game", "insecure"), [("pokaymans", True), ("opkrpg", False)])
def test_each_player_fights_on_their_own_phone(browser, game, insecure):
    with club_night(browser, insecure=insecure) as club:
        phones, projector = gathered(club, game, stored_fight(game, 3, foes=["Caterpie"]))
        assert phones[0].page.evaluate("isSecureContext") is not insecure
        assert not phones[0].page.evaluate(TOO_WIDE)
        assert faults(phones[0].page) == []
        assert not projector.locator("button, .rules-pile .rules-card").count()
        master, big, *players = screens(club.table, projector, *phones)
        assert set(play(master, players)) >= set(players)
        all_see_the_end(master, big, *players)
        assert projector.bounding_box()["height"] == projector.page.viewport_size["height"]


def test_each_player_rolls_in_core_roll(browser):
    with club_night(browser) as club:
        phones, projector = gathered(club, "core-roll", seated("core-roll", 3)[1].under(""))
        lines = club.table.locator(".rules-journal .rules-deed-line")
        before = lines.count()
        for rolled, phone in enumerate(phones, 1):
            press(phone, "Party").locator("button.rules-member").first.press("Enter")
            settle(phone).locator(".rules-desk .rules-options > button").first.press("Enter")
            expect(settle(phone).locator(".rules-told .rules-die").first).to_be_visible()
            expect(lines).to_have_count(before + rolled)
        latest = lines.first.text_content()
        expect(projector).to_contain_text(latest)
        expect(press(phones[0], "Journal")).to_contain_text(latest)


def write_note(phone, words):
    """Without waiting for an answer."""
    phone.get_by_label("Write a note").press_sequentially(words)
    phone.get_by_role("button", name="Add the note").press("Enter")


def test_a_fight_outlasts_reloads_a_restarted_relay_and_a_lost_python(browser):
    with club_night(browser) as club:
        phones, projector = gathered(club, "poketopia", stored_fight("poketopia", 3, foes=FOES[:2]))
        master, big, *players = screens(club.table, projector, *phones)
        laptop, (wren, sam, ivy) = club.table.page, phones
        play(master, players, moves=2)
        for phone in phones:
            press(phone, "Journal")

        club.host.stop_relay()
        write_note(wren, "With no relay")
        expect(wren.page.get_by_text(re.compile("out of reach.*kept for later"))).to_be_visible()
        wren.page.reload()
        club.host.start_relay()
        expect(sam).to_contain_text("With no relay", **SOON)

        address = laptop.url
        laptop.goto("about:blank")
        write_note(sam, "With no laptop")
        laptop.goto(address)
        expect(ivy).to_contain_text("With no laptop", **SOON)

        club.master.end_worker()
        write_note(ivy, "With no Python")
        notes = ["With no Python", "With no laptop", "With no relay"]
        for panel in (*phones, press(club.table, "Journal")):
            written = panel.locator(".rules-note-line")
            expect(written).to_have_text([re.compile(f"{each}$") for each in notes], **SOON)
            press(panel, "Scene")
        assert play(master, players)
        all_see_the_end(master, big, *players)


def test_one_tab_hosts_and_another_takes_over_and_only_then_is_the_script_fetched(browser):
    with club_night(browser) as club:
        asked = []
        club.master.context.on("request", lambda request: asked.append(request.url))
        club.open("poketopia")
        assert [each for each in asked if "/room/" in each or "relay" in each] == []
        phone = club.invite().scan()
        phone.get_by_label("Your name").fill("Wren")
        phone.get_by_role("button", name="Join").click()
        club.let_in()
        expect(phone.locator(VIEW)).to_contain_text("You are in, Wren!")

        second = press(
            club.master.open("book/poketopia/table.html").locator(VIEW), "Invite players"
        )
        expect(second).to_contain_text(re.compile("another tab", re.IGNORECASE))
        club.table.page.close()
        phone.get_by_role("button", name="Be the big screen").click()
        expect(phone.locator(".rules-big-screen")).to_be_visible(**SOON)
        second.get_by_role("button", name="Remove").click()
        expect(phone.get_by_role("heading", name="You have no seat")).to_be_visible()

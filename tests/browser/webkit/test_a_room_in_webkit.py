"""WebKit as a player's phone, and as the game master's browser. The other devices are Chromium."""

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from tests.browser.controls import press
from tests.browser.rooms import VIEW, Screen, all_see_the_end, club_night, play
from tests.browser.staging import FOES, PLAYERS, stored_fight
from tests.browser.storage import REPLACE
from tests.browser.webkit.reading import Reader

pytestmark = pytest.mark.xdist_group("webkit")


def test_a_phone_plays_a_fight_and_keeps_its_seat(webkit, browser):
    game, (own, *others) = "mystery-dungeon", PLAYERS[:3]
    with club_night(browser) as club:
        club.open(game, stored_fight(game, 3, foes=FOES[:2])).invite()
        address = club.link.removeprefix(club.host.url)
        iphone = Reader(webkit.browser, club.host.url).open(address)
        iphone.find("#join-name").send_keys(own, Keys.ENTER)
        club.let_in()
        iphone.press(f"Play as {own}").find(".rules-stage")
        panels = club.big_screen(), *map(club.phone, others)
        big, *players = (Screen(each.page.evaluate) for each in panels)
        master = Screen(press(club.table, "Back to the game").page.evaluate)
        players.append(Screen(iphone.call))
        iphone.open(address).find(".rules-stage")
        assert set(play(master, players)) >= set(players)
        all_see_the_end(master, big, *players)
        assert iphone.run("return problems") == []
        iphone.open("search.html")


def test_it_hosts(webkit, browser):
    with club_night(browser) as club:
        laptop = Reader(webkit.browser, club.host.url).open("book/poketopia/table.html")
        laptop.press("Quick start", "Invite players")
        club.link = laptop.find("[data-invite]").get_attribute("value")
        (phone := club.scan()).get_by_label("Your name").fill("Wren")
        phone.keyboard.press("Enter")
        laptop.press("Let in")
        expect(phone.locator(VIEW)).to_contain_text("You are in, Wren!", timeout=30_000)
        assert laptop.run("return problems") == []
        laptop.open("search.html").call(REPLACE, {})

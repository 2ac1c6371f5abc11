"""The same pages in JupyterLab, started as a reader starts it."""

import pytest
from playwright.sync_api import expect

from rules_lib.games import GAMES
from rules_lib.publishing.project import pages
from rules_lib.store.lasting import FileStorage
from rules_lib.store.rulings import RulingsStore
from tests.browser.controls import press, work_every_panel
from tests.browser.harness import reading
from tests.browser.lab import jupyter_lab, running
from tests.browser.rooms import club_night
from tests.browser.test_gallery import add_photo, assert_upright
from tests.browser.test_handing_over import copy, hurt, unfold
from tests.browser.test_table import tap


@pytest.fixture
def lab(tmp_path):
    with jupyter_lab(tmp_path / "table.json") as started:
        yield started


def test_a_page_is_live_in_jupyterlab_and_its_links_lead_on(browser, lab, tmp_path):
    url, token = lab
    sources = [page.read_bytes() for page in pages()]
    with reading(browser, url, viewport={"width": 1280, "height": 900}) as reader:
        reader.context.set_default_timeout(90_000)
        page = reader.context.new_page()
        page.goto(
            f"{url}lab/workspaces/test/tree/book/poketopia/captures.ipynb?reset&token={token}"
        )
        notebook = running(page, "captures.ipynb")
        notebook.locator(".rules-body:enabled").wait_for()
        advice = notebook.locator("p", has_text="Take a Pokémon with 3 HP")
        expect(advice).to_contain_text("catches it 21% of")
        assert work_every_panel(notebook) == []
        assert (tmp_path / "table.json").exists()

        notebook.get_by_role("link", name="Better catches").click()
        notebook = running(page, "better-catches.ipynb")
        notebook.get_by_role("heading", name="Better catches").wait_for()
        notebook.locator(".rules-body:enabled").wait_for()
        assert reader.problems() == []
    assert [page.read_bytes() for page in pages()] == sources


def test_a_character_is_handed_over_in_jupyterlab(browser, lab):
    url, token = lab
    with reading(browser, url, viewport={"width": 1280, "height": 900}) as reader:
        reader.context.set_default_timeout(90_000)
        page = reader.context.new_page()
        page.goto(f"{url}lab/workspaces/test/tree/book/poketopia/table.ipynb?reset&token={token}")
        notebook = running(page, "table.ipynb")
        panel = notebook.locator(".rules-panel:has(.rules-body:enabled)")
        unfold(tap(press(press(panel, "Quick start"), "Party"), "Budew"), "Hand it over")
        link = copy(panel, "Copy link")
        assert link.startswith("poketopia/table.html#share=")
        expect(panel).to_contain_text("A notebook has no web address")
        tap(hurt(panel, "1"), "← The party")
        unfold(panel, "Bring something in").get_by_label("Paste a link").fill(link)
        expect(panel).to_contain_text("This is an older copy of Budew.")
        expect(press(panel, "Use the older copy")).to_contain_text("Budew is updated.")
        assert reader.problems() == []


def test_a_picture_of_ones_own_is_added_in_jupyterlab(browser, lab):
    url, token = lab
    with reading(browser, url, viewport={"width": 1280, "height": 900}) as reader:
        reader.context.set_default_timeout(90_000)
        page = reader.context.new_page()
        page.goto(f"{url}lab/workspaces/test/tree/book/poketopia/table.ipynb?reset&token={token}")
        panel = running(page, "table.ipynb").locator(".rules-panel:has(.rules-body:enabled)")
        press(tap(press(press(panel, "Quick start"), "Party"), "Budew"), "Token")
        assert_upright(add_photo(panel))
        assert reader.problems() == []


def test_a_pages_words_follow_the_table_in_jupyterlab(browser, lab, tmp_path):
    url, token = lab
    RulingsStore(GAMES["poketopia"], FileStorage(tmp_path / "table.json")).choose(
        "ties", "attacker"
    )
    with reading(browser, url, viewport={"width": 1280, "height": 900}) as reader:
        reader.context.set_default_timeout(90_000)
        page = reader.context.new_page()
        page.goto(f"{url}lab/workspaces/test/tree/book/poketopia/attacks.ipynb?reset&token={token}")
        notebook = running(page, "attacks.ipynb")
        notebook.locator(".rules-body:enabled").wait_for()
        rule = notebook.locator("em", has_text="You hit if your total is higher.")
        expect(rule).to_have_text("You hit if your total is higher. A tie hits.")


def test_a_table_in_jupyterlab_hosts_a_room_through_the_books_relay(browser, lab):
    url, token = lab
    with club_night(browser) as club:
        club.master.context.set_default_timeout(90_000)
        page = club.master.context.new_page()
        page.goto(f"{url}lab/workspaces/test/tree/book/poketopia/table.ipynb?reset&token={token}")
        club.table = running(page, "table.ipynb").locator(".rules-panel:has(.rules-body:enabled)")
        lobby = press(press(club.table, "Quick start"), "Invite players")
        lobby.get_by_role("group", name="Lobby").get_by_role("textbox").fill(club.host.url)
        club.link = press(lobby, "Use this book").locator("[data-invite]").input_value()
        expect(club.phone("Nia")).to_contain_text("Scene")

"""The tutorial's book, published from an installed wheel to a folder of Tall Grass's own site."""

import os
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from rules_lib.publishing.wheels import WHEEL
from tests.browser.access import faults
from tests.browser.controls import answer, press, settle
from tests.browser.harness import SITE, hosting, reading
from tests.browser.test_finding import find
from tests.browser.test_keeping import first
from tests.browser.test_offline import host_of, saved
from tests.browser.test_pages import TOO_WIDE
from tests.browser.test_table import TABLE, started
from tests.browser.tutorial import Author

pytestmark = [
    pytest.mark.xdist_group("own book"),
    pytest.mark.skipif(os.name == "nt", reason="The tutorial's commands are for bash"),
]
LEAP, CLIMB = "book/my-game/leap.html", "book/my-game/climb.html"
KEPT = """async () => ({
  databases: (await indexedDB.databases()).map(({ name }) => name),
  caches: await caches.keys(),
  scopes: (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
})"""


@pytest.fixture(scope="module")
def author(browser, tmp_path_factory):
    (author := Author(tmp_path_factory.mktemp("author"))).follow()
    return author


@pytest.fixture(scope="module")
def published(author):
    return author.publish()


def test_the_new_book_is_served_as_it_comes(author):
    (door,) = author.served
    assert '<a href="book/my-game/index.html">Open My Game</a>' in door


def test_no_link_in_it_is_dead(published):
    links = {
        (page.parent / link).resolve()
        for page in published.rglob("*.html")
        for link in re.findall(r'(?:href|src)="([^"#?:]+)[#?"]', page.read_text("utf-8"))
    }
    assert {published / CLIMB, published / TABLE, published / "booklets/my-game.html"} <= links
    assert {link for link in links if not link.exists()} == set()
    assert "How to climb" in (published / "booklets/my-game.html").read_text("utf-8")


def test_a_downloaded_page_installs_the_game_too(published):
    assert 'find_spec(\\"my_game\\")' in (published / "notebooks/my-game-climb.ipynb").read_text()
    with ZipFile(published / WHEEL) as wheel:
        assert "my_game/climbing.py" in wheel.namelist()


def test_its_panels_search_and_saves_work_on_a_phone(browser, published):
    phone = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}
    with hosting(published) as host, reading(browser, host.url, snapshots=True, **phone) as reader:
        climb = first(page := reader.open(CLIMB))
        climb.get_by_role("spinbutton", name="Grip").fill("3")
        assert answer(climb) == "You get up 70% of the time."  # 1 - (4/6)³
        expect(press(climb, "Roll")).to_contain_text("Your best die is")
        assert (faults(page), page.evaluate(TOO_WIDE)) == ([], False)
        expect(find(page, "grip").first).to_contain_text("How to climb")

        leap = first(page := reader.open(LEAP))
        leap.get_by_role("textbox", name="Hero").fill("Nia")
        page.keyboard.press("Enter")
        settle(leap).get_by_text("Rulings", exact=True).click()
        leap.get_by_role("radio", name="A tie falls short").check()
        assert answer(leap) == "Nia makes it 42% of the time."  # 15 throws of 36 make 8 or more
        expect(page.locator(".admonition.rule")).to_contain_text("A tie falls short.")
        reader.remember(LEAP)
        assert answer(first(reader.open(LEAP))) == "Nia makes it 42% of the time."
        assert reader.problems() == []


def test_two_books_on_one_origin_share_nothing_and_work_offline(browser, published, tmp_path):
    for path in SITE.iterdir():
        (tmp_path / path.name).symlink_to(path)
    (tmp_path / "my-game").symlink_to(published)
    with host_of(tmp_path) as host, reading(browser, host.url, service_workers="allow") as reader:
        ours = saved(started(reader).page)
        ours.get_by_role("button", name="Switch between light and dark").click()
        theirs = saved(reader.open(f"my-game/{TABLE}"))
        assert theirs.get_attribute("html", "data-theme") == ""
        expect(first(theirs)).not_to_contain_text("Our party")
        press(first(theirs), "Quick start").get_by_label("Write a note").fill("Only in mine")
        press(first(theirs), "Add the note")

        kept, name = theirs.evaluate(KEPT), theirs.get_attribute("html", "data-book")
        assert sorted(kept["databases"]) == [name, "tall-grass"]
        assert sorted(kept["scopes"]) == [host.url, f"{host.url}my-game/"]
        assert {each.split()[1] for each in kept["caches"]} == {"/", "/my-game/"}
        assert len(reader.workers()) == 2
        assert reader.problems() == []

        host.stop()
        reader.context.add_init_script("delete window.SharedWorker")  # so Python starts afresh
        expect(first(reader.open(f"my-game/{TABLE}"))).to_contain_text("Only in mine")
        expect(table := first(reader.open(TABLE))).to_contain_text("Our party")
        expect(table).not_to_contain_text("Only in mine")
        assert answer(first(reader.open(f"my-game/{CLIMB}"))) == "You get up 56% of the time."

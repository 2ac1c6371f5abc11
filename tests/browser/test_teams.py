"""Names in other languages and pasted teams, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import press
from tests.browser.harness import SITE, reading
from tests.browser.test_offline import host_of, saved

POKEDEX, SAVES = "book/reference/pokedex.html", "book/reference/saves.html"


def look_up(page, name):
    page.get_by_label("Pokémon", exact=True).fill(name)
    return expect(page.locator(".rules-answer"))


def test_other_languages_are_fetched_when_first_needed_and_again_after_a_failure(browser, site):
    with host_of(SITE) as host, reading(browser, host.url) as reader:

        def fetches():
            return sum(path.endswith("languages.json") for path in host.asked)

        page = reader.open(POKEDEX)
        look_up(page, "Rotom-Wash").to_contain_text("Wash Rotom is number 479")
        assert fetches() == 0
        host.drops = lambda path: path.endswith("languages.json")
        look_up(page, "Glumanda")
        expect(page.locator(".rules-flag")).to_be_visible()
        host.drops, before = lambda path: False, fetches()
        look_up(page, "Salamèche").to_contain_text("Charmander is number 4")
        look_up(page, "ミュウ").to_contain_text("Mew is number 151")
        assert fetches() == before + 1


@pytest.mark.parametrize("script", ["", "delete window.SharedWorker"], ids=["shared", "own"])
def test_other_languages_work_offline(browser, site, script):
    with host_of(SITE) as host, reading(browser, host.url, service_workers="allow") as reader:
        reader.context.add_init_script(script)
        page = saved(reader.open(POKEDEX))
        host.stop()
        look_up(page, "Glumanda").to_contain_text("Charmander is number 4")
        look_up(reader.open(POKEDEX), "ミュウ").to_contain_text("Mew is number 151")


def test_a_pasted_team_waits_among_the_encounters(reader):
    page = reader.open(SAVES)
    panel = page.locator('[data-panel="reference.showdown"]')
    panel.get_by_label("The team").fill("=== Rock gym ===\nGeodude, Steelix-Mega")
    expect(panel.locator(".rules-answer")).to_contain_text("Geodude and Mega Steelix")
    press(panel, "Keep them as foes")
    panel.get_by_role("link", name="Go to your encounters").click()
    page.wait_for_url("**/poketopia/prepare.html*")
    reader.arrived(page).get_by_role("tab", name="Encounters").click()
    expect(page.locator(".rules-listed", has_text="Rock gym")).to_contain_text("Mega Steelix")


def test_showdowns_aliases_are_fetched_only_for_a_paste_that_needs_them(browser, site):
    with host_of(SITE) as host, reading(browser, host.url) as reader:
        panel = reader.open(SAVES).locator('[data-panel="reference.showdown"]')
        panel.get_by_label("The team").fill("Onix @ Hard Stone Level: 9 - Bind")
        expect(panel.locator(".rules-answer")).to_contain_text("Onix")
        assert not any(path.endswith("aliases.json") for path in host.asked)
        panel.get_by_label("The team").fill("Ttar")
        expect(panel.locator(".rules-answer")).to_contain_text("Tyranitar")


def test_enter_asks_about_a_name_that_is_not_in_the_pokedex(reader):
    page = reader.open(POKEDEX)
    look_up(page, "Onix").to_contain_text("Onix is number 95")
    box = page.get_by_label("Pokémon", exact=True)
    box.fill("Mossling")
    box.press("Enter")
    expect(page.locator(".rules-matches")).to_contain_text("Did you mean")
    page.locator(".rules-matches").get_by_role("button", name="Slaking").click()
    expect(page.locator(".rules-answer")).to_contain_text("Slaking is number 289")

"""Saving, sharing and importing, as a reader does them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import answer, press, settle
from tests.browser.harness import reading
from tests.browser.storage import FILL, STORED
from tests.browser.test_guards import open_with_cell
from tests.browser.test_pages import TOO_WIDE
from tests.store.old_work import check_nothing_is_lost

SAVES, CAPTURES = "book/reference/saves.html", "book/poketopia/captures.html"
FIXTURE = Path(__file__).parents[1] / "store" / "v1" / "first.json"
MARKUP = "<img src=x onerror=alert(1)>'\"&"


def first(page):
    return page.locator(".rules-panel").first


def whole_fight(panel):
    settle(panel).get_by_text("The whole log").click()
    panel.locator(".rules-log").wait_for()
    return panel.locator(".rules-arena, .rules-log").all_text_contents()


def copied(panel, what):
    panel.page.evaluate(
        "() => { navigator.clipboard.writeText = async (t) => (window.copied = t); }"
    )
    panel.get_by_role("button", name=f"Copy {what}").click()
    expect(panel.locator("[data-copied]")).to_contain_text("copied")
    return panel.page.evaluate("window.copied")


def test_a_character_travels_to_a_fight_that_outlasts_a_reload(reader):
    builder = first(reader.open("book/poketopia/pokemon.html"))
    builder.get_by_label("Nickname").fill(MARKUP)
    press(builder, "Add it to my party")
    attack = first(reader.open("book/poketopia/attacks.html"))
    attack.get_by_label("You", exact=True).select_option(label=MARKUP)
    assert answer(attack).startswith("Your d6 hits")
    attack.get_by_label("Using").select_option("Solar Beam (special Grass)")
    assert answer(attack).startswith("Your d8 hits")
    assert attack.locator("img").count() == 0
    page = reader.open("book/poketopia/battle.html")
    panel = first(page)
    panel.get_by_text("Change the sides").click()
    panel.get_by_label("From your party").first.select_option(label=MARKUP)
    assert answer(panel).startswith(f"{MARKUP} and Pikachu against")
    panel.locator("[data-option=start]").click()
    before = whole_fight(panel)
    page.reload()
    assert whole_fight(first(reader.arrived(page))) == before
    assert answer(press(first(page), "Undo")).startswith(f"{MARKUP} and Pikachu against")
    page.emulate_media(media="print")
    assert page.locator("main img").count() == builder.locator("img").count() == 0


def test_saved_characters_fit_a_phone_whatever_their_names(browser, site):
    name = "W" * 40
    with reading(browser, site, viewport={"width": 360, "height": 740}) as reader:
        builder = first(reader.open("book/poketopia/pokemon.html"))
        builder.get_by_label("Nickname").fill(name)
        assert not press(builder, "Add it to my party").page.evaluate(TOO_WIDE)
        cards = first(reader.open("book/reference/printouts.html"))
        cards.get_by_label(name).check()
        assert answer(cards).endswith(f"{name}.")
        attack = first(reader.open("book/poketopia/attacks.html"))
        attack.get_by_label("You", exact=True).select_option(label=name)
        assert not any(settle(each).page.evaluate(TOO_WIDE) for each in (cards, attack))
        assert faults(attack.page) == []


def test_a_link_opens_elsewhere_with_its_rulings_and_its_names_stay_text(reader, browser, site):
    panel = first(reader.open(CAPTURES))
    press(panel, "Make one up").get_by_label("Name", exact=True).fill(MARKUP)
    panel.get_by_text("Rulings", exact=True).click()
    panel.get_by_label("The attacker").check()
    said = answer(panel)
    assert copied(panel, "result") == f"PokeTopia: {said}"
    link = copied(panel, "link")
    with reading(browser, site) as friend:
        page = friend.open(link.removeprefix(site))
        assert (answer(first(page)), page.evaluate(STORED)) == (said, {})
        assert MARKUP in said
        assert page.locator("main img").count() == 0
        damaged = friend.open(link.removeprefix(site)[:-40])
        expect(damaged.locator("#notice")).to_contain_text(
            "link could not be opened (it is cut short"
        )
        assert "Hoothoot" in answer(first(damaged))
        assert friend.problems() == []


def test_a_charts_labels_stay_text(reader):
    relabel = (
        "import bridge\n"
        "from rules_lib.widgets.kit.chart import Bar, Chart\n"
        "panel = bridge.Page.speaking().widgets[0]\n"
        "panel._chart = Chart([Bar('<a href=x>a</a>', panel.rule)], '<b>b</b>')"
    )
    panel = press(first(open_with_cell(reader, relabel)), "Roll")
    panel.locator(".rules-chart").scroll_into_view_if_needed()
    expect(panel.locator(".xtick")).to_have_text("<a href=x>a</a>")
    expect(panel.locator(".xtitle")).to_have_text("<b>b</b>")


def test_a_file_goes_in_and_comes_out_again(reader, tmp_path):
    file = json.loads(FIXTURE.read_bytes())
    file["characters"][0]["name"] = MARKUP
    (path := tmp_path / "saved.txt").write_text(json.dumps(file), "utf-16")
    page = reader.open(SAVES)
    first(page).get_by_label("Import a saved file").set_input_files(path)
    expect(first(page).locator(".rules-answer")).to_contain_text("4 campaigns")
    assert MARKUP in first(page).text_content()
    assert page.locator("main img").count() == 0
    with page.expect_download() as download:
        press(first(page), "Export everything")
    exported = json.loads(Path(download.value.path()).read_bytes())
    assert sum(len(each["members"]) for each in exported["campaigns"]) == len(file["characters"])
    for old, new in zip(file["panels"], exported["panels"], strict=True):
        check_nothing_is_lost(old, new)
    row = first(page).get_by_role("listitem").filter(has_text="Cross Whisper Wood")
    row.get_by_role("link", name="Continue").click()
    page.wait_for_url("**/trip.html")
    assert answer(first(reader.arrived(page))).startswith("Round 3.")


def test_an_import_that_does_not_fit_changes_nothing(reader):
    page = reader.open(SAVES)
    page.evaluate(FILL, True)
    first(page).get_by_label("Import a saved file").set_input_files(FIXTURE)
    expect(page.locator("#notice")).to_contain_text("full or blocked. Nothing was changed")
    expect(first(page).locator(".rules-answer")).to_have_text("Nothing is saved yet.")
    expect(first(page).locator(".rules-news-line")).to_have_text("")
    assert page.evaluate(STORED) == {}


def test_two_tabs_keep_both_their_work(reader):
    tabs = [reader.open("book/pokaymans/trainers.html") for _ in range(2)]
    for tab, name in zip(tabs, ("One", "Other"), strict=True):
        first(tab).get_by_label("Name", exact=True).fill(name)
        settle(first(tab))
    stored = tabs[1].evaluate(STORED).values()
    assert {json.loads(text)["inputs"]["name"] for text in stored} == {"One", "Other"}


FIGHTS = ["opkrpg/duel", "poketopia/first-encounter", "mystery-dungeon/fights", "pokaymans/battle"]


@pytest.mark.parametrize("address", FIGHTS)
def test_a_fight_is_played_to_its_end_by_keyboard_alone(reader, address):
    page = reader.open(f"book/{address}.html")
    panel = first(page)
    panel.locator("[data-option=start]").focus()
    for _ in range(600):
        if settle(panel).locator(".rules-ending").count():
            break
        if panel.locator(".rules-held[aria-expanded=true]").count():
            while not page.evaluate("document.activeElement.matches('[data-key=ways] button')"):
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(panel.locator(".rules-ending")).to_be_visible()


def test_every_game_plays_by_touch_and_stays_still_when_asked(browser, site):
    with reading(browser, site, has_touch=True, viewport={"width": 360, "height": 740}) as reader:
        for address in FIGHTS:
            panel = first(reader.open(f"book/{address}.html"))
            panel.locator("[data-option=start]").tap()
            before = settle(panel).inner_text()
            panel.locator(".rules-decision .rules-primary").first.tap()
            assert settle(panel).inner_text() != before
        panel = first(reader.open("book/core-roll/roll.html"))
        panel.get_by_role("button", name="Roll", exact=True).tap()
        die = panel.locator(".rules-tray .rules-die").first
        expect(die).to_have_css("animation-name", "none")
        panel.page.emulate_media(reduced_motion="no-preference")
        expect(die).to_have_css("animation-name", "rules-tumble")

"""The search box, and glossary words that open in place."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from rules_lib.publishing.project import SOURCE
from tests.browser.access import faults
from tests.browser.harness import SITE, reading
from tests.browser.test_pages import TOO_WIDE
from tests.browser.test_table import started, tap

QUIET = "book/reference/credits.html"  # it has no panel, so no Python
RANK = """(questions) => {
  const rank = tallGrassRanking.ranker(tallGrassAnswers);
  return questions.map(([game, typed]) => rank(typed, game === "-" ? undefined : game).slice(0, 3).map(({ address }) => address));
}"""  # noqa: E501


def box(page):
    return page.get_by_role("searchbox", name="Find a rule")


def find(page, words):
    box(page).fill(words)
    expect(page.locator(".find [role=status]")).to_contain_text("found")
    return page.locator(".find-results a")


def names_of(address):
    page, _, anchor = address.removeprefix("book/").partition(".html")
    if anchor and not anchor.startswith("#share="):
        return {anchor.removeprefix("#")}
    return {page, page.rpartition("/")[2]}


def missed(reader, file):
    rows = (SOURCE / "tests" / "finding" / file).read_text("utf-8").splitlines()
    questions = [row.split(" | ") for row in rows if row and not row.startswith("#")]
    page = reader.open(QUIET)
    find(page, "ball")
    misses = [
        typed
        for (_, typed, right), found in zip(questions, page.evaluate(RANK, questions), strict=True)
        if not {name for each in found for name in names_of(each)} & set(right.split())
    ]
    return misses, len(questions)


@pytest.mark.parametrize("file", ["questions.txt", "later-questions.txt"])
def test_the_right_rule_is_in_the_first_three(reader, file):
    misses, asked = missed(reader, file)
    assert asked - len(misses) >= 0.9 * asked, misses


def test_every_answer_leads_somewhere():
    script = (SITE / "_static" / "answers.js").read_text("utf-8")
    for entry in json.loads(script[script.index("{") :].rstrip(";\n"))["entries"]:
        page, _, anchor = entry["address"].partition("#share=")[0].partition("#")
        assert f'id="{anchor or "main"}"' in text_of(page), entry


@cache
def text_of(page):
    return (SITE / page).read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "first", "opened"),
    [
        ("charzard", "It evolves from Charmeleon.", "Charizard is number 6"),
        ("what beats dragon", "It is weak to Ice, Dragon and Fairy.", "A Dragon attack"),
    ],
)
def test_the_pokedex_answers_and_opens_on_what_was_asked(reader, typed, first, opened):
    page = reader.open(QUIET)
    expect(found := find(page, typed).first).to_contain_text(first)
    found.click()
    page.wait_for_url("**/*.html#share=*")
    expect(reader.arrived(page).locator(".rules-answer")).to_contain_text(opened)
    expect(page.get_by_role("button", name="Back to my own")).to_have_count(0)


def test_the_search_loads_when_used_and_a_keyboard_reaches_the_rule(reader):
    page = reader.open(QUIET)
    fetched = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert not re.search(r"ranking\.js|answers\.js|glossary", page.evaluate(fetched))
    first = find(page, "pokebal").first
    expect(first).to_have_text("Poké Ball PokeTopia It rolls a d4 to catch.")
    assert faults(page) == []
    page.keyboard.press("Escape")
    expect(first).to_be_hidden()
    expect(find(page, "dusk ball").first).to_contain_text("Dusk Ball")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/captures.html#top-ball-dusk")


@pytest.mark.parametrize(
    ("game", "name"), [("poketopia", "PokeTopia"), ("pokaymans", "Po kay mans")]
)
def test_the_open_pages_game_comes_first(reader, game, name):
    found = find(reader.open(f"book/reference/quick-{game}.html"), "catch pokemon")
    expect(found.first).to_contain_text(f"Catching a Pokémon {name}")
    assert len(set(found.locator(".find-game").all_inner_texts())) > 1


def test_one_tap_on_a_phone_focuses_the_box(browser, site):
    with reading(browser, site, viewport={"width": 360, "height": 740}, has_touch=True) as reader:
        page = reader.open(QUIET)
        box(page).tap()
        expect(box(page)).to_be_focused()
        page.keyboard.type("maneuver")
        expect(page.locator(".find-results a").first).to_contain_text("OPKRPG")
        assert not page.evaluate(TOO_WIDE)
        assert faults(page) == []
        page.get_by_role("button", name="Close the search").tap()
        expect(page.get_by_role("button", name="Contents")).to_be_visible()


def test_the_old_address_opens_the_box_and_typed_markup_stays_text(reader):
    page = reader.open("search.html?q=<img src=x>joker")
    expect(box(page)).to_have_value("<img src=x>joker")
    expect(page.locator(".find-results")).to_contain_text("Strike a pose")
    assert page.locator(".find img").count() == 0
    assert not list(SITE.rglob("search*.js"))


def test_the_search_works_from_a_file(browser):
    with reading(browser, f"{SITE.as_uri()}/") as reader:
        expect(find(reader.open(QUIET), "oran").first).to_contain_text("20 HP")


def test_a_fight_at_the_table_outlasts_a_search_and_its_words_open(reader):
    panel = tap(tap(started(reader), "Walk into"), "Start the battle")
    page = panel.page
    panel.get_by_text("The whole log").click()
    word = panel.locator(".rules-log").get_by_role("link", name=re.compile("[Ii]nitiative"))
    word.press("Enter")
    expect(page.get_by_role("dialog", name="Initiative")).to_contain_text("one Speed roll")
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    assert faults(page) == []

    fighters = panel.locator(".rules-arena").inner_text()
    with page.context.expect_page() as opened:
        find(page, "grab").first.click()
    opened.value.wait_for_url("**/tricks.html#top-grapple")
    assert panel.locator(".rules-arena").inner_text() == fighters
    expect(word).to_be_visible()


def test_a_word_opens_with_its_own_games_meaning(reader):
    page = reader.open("book/poketopia/dice.html")
    (word := page.locator('main a[href$="#critical"]').first).click()
    card = page.get_by_role("dialog", name="Critical")
    expect(card).to_contain_text("A very lucky roll.")
    expect(card).to_contain_text("which adds a d6")
    expect(card).not_to_contain_text("Mystery Dungeon")
    assert faults(page) == []
    word.evaluate("(word) => word.scrollIntoView({ block: 'center' })")  # that check scrolls
    card.get_by_role("link", name="See it in the glossary").click()
    page.wait_for_url("**/glossary.html#critical")


def test_a_word_is_a_plain_link_without_javascript(browser, site):
    with reading(browser, site, java_script_enabled=False) as reader:
        page = reader.open("book/poketopia/dice.html", "failed")
        page.locator('main a[href$="#critical"]').first.click()
        page.wait_for_url("**/glossary.html#critical")

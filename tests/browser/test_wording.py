"""With every switch flipped, the built pages, booklets and search tell the table's rules."""

import pytest
from playwright.sync_api import expect

from rules_lib.games import GAMES
from rules_lib.publishing.answers import game_of, prose_by_page
from rules_lib.store.rulings import RulingsStore
from rules_lib.store.storage import Storage
from tests.browser.harness import SITE, reading
from tests.flipping import flips, old_words

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
SET = "async (all) => { for (const each of all) await tallGrassSettings.set(...each); }"
SETTLED = "!document.querySelector('[data-reworked][aria-busy]')"
# A switch lists every reading, and a reason argues for the book's. So may an example of play,
# once it has said so.
PROSE = """async () => {
  await tallGrassWording.ready();
  const main = document.querySelector("main").cloneNode(true);
  const left = "script, .live-slot, [hidden], [aria-busy], fieldset," +
    ".rules-by-book:not([hidden]) + * .rules-voices," +
    ".rules-callout > :not(p:first-of-type), .rules-mark-card > p:nth-of-type(3)";
  for (const each of main.querySelectorAll(left)) each.remove();
  return main.textContent;
}"""


def switch(page, game, **chosen):
    key = RulingsStore(game, Storage()).key
    page.evaluate(SET, [[key(name), value and str(value)] for name, value in chosen.items()])


@every_game
def test_no_page_keeps_the_old_words_or_scrolls_sideways(browser, site, game):
    chosen = dict(flips(game))
    old = old_words(game.rulings(**chosen))
    names = [name for name in prose_by_page() if game_of(name) == game.slug]
    with reading(browser, site, viewport={"width": 360, "height": 640}) as reader:
        page = reader.context.new_page()
        page.goto(f"{reader.url}search.html")
        switch(page, game, **chosen)
        faults = []
        for name in (*names, "book/reference/glossary", f"booklets/{game.slug}"):
            page.goto(f"{reader.url}{name}.html")
            text = page.evaluate(PROSE)
            faults += [(name, each) for each in old if each in text]
            faults += [(name, "too wide")] * page.evaluate(
                "document.documentElement.scrollWidth > 360"
            )
        assert faults == []


@every_game
def test_the_search_words_each_reading_as_python_does(browser, site, game):
    with reading(browser, site) as reader:
        page = reader.context.new_page()
        page.goto(f"{reader.url}search.html")
        page.wait_for_function("window.tallGrassAnswers")
        entries = [
            e for e in page.evaluate("tallGrassAnswers.entries") if e.get("game") == game.slug
        ]
        blanks = " ".join(f"{{{key}}}" for key in game.rulings.wordings())
        template = " ".join(
            [blanks, *(each.get("template", each.get("answer", "")) for each in entries)]
        )
        for name, value in flips(game):
            switch(page, game, **{name: value})
            rulings = game.rulings(**{name: value})
            words = rulings.worded(template)
            check = "([game, template, words]) => tallGrassWording.worded(game, template) === words"
            page.wait_for_function(check, arg=[game.slug, template, words])
            assert [each for each in old_words(rulings) if each in words] == []
            switch(page, game, **{name: None})


def test_the_search_box_shows_the_tables_answer(browser, site):
    with reading(browser, site) as reader:
        page = reader.context.new_page()
        page.goto(f"{reader.url}search.html")
        switch(page, GAMES["pokaymans"], potion=40)
        page.get_by_role("searchbox").fill("King potion")
        expect(page.locator(".find-results ul")).to_contain_text("it heals 40 HP")


def test_a_pikachu_has_one_hp_on_its_page_and_in_the_booklet(browser, site):
    with reading(browser, site) as reader:
        page = reader.open("book/pokaymans/pokemon.html")
        example = page.locator("p", has_text="base HP is 35")
        for reading_, hp in (("old", 90), (None, 75), ("old", 90)):
            switch(page, GAMES["pokaymans"], hp_formula=reading_)
            expect(example).to_contain_text(f"That makes {hp} HP", timeout=60_000)
        page.goto(f"{reader.url}booklets/pokaymans.html")
        expect(example).to_contain_text("That makes 90 HP", timeout=90_000)
        assert "75" not in page.locator("#pokemon").inner_text()


def test_a_summary_follows_and_an_example_that_cannot_says_so(browser, site):
    with reading(browser, site) as reader:
        page = reader.context.new_page()
        page.goto(f"{reader.url}book/reference/quick-poketopia.html")
        switch(page, GAMES["poketopia"], ties="attacker", capture_dice="none")
        expect(page.locator(".rules-quick")).to_contain_text(
            "tie goes to the attacker", timeout=60_000
        )
        page.goto(f"{reader.url}book/poketopia/captures.html")
        page.evaluate("tallGrassWording.ready()")
        page.wait_for_function(SETTLED, timeout=60_000)
        expect(page.locator("[data-by-book]")).to_have_count(2)
        expect(page.locator("[data-by-book] .rules-result")).to_have_count(2)
        page.goto(f"{reader.url}book/odds/side-by-side.html")
        expect(page.locator(".rules-by-book")).to_be_visible()
        switch(page, GAMES["poketopia"], ties=None, capture_dice=None)
        expect(page.locator(".rules-by-book")).to_be_hidden()


def test_no_page_is_over_300_kb():
    assert [page.name for page in SITE.glob("book/*/*.html") if page.stat().st_size > 300_000] == []

"""A game's menu, its Back link, and the folds in its chapters."""

from playwright.sync_api import expect

from tests.pages.test_homes import GROUPS

CAPTURES = "book/poketopia/captures.html"


def test_the_menu_opens_at_this_games_groups_and_its_home_leads_back_to_no_secrets(reader):
    page = reader.open(CAPTURES)
    game = page.locator("details.game-poketopia")
    for caption in GROUPS:
        expect(game.get_by_text(caption, exact=True)).to_be_visible()
    expect(game.locator("[aria-current=page]")).to_have_text("Catching a Pokémon")
    expect(page.locator("[rel=prev]")).to_have_count(1)
    expect(reader.open("book/poketopia/index.html").locator("[rel=prev]")).to_have_count(0)


def test_a_fold_is_shut_until_a_link_leads_into_it(reader):
    page = reader.open("book/poketopia/dice.html")
    inside = page.locator(".page-fold [id]").first
    expect(page.locator(".page-fold[open]")).to_have_count(0)
    page.evaluate("(id) => location.hash = id", inside.get_attribute("id"))
    expect(page.locator(".page-fold[open]:has(:target)")).to_have_count(1)

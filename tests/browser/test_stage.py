"""The stage on a phone, and what a press brings into view."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import settle
from tests.browser.harness import reading
from tests.browser.storage import empty
from tests.browser.test_keeping import FIGHTS, first
from tests.browser.test_pages import TOO_WIDE

IN_VIEW = """(node) => {
  const { top, bottom } = node.getBoundingClientRect();
  return top >= document.querySelector(".top").offsetHeight - 1 && bottom <= innerHeight + 1;
}"""
# The parts of a stage that cut off, or spill, what they hold.
CRAMPED = """(stage) => [stage, ...stage.querySelectorAll("div, ul, li, button, strong")]
  .filter((part) => part.checkVisibility())
  .filter((part) => part.matches(".rules-field, .rules-side, .rules-news, .rules-decision")
    || getComputedStyle(part).overflow !== "visible")
  .filter((part) => part.scrollHeight > part.clientHeight + 2
    || part.scrollWidth > part.clientWidth + 2)
  .map((part) => part.className || part.textContent)"""
MOVING = """document.querySelector(".rules-stage").getAnimations({ subtree: true })
  .filter((each) => !each.transitionProperty).length"""


@pytest.fixture(scope="module")
def phones(browser, site):
    size = {"width": 390, "height": 700}
    with reading(browser, site, has_touch=True, viewport=size) as reader:
        reader.open("book/index.html")
        yield reader


@pytest.fixture
def phone(phones):
    yield phones
    anchor, *opened = phones.context.pages
    for page in opened:
        page.close()
    empty(anchor)
    assert phones.problems() == []


@pytest.fixture
def own_phone(browser, site):
    """Its clock can be stopped, so that two taps are 200 ms apart however busy the machine is."""
    with reading(browser, site, has_touch=True, viewport={"width": 390, "height": 700}) as reader:
        reader.context.clock.install()
        yield reader


def advised(panel):
    """The computer's choice if that is an action, and otherwise the first action."""
    choices = ("[data-key=ways] button", ".rules-primary", ".rules-options button")
    found = (panel.locator(f".rules-decision {each}") for each in choices)
    return next(each for each in found if each.count()).first


def by_key(panel, button):
    button.focus()
    panel.page.keyboard.press("Enter")
    return settle(panel)


@pytest.mark.parametrize("address", FIGHTS)
def test_a_whole_fight_stays_on_one_phone_screen(phone, address):
    panel = first(phone.open(f"book/{address}.html"))
    stage = panel.locator(".rules-stage")
    for turn in range(400):
        if by_key(panel, advised(panel)).locator(".rules-ending").count():
            break
        assert stage.locator(".rules-arena").evaluate(IN_VIEW), turn
        assert advised(panel).evaluate(IN_VIEW), turn
        assert stage.evaluate(CRAMPED) == [], turn
        if turn == 0:
            expect(stage.locator(".rules-chance")).to_contain_text("Newcomers win")
            assert faults(panel.page) == []
    ending = panel.locator(".rules-ending").inner_text()
    assert panel.inner_text().count(ending) == 1
    assert (
        stage.locator(".rules-figure > .rules-token").count()
        == stage.locator(".rules-fighter").count()
        > 1
    )


def test_four_against_four_with_long_names_is_usable_and_a_tap_aims(phone):
    panel = first(phone.open("book/poketopia/battle.html"))
    panel.get_by_text("Change the sides").click()
    panel.get_by_text("Nature and ranks").first.click()
    panel.get_by_label("Nickname").first.fill("W" * 40)
    for side in ("first", "second"):
        while (
            settle(panel).locator(f".rules-side-{int(side != 'first')} .rules-fighter").count() < 4
        ):
            by_key(panel, panel.locator(f"[data-name='{side}/pokemon'][value=add]"))
    by_key(panel, advised(panel))
    while not panel.locator(".rules-aim").count():
        by_key(panel, advised(panel))
    foe = panel.locator(".rules-aim[aria-pressed=false]").first
    name = foe.locator("strong").inner_text()
    foe.tap()
    expect(panel.locator(".rules-aim[aria-pressed=true] strong")).to_have_text(name)
    assert panel.locator(".rules-arena").evaluate(IN_VIEW)
    assert advised(panel).evaluate(IN_VIEW)
    assert panel.locator(".rules-stage").evaluate(CRAMPED) == ["W" * 40]  # it gets two lines
    assert not panel.page.evaluate(TOO_WIDE)


def test_many_rerolls_on_offer_do_not_cover_the_fighters(phone):
    panel = first(phone.open("book/mystery-dungeon/fights.html"))
    stage = by_key(panel, advised(panel)).locator(".rules-stage")
    stage.locator(".rules-controls").evaluate("""(told) => {
      const offer = "<button class=rules-chip><span>Reroll</span><small>5%</small></button>";
      told.querySelector(".rules-offers")?.remove();
      told.insertAdjacentHTML("beforeend", `<div class=rules-offers>${offer.repeat(8)}</div>`);
    }""")
    assert stage.evaluate(CRAMPED) == []


def test_a_double_tap_plays_one_move(own_phone):
    panel = first(own_phone.open("book/mystery-dungeon/fights.html"))
    button = advised(by_key(panel, advised(panel)))
    box, page = button.bounding_box(), panel.page
    before = panel.locator(".rules-decision").get_attribute("data-key")
    page.evaluate(
        "presses = 0; addEventListener('click', (e) => (presses += !!e.target.closest('button')))"
    )
    page.clock.pause_at(datetime.now() + timedelta(minutes=1))
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settle(panel)
        page.clock.run_for(200)
    assert page.evaluate("window.presses") == 1
    assert settle(panel).locator(".rules-decision").get_attribute("data-key") != before


def test_events_are_acted_out_unless_skipped_or_unwanted(phone):
    page = phone.open("book/mystery-dungeon/fights.html")
    panel = first(page)
    by_key(panel, advised(panel))
    assert page.evaluate(MOVING) == 0
    page.emulate_media(reduced_motion="no-preference")
    panel.evaluate("""(form) => new Promise((done) => {
      const moving = () => (window.moving = form.getAnimations({ subtree: true }).length);
      new MutationObserver(() => form.ariaBusy || done(moving()))
        .observe(form, { attributeFilter: ["aria-busy"] });
      form.querySelector(".rules-decision [data-option^=move]").click();
    })""")
    assert page.evaluate("window.moving") > 0
    page.keyboard.press("Shift")
    assert page.evaluate(MOVING) == 0


def test_a_second_enter_does_not_uncover_a_hand(phone):
    panel = first(phone.open("book/pokaymans/battle.html"))
    panel.get_by_text("Players and cards").click()
    panel.get_by_role("group", name="Who runs the second side?").get_by_label("A person").check()
    by_key(panel, advised(settle(panel))).page.keyboard.press("Enter")
    expect(settle(panel).locator(".rules-question")).to_contain_text("Pass the screen")
    assert panel.locator(".rules-hand").count() == 0


def test_a_lesson_s_next_scene_opens_in_view(phone):
    panel = first(phone.open("book/learn/poketopia.html"))
    for _ in range(8):
        scene = panel.locator("[data-reveal]").get_attribute("data-key")
        by_key(panel, panel.locator(".rules-decision button").first)
        if panel.locator("[data-reveal]").get_attribute("data-key") != scene:
            assert panel.locator(".rules-story").evaluate(IN_VIEW)
    assert scene != "scene-1"


def test_an_answer_out_of_sight_is_repeated_and_the_fold_stays_open(phone):
    panel = first(phone.open("book/poketopia/fair.html"))
    panel.get_by_text("Rulings", exact=True).click()
    panel.get_by_label("The attacker", exact=True).check()
    expect(panel.page.locator(".rules-echo")).to_contain_text("newcomers win")
    expect(panel.locator("[data-key=rulings]")).to_have_attribute("open", "")


def test_the_shop_s_reply_is_in_view(phone):
    panel = first(phone.open("book/mystery-dungeon/town.html"))
    panel.locator(".rules-shelf button").first.tap()
    assert settle(panel).locator(".rules-told").evaluate(IN_VIEW)


def test_town_opens_with_its_way_back_clear_of_the_tabs(phone):
    panel = first(phone.open("book/core-roll/table.html"))
    for label in ("Quick start", "Visit town"):
        by_key(panel, panel.get_by_role("button", name=label))
    bar, door = (
        panel.locator(each).bounding_box() for each in (".rules-bar-top", ".rules-doorway")
    )
    assert door["y"] >= bar["y"] + bar["height"]

"""Two people, each with a browser of their own, hand things to each other."""

import base64
from pathlib import Path
from random import Random

import pytest
import zxingcpp
from playwright.sync_api import expect

from rules_lib.store.codes import write_code
from tests.browser.access import faults
from tests.browser.controls import press, settle
from tests.browser.harness import reading
from tests.browser.storage import STORED
from tests.browser.test_keeping import CAPTURES, first
from tests.browser.test_pages import TOO_WIDE
from tests.browser.test_table import pane, tap

TABLE = "book/mystery-dungeon/table.html"
PHONE = {"width": 360, "height": 740}
MOUTH = {"id": "a", "title": "Mouth", "text": "It drips.", "notes": "A trap!"}
CAVE = {"id": "cave", "title": "The Cave", "scenes": [MOUTH]}
# Safari allows a copy only while the click is still being handled.
CLIPBOARD = """() => {
  window.copied = null;
  navigator.clipboard.writeText = async (text) => (window.copied = duringClick && text);
  navigator.clipboard.write = async ([item]) =>
    (window.copied = duringClick && (await (await item.getType("text/plain")).text()));
  window.duringClick = false;
  addEventListener("click", () => (duringClick = true), true);
  addEventListener("click", () => (duringClick = false));
}"""
GREYS = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const greys = canvas.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 1);
  return [height, width, new Uint8Array(greys).toBase64()];
}"""


@pytest.fixture
def friend(browser, site):
    with reading(browser, site, viewport=PHONE, color_scheme="dark") as other:
        yield other
        assert other.problems() == []


def copy(panel, label):
    panel.page.evaluate(CLIPBOARD)
    return press(panel, label).page.evaluate("window.copied")


def unfold(panel, summary):
    panel.locator("summary:visible", has_text=summary).click()
    return settle(panel)


def scanned(picture):
    """What a QR code says, read from the screen."""
    shot = base64.b64encode(picture.screenshot()).decode()
    height, width, greys = picture.page.evaluate(GREYS, shot)
    image = memoryview(base64.b64decode(greys)).cast("B", (height, width))
    return [each.text for each in zxingcpp.read_barcodes(image)]


def hurt(panel, amount):
    press(panel, "Health").get_by_label("How much HP", exact=True).fill(amount)
    return press(panel, "Hurt")


def test_a_character_goes_to_a_phone_and_comes_back_changed(reader, friend, site):
    master = press(first(reader.open(TABLE)), "Quick start")
    link = copy(unfold(tap(master, "Puddle"), "Hand it over"), "Copy link")
    assert link.startswith(f"{site}{TABLE}#share=")

    player = first(page := friend.open(link.removeprefix(site) + ")."))
    expect(player).to_contain_text("Start a campaign with Puddle?")
    assert (page.evaluate(STORED), page.evaluate(TOO_WIDE), faults(page)) == ({}, False, [])
    press(player, "Add it")
    assert "#" not in page.url
    back = copy(unfold(hurt(tap(player, "Puddle"), "5"), "Hand it over"), "Copy link")
    code = press(player, "QR code").get_by_role("img", name="A QR code")
    expect(code).to_be_in_viewport(ratio=0.99)
    assert scanned(code) == [back]
    assert (page.evaluate(TOO_WIDE), faults(page)) == (False, [])

    unfold(master, "Bring something in").get_by_label("Paste a link").fill(f"Here: <{back}>!")
    expect(master.get_by_role("button", name="Update mine")).to_be_in_viewport()
    expect(master).to_contain_text("Health: was 22 of 22 HP, now 17 of 22 HP.")
    expect(pane(press(master, "Update mine"), "Party")).to_contain_text("17 of 22 HP")
    expect(master.get_by_label("Paste a link")).to_be_empty()
    master.get_by_label("Paste a link").fill(link)
    expect(master).to_contain_text("This is an older copy of Puddle.")
    expect(pane(tap(press(master, "Keep mine"), "Undo"), "Party")).to_contain_text("22 of 22 HP")


def test_a_clash_is_settled_part_by_part_on_a_phone(friend):
    def copy_of_bo(writer, name, level):
        thing = {"id": "bo", "kind": "fighter", "sheet": {"name": name, "level": level}}
        work = {writer: {"at": 2, "parts": {"sheet/name": [2, 0, 0], "sheet/level": [2, 2, 0]}}}
        parts = {"thing": thing, "stamps": {"member/bo": {"work": work}}}
        return write_code({"game": "opkrpg", "kind": "member", **parts})

    panel = first(page := friend.open(f"book/opkrpg/table.html#share={copy_of_bo('a', 'Bo', 7)}"))
    box = unfold(press(panel, "Add it"), "Bring something in").get_by_label("Paste a link")
    box.fill(copy_of_bo("b", "Bobo", 7))
    expect(panel).to_contain_text("Name: which is right?")
    expect(press(panel, "Theirs – Bobo")).to_contain_text("Name: was Bo, now Bobo.")
    assert (page.evaluate(TOO_WIDE), faults(page)) == (False, [])
    expect(press(panel, "Put them together")).to_contain_text("Level: was 7, now 9.")


def test_an_adventure_goes_from_the_prepare_page_without_its_secrets(reader, friend, site):
    press(master := first(reader.open(TABLE)), "Quick start")
    parts = {"game": "mystery-dungeon", "kind": "adventure", "thing": CAVE}
    unfold(master, "Bring something in").get_by_label("Paste a link").fill(write_code(parts))
    expect(master).to_contain_text("Yes, for the game master only")
    press(master, "Add it")
    bench = first(reader.open(TABLE.replace("table", "prepare")))
    press(press(bench, "Adventures"), "Open")
    link = copy(unfold(bench, "Hand it over"), "Copy link")
    player = first(friend.open(link.removeprefix(site)))
    expect(player).to_contain_text("Start a campaign with the adventure “The Cave”?")
    stored = str(press(player, "Add it").page.evaluate(STORED))
    assert [each in stored for each in ("The Cave", "It drips.", "A trap!")] == [True, False, False]


def test_a_fight_goes_as_a_file_and_its_turn_as_text(reader, friend, tmp_path):
    master = press(first(reader.open(TABLE)), "Quick start")
    pane(master, "Scene").get_by_role("button").nth(1).click()  # into the dungeon
    expect(settle(master).page.locator(".rules-shield")).to_have_count(0)
    master.locator(".rules-decision .rules-primary").click()
    turn = copy(unfold(master, "Copy for chat"), "Copy the last turn")
    assert "\nNow – Puddle: " in turn
    with master.page.expect_download() as download:
        press(unfold(master, "Hand it over"), "Save a file")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)

    player = unfold(first(friend.open(TABLE)), "Bring something in")
    player.get_by_label("Or choose a file").set_input_files(path)
    expect(player).to_contain_text("Cinder joins your party.")
    assert copy(unfold(press(player, "Add it"), "Copy for chat"), "Copy the last turn") == turn


def test_a_link_for_another_game_leads_to_its_table(reader, site):
    master = press(first(reader.open(TABLE)), "Quick start")
    link = copy(unfold(tap(master, "Puddle"), "Hand it over"), "Copy link")
    page = reader.open(link.removeprefix(site).replace("mystery-dungeon", "poketopia", 1))
    page.get_by_role("link", name="Go to the Mystery Dungeon table").click()
    page.wait_for_url(link)
    expect(first(reader.arrived(page))).to_contain_text("You already have Puddle")


def test_a_panels_link_that_is_too_long_for_a_chat_goes_as_a_file(reader):
    chance = Random(1)
    party = [{"sheet": {"qualities": [chance.randbytes(16).hex()]}} for _ in range(20)]
    for each in party:
        each["sheet"] |= {part: chance.randbytes(20).hex() for part in ("name", "player")}
    parts = {"panel": "mystery-dungeon.forecast", "inputs": {"party": party}, "rulings": {}}
    panel = first(reader.open(f"book/mystery-dungeon/fair.html#share={write_code(parts)}"))
    link = copy(panel, "Copy link")
    with panel.page.expect_download() as download:
        press(panel, "Save link as a file")
    assert len(link) > 2000
    assert f'href="{link}"' in Path(download.value.path()).read_text("utf-8")


def test_copy_result_gives_the_roll(reader):
    panel = press(first(reader.open(CAPTURES)), "Roll")
    outcome = panel.locator(".rules-outcome strong").inner_text()
    assert copy(panel, "Copy result").endswith(f"→ {outcome}")


def test_a_link_that_goes_too_deep_is_refused_and_the_page_works(reader):
    code = base64.urlsafe_b64encode(b"[" * 20_000).decode()
    page = reader.open(f"{CAPTURES}#share={code}")
    expect(page.locator("#notice")).to_contain_text("more than 40 deep")
    expect(press(first(page), "Roll").locator(".rules-outcome")).to_be_visible()

"""Choosing a token on a phone, and shrinking a picture of one's own."""

import zlib
from base64 import b64decode
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.controls import press, settle
from tests.browser.harness import reading
from tests.browser.test_keeping import first
from tests.browser.test_pages import TOO_WIDE
from tests.browser.test_table import TABLE, started, tap
from tests.widgets.test_gallery import SIDEWAYS

CORNERS = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(128, 128).getContext("2d");
  pen.drawImage(image, 0, 0);
  return [[9, 9], [119, 9], [9, 119], [119, 119]].map(([x, y]) => {
    const [red, , blue] = pen.getImageData(x, y, 1, 1).data;
    return red > blue ? "red" : "blue";
  });
}"""


@pytest.fixture
def gallery(browser, site):
    with reading(browser, site, viewport={"width": 360, "height": 740}, has_touch=True) as reader:
        yield press(tap(press(started(reader), "Party"), "Budew"), "Token")
        assert reader.problems() == []


def offer(panel, data, name, kind):
    file = {"name": name, "mimeType": kind, "buffer": data}
    panel.get_by_label("Add my own picture").set_input_files(file)


def add_photo(panel, data=SIDEWAYS, name="me.jpg", kind="image/jpeg"):
    offer(panel, data, name, kind)
    expect(panel.get_by_role("radio", name="My picture")).to_be_checked()
    return tap(panel, "Use this token").locator(".rules-member .rules-token img")


def assert_upright(image):
    assert image.evaluate(CORNERS) == ["red", "red", "blue", "blue"]
    assert b"Secretphone" not in b64decode(image.get_attribute("src").partition(",")[2])


def noise(side=128):
    """A PNG that no JPEG can shrink well."""
    chance = Random(0)
    rows = b"".join(b"\0" + bytes(chance.choices([0, 255], k=3 * side)) for _ in range(side))
    chunks = (b"IHDR" + side.to_bytes(4) * 2 + b"\x08\x02\0\0\0", b"IDAT" + zlib.compress(rows))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4)
        for each in (*chunks, b"IEND")
    )


def test_a_picture_is_found_by_keyboard_or_by_touch(gallery):
    page = gallery.page
    gallery.get_by_label("Search the pictures").press_sequentially("dog")
    expect(settle(gallery).get_by_role("radio", name="Sitting dog")).to_be_visible()
    page.keyboard.press("Tab"), page.keyboard.press("ArrowRight")
    expect(settle(gallery).get_by_role("radio", name="Sniffing dog")).to_be_focused()
    expect(gallery.get_by_role("radio", name="Sniffing dog")).to_be_checked()
    gallery.get_by_role("radio", name="Hound", exact=True).tap()
    expect(gallery.get_by_role("button", name="Use this token")).to_be_in_viewport()
    gallery.get_by_label("Search the pictures").clear()
    expect(gallery.get_by_role("radio", name="Frog", exact=True)).to_be_visible()
    assert not page.evaluate(TOO_WIDE)
    assert faults(settle(gallery).page) == []
    tap(gallery, "Use this token")
    expect(gallery.locator(".rules-member > [data-picture=hound]")).to_be_visible()


def test_a_phones_photo_is_the_right_way_up_and_outlasts_a_reload(gallery):
    assert_upright(add_photo(gallery))
    page = gallery.page
    page.goto(page.url.partition("book/")[0] + TABLE)
    assert_upright(first(page).locator(".rules-member .rules-token img"))


def test_the_busiest_picture_fits_and_a_bad_file_is_named(gallery):
    for data, name, kind, cause in [
        (b"Dear diary", "diary.txt", "text/plain", "That file is not a picture."),
        (b"ftypheic", "IMG_1.HEIC", "application/octet-stream", "this browser cannot read"),
        (b"", "me.png", "image/png", "That file is empty."),
        (SIDEWAYS[:40], "me.jpg", "image/jpeg", "this browser cannot read"),
    ]:
        offer(gallery, data, name, kind)
        expect(gallery.get_by_role("alert").filter(has_text=cause)).to_be_visible()
    address = add_photo(gallery, noise(), "noise.png", "image/png").get_attribute("src")
    assert 1000 < len(b64decode(address.partition(",")[2])) <= 5000

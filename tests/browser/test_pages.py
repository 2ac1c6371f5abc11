"""Every built page, found from the table of contents."""

import pytest

from tests.browser.access import faults
from tests.browser.controls import work_every_panel
from tests.browser.harness import PAGES, SITE

TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def test_the_pages_tested_are_the_pages_built():
    built = {path.relative_to(SITE).as_posix() for path in SITE.glob("book/**/*.html")}
    assert built == set(PAGES)


@pytest.mark.parametrize("address", PAGES)
def test_a_page_works_on_a_phone(reader, address):
    page = reader.open(address)
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.locator("main h1").count() == 1
    assert not page.evaluate(TOO_WIDE)
    assert not (dead := work_every_panel(page)), "\n".join(dead)
    assert not page.evaluate(TOO_WIDE)
    assert faults(page) == []
    assert reader.problems() == []

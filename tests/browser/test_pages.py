"""Every built page, found from the table of contents."""

import pytest

from tests.browser.access import faults
from tests.browser.controls import work_every_panel
from tests.browser.harness import PAGES, SITE, TO_VISIT, reading
from tests.browser.storage import empty

TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
DRAWS = "new Promise((say) => (requestAnimationFrame(() => say(true)), setTimeout(say, 5000)))"


@pytest.fixture(scope="module")
def phone(browser, site):
    """One tab turns every page, which is quicker than a new tab for each."""
    with reading(browser, site, viewport={"width": 360, "height": 740}) as reader:
        reader.open("book/index.html")
        yield reader


@pytest.fixture
def page(phone, address):
    (tab,) = phone.context.pages
    tab.goto(phone.url + address)
    if not tab.evaluate(DRAWS):  # now and then, a headless tab stops drawing for good
        tab.close()
        tab = phone.open(address)
    yield phone.arrived(tab)
    empty(tab)
    assert phone.problems() == []


def test_the_pages_tested_are_the_pages_built():
    built = {path.relative_to(SITE).as_posix() for path in SITE.glob("book/**/*.html")}
    assert built == set(PAGES)


@pytest.mark.parametrize("address", TO_VISIT)
def test_a_page_works_on_a_phone(page):
    assert page.evaluate("innerWidth") == 360
    assert page.locator("main h1").count() == 1
    assert not page.evaluate(TOO_WIDE)
    assert not (dead := work_every_panel(page)), "\n".join(dead)
    assert not page.evaluate(TOO_WIDE)
    assert faults(page) == []

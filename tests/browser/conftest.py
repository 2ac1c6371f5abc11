import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import SITE, find_chromium, hosting, launch, reading
from tests.browser.storage import empty

NO_BROWSER = "NO BROWSER TEST RAN: Chromium was not found. Install it, or set CHROMIUM to its path."


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            give_up(NO_BROWSER)
        assert (SITE / "index.html").exists(), "Build the book first: python run.py build"
        with launch(playwright, path) as chromium:
            yield chromium


@pytest.fixture(scope="session")
def site():
    with hosting() as server:
        yield server.url


@pytest.fixture(scope="session")
def regular(browser, site):
    """One profile for most tests. An open tab keeps its Python warm, which came from a snapshot."""
    with reading(browser, site, snapshots=True) as reader:
        reader.remember()
        reader.open("book/index.html")
        yield reader


@pytest.fixture
def reader(regular):
    yield regular
    anchor, *opened = regular.context.pages
    for page in opened:
        page.close()
    empty(anchor)
    assert regular.problems() == []

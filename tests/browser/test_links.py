"""No link in the built book is broken."""

import re
from functools import cache
from html import unescape
from urllib.parse import unquote

from tests.browser.harness import PAGES, SITE


@cache
def anchors(path):
    return set(re.findall(r'\bid="([^"]+)"', path.read_text("utf-8")))


def broken(page, html):
    for link in re.findall(r'<(?:a|link|script|img)\b[^>]*? (?:href|src)="([^"]*)"', html):
        file, _, anchor = unquote(unescape(link)).partition("#")
        target = (page.parent / file.partition("?")[0]).resolve() if file else page
        if "://" not in link and not (
            target.is_file() and (not anchor or anchor in anchors(target))
        ):
            yield link


def test_every_link_and_anchor_leads_somewhere():
    pages = [SITE / page for page in PAGES]
    assert [(p.name, link) for p in pages for link in broken(p, p.read_text("utf-8"))] == []


def test_that_check_can_fail():
    html = '<a href="gone.html"><a href="index.html#gone"><a href="#main">'
    assert list(broken(SITE / PAGES[0], html)) == ["gone.html", "index.html#gone"]

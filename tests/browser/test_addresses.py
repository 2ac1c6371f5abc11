"""Released pages keep their addresses, their rules' anchors and their panels."""

import json
from pathlib import Path

import pytest

from tests.browser.harness import SITE

RELEASED = json.loads(Path(__file__).with_name("addresses.json").read_bytes())


@pytest.mark.parametrize("page", RELEASED)
def test_a_released_page_keeps_its_anchors(page):
    html = (SITE / page).read_text("utf-8")
    kept = [n for n in RELEASED[page] if f'id="{n}"' in html or f'data-panel="{n}"' in html]
    assert kept == RELEASED[page]

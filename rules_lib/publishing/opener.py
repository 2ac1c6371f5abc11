"""Writes `open.html`, which takes a link to its panel's page. A notebook knows only the panel."""

import json
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from rules_lib.play.addresses import OPENER

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Opening a link</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="_static/favicon.svg">
<p hidden>That link is for a panel that is not in this book. <a href="index.html">Open the book</a>
<script>const page = new Map({pages}).get(new URLSearchParams(location.search).get("panel"));
if (page) location.replace(page + location.hash); else document.querySelector("p").hidden = false;
</script></html>
"""


def _add_opener(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site, pages = Path(app.outdir), dict[str, str]()
    for page in sorted(f"{name}.html" for name in app.env.all_docs):
        for panel in re.findall(r'data-panel="([^"]+)"', (site / page).read_text("utf-8")):
            pages.setdefault(panel, page)
    listed = json.dumps(list(pages.items())).replace("<", "\\u003c")
    (site / OPENER).write_text(_PAGE.format(pages=listed), encoding="utf-8")


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("build-finished", _add_opener)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

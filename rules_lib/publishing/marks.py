"""Turns a page's links to rulings into marks that open in place.

A page writes `_our words_ [house rule](rulings.ipynb#its-section "Its question?")`. JupyterLab
shows that as it stands, and follows the link.
"""

from pathlib import PurePosixPath
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

from rules_lib.games import GAMES
from rules_lib.widgets.marks import card, mark
from rules_lib.widgets.switches import tint, whose
from rules_lib.widgets.wording import rulings_of

_LOG = logging.getLogger(__name__)


def _tint_words_before(link: nodes.Element, name: str) -> None:
    """The space goes too, because the mark brings one of its own."""
    match link.parent.children[: link.parent.index(link)]:
        case [*_, nodes.emphasis() as words, nodes.Text() as space] if space.isspace():
            words.replace_self(nodes.inline("", "", *words.children, classes=["rules-ours", name]))
            del link.parent[link.parent.index(link) - 1]


def _make_marks(app: Sphinx, doctree: nodes.document) -> None:
    page = app.env.docname
    links = [
        link
        for link in doctree.findall(addnodes.pending_xref)
        if link["reftarget"].endswith("/rulings") and link.get("title")
    ]
    for number, link in enumerate(links, 1):
        if not (game := GAMES.get(PurePosixPath(link["reftarget"]).parent.name)):
            continue
        ruling = rulings_of(game).get(link["title"])
        if ruling is None or link.astext() != whose(ruling.evidence).lower():
            words = game.name, link.astext(), link["title"]
            _LOG.warning("%s has no %s called “%s”", *words, location=page)
            continue
        # The page is in the id because a booklet sets many pages side by side.
        card_id = f"mark-{PurePosixPath(page).name}-{number}"
        address = app.builder.get_relative_uri(page, link["reftarget"])
        address += f"#{link['reftargetid']}" if link["reftargetid"] else ""
        _tint_words_before(link, tint(ruling.evidence))
        paragraph = link.parent
        link.replace_self(nodes.raw("", mark(ruling, card_id), format="html"))
        opened = nodes.raw("", card(game, ruling, card_id, address), format="html")
        paragraph.parent.insert(paragraph.parent.index(paragraph) + 1, opened)


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("doctree-read", _make_marks)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

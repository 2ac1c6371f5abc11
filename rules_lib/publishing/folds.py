"""Turns a box of the class `dropdown` into a fold, as JupyterLab shows it.

The output of each cell that follows the box, and is tagged `folded`, goes into the fold too.
"""

from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

_LOG = logging.getLogger(__name__)


class Fold(nodes.General, nodes.Element):
    pass


def _open(writer: HTML5Translator, fold: Fold) -> None:
    writer.body.append(writer.starttag(fold, "details", CLASS="page-fold"))
    writer.body.append(f"<summary>{escape(fold['title'])}</summary>\n")


def _close(writer: HTML5Translator, _fold: Fold) -> None:
    writer.body.append("</details>\n")


def _make_folds(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    for box in list(doctree.findall(nodes.admonition)):
        if "dropdown" in box["classes"]:
            title, *inside = box.children
            box.parent.replace(box, Fold("", *inside, title=title.astext(), ids=box["ids"]))
    for cell in list(doctree.findall(nodes.container)):
        if "tag_folded" in cell["classes"]:
            fold = cell.previous_sibling()
            if not isinstance(fold, Fold):
                _LOG.warning("A cell tagged “folded” must follow a dropdown box", location=cell)
                continue
            cell.parent.remove(cell)
            fold.append(cell)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_node(Fold, html=(_open, _close))
    app.connect("doctree-resolved", _make_folds)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

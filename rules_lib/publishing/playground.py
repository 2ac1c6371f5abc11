"""Lets a reader edit and run the cells of each page whose metadata has `"playground": true`."""

import ast
import json
from collections.abc import Iterator
from html import escape
from typing import Any
from zlib import crc32

import nbformat
from docutils import nodes
from sphinx.application import Sphinx

from .runtime import LIVE

_OFFER = """<p class="playground-offer" data-cells="{cells}" hidden>
<button type="button" class="playground-primary">Edit and run</button>
<span role="status">You can change the Python on this page, and run it right here.</span></p>"""


def _defined(source: str) -> Iterator[str]:
    """Each name that a cell may set or change, so that the page knows when it is needed."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Name(ctx=ast.Store()):
                yield node.id
            case ast.FunctionDef() | ast.ClassDef():
                yield node.name
            case ast.alias():
                yield node.asname or node.name.partition(".")[0]
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                yield from (each.id for each in ast.walk(node) if isinstance(each, ast.Name))


def _note_cells(app: Sphinx, doctree: nodes.document) -> None:
    notebook = nbformat.read(app.env.doc2path(app.env.docname), 4)  # type: ignore[no-untyped-call]
    if not notebook.metadata.get("playground"):
        return
    boxes = [b for b in doctree.findall(nodes.container) if b.get("nb_element") == "cell_code"]
    cells: list[dict[str, Any]] = []
    for box in boxes:
        box["classes"].append("playground-place")
        cell = notebook.cells[box["cell_index"]]
        # A cell that shows nothing is there for what it does, whatever it names.
        defines = sorted(set(_defined(cell.source))) if len(box) > 1 else ["*"]
        # Named by its code, so that a reader's change never stands in for another cell.
        twins = sum(each["source"] == cell.source for each in cells)
        name = f"{crc32(cell.source.encode()):08x}-{twins}"
        cells.append({"id": name, "source": cell.source, "defines": defines})
    if boxes:
        offer = _OFFER.format(cells=escape(json.dumps(cells)))
        boxes[0].parent.insert(boxes[0].parent.index(boxes[0]), nodes.raw("", offer, format="html"))
        doctree["playground"] = True


def _add_script(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    if tree is not None and "playground" in tree:
        context["playground"] = (LIVE / "playground" / "open.js").read_text(encoding="utf-8")


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("doctree-read", _note_cells)
    app.connect("html-page-context", _add_script)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

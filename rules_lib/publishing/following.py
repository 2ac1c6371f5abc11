"""Notes which of a page's words and figures follow the table's rulings, for front/wording.js.

A page sets up `in_play, say = following("poketopia")`. Its words are {eval}`say("ties.attack")`,
and its figures are the cells and quotes that name `in_play`.
"""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.ext.eval import EvalRoleAny
from sphinx.application import Sphinx

from rules_lib.games import GAMES
from rules_lib.widgets.wording import says, wordings

SAID = r'say\("([a-z_. ]+)"\)'
IN_PLAY = re.compile(r"\bin_play\b")


def game_followed(source: str) -> str:
    """`source` may be a cell's, or a whole notebook's JSON."""
    found = re.search(r'following\(\\?"([\w-]+)', source)
    return found[1] if found else ""


class _Quote(EvalRoleAny):  # type: ignore[misc]
    """MyST-NB's {eval}, which also keeps its expression."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        shown, messages = super().run()
        if re.fullmatch(SAID, self.text) or IN_PLAY.search(self.text):
            shown = [nodes.inline("", "", *shown, quoted=self.text)]
        return shown, messages


def _raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def _note_followers(app: Sphinx, doctree: nodes.document) -> None:
    page, path = app.env.docname, Path(app.env.doc2path(app.env.docname))
    if not (slug := game_followed(path.read_text(encoding="utf-8"))):
        return
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    cells: list[str] = []

    def wrap(node: nodes.Element, tag: str, source: str) -> None:
        node.insert(0, _raw(f'<{tag} data-reworked="{page}/{len(cells)}">'))
        node.append(_raw(f"</{tag}>"))
        cells.append(source)

    for node in list(doctree.findall(nodes.Element)):
        if said := re.fullmatch(SAID, node.get("quoted", "")):
            node.replace_self(_raw(says(GAMES[slug], f"{{{said[1]}}}")))
        elif "quoted" in node:
            wrap(node.next_node(nodes.inline) or node, "span", node["quoted"])
        elif node.get("nb_element") == "cell_code":
            source = notebook.cells[node["cell_index"]].source
            parts = node.findall(nodes.container)
            shown = [each for each in parts if each.get("nb_element") == "cell_code_output"]
            if not shown:
                cells.append(source)
            elif IN_PLAY.search(source):
                wrap(shown[0], "div", source)
    # Inside the first section, which is what a booklet takes
    listed = json.dumps(cells).replace("<", "\\u003c")
    tag = f'<script type="application/json" data-cells="{page}" data-follows="{slug}">'
    next(iter(doctree.findall(nodes.section))).append(_raw(f"{tag}{listed}</script>"))


def _add_wordings(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    data = json.dumps({slug: wordings(game) for slug, game in GAMES.items()})
    script = Path(app.outdir, "_static", "wordings.js")
    script.write_text(f"var tallGrassWordings = {data};\n", encoding="utf-8")


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_role("eval", _Quote(), override=True)
    app.connect("doctree-read", _note_followers)
    app.connect("build-finished", _add_wordings)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

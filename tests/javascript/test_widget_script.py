"""The one text that anywidget is given must link with no folder and no server behind it."""

from rules_lib.publishing import node
from rules_lib.widgets.kit.front import script

LOAD = """
globalThis.addEventListener = globalThis.matchMedia = () => {};
const { default: widget } = await import("./widget.mjs");
console.log(typeof widget.render, globalThis.rulesPrinting);
"""


def test_the_script_links_alone_in_an_empty_folder(tmp_path):
    (tmp_path / "widget.mjs").write_text(script(), "utf-8")
    done = node.run("node", "--input-type=module", "--eval", LOAD, folder=tmp_path)
    assert done.stdout.split() == ["function", "true"], done.stderr[-500:]

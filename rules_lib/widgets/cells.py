"""Runs a page's cells where there is no notebook, as in the reader's browser."""

import ast
import json
from collections.abc import Iterator
from typing import Any

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import join
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.storage import Storage


def run_cell(source: str, names: dict[str, Any], file: str = "<cell>") -> object:
    """What a notebook would show for it."""
    tree = ast.parse(source, file)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, file, "exec"), names)
    if not isinstance(last, ast.Expr):
        return None
    return eval(compile(ast.Expression(last.value), file, "eval"), names)


def figures(cells: str, stored: str) -> Iterator[str]:
    """The HTML of each cell in turn, in a workspace with those stored rulings. Both are JSON.

    It is empty where the rules refuse a cell, as when its scripted dice do not fit them.
    """
    use_workspace(Workspace(Storage(json.loads(stored))))
    names: dict[str, Any] = {}
    for source in json.loads(cells):
        try:
            shown = run_cell(source, names)
        except RulesError:
            shown = None
        draw = getattr(shown, "_repr_html_", None)
        yield "" if shown is None else str(draw() if draw else join(shown))

"""Finds an import that works on this computer, and would fail in a reader's browser."""

import ast
import re
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from .books import TALL_GRASS, Book, book_of
from .project import PACKAGE, PublishingError, shown
from .runtime import BROWSER_PACKAGES, build_runtime

_LOG = logging.getLogger(__name__)
_ONLY_FOR_BUILDS = re.compile(rf"{PACKAGE.name}\.(formulas|publishing)")


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Less those that the code can do without."""
    match node:
        case ast.Import(names=names):
            yield from ((node.lineno, each.name) for each in names)
        case ast.ImportFrom(module=module, names=names, level=0):
            yield from ((node.lineno, f"{module}.{each.name}") for each in names)
        case ast.If(test=test) if ast.unparse(test).endswith("TYPE_CHECKING"):
            pass
        case ast.Try(handlers=[_, *_]):
            pass
        case _:
            for inner in ast.iter_child_nodes(node):
                yield from _imports(inner)


@cache
def _standard_library() -> set[str]:
    """Its modules that are written in C are not in the archive, and nearly all are in Pyodide."""
    with ZipFile(build_runtime(TALL_GRASS.work) / "python_stdlib.zip") as archive:
        packed = {re.split("[/.]", name)[0] for name in archive.namelist()}
    in_python = {path.stem for path in Path(sysconfig.get_path("stdlib")).iterdir()}
    return packed | (sys.stdlib_module_names - in_python)


def _missing(tree: ast.AST, book: Book) -> Iterator[tuple[int, str]]:
    """Each line, and what is wrong there."""
    own = {PACKAGE.name, book.package and book.package.name}
    for line, module in _imports(tree):
        top, ours = module.partition(".")[0], _ONLY_FOR_BUILDS.match(module)
        if ours or top not in {*_standard_library(), *BROWSER_PACKAGES, *own}:
            yield line, f"a reader's browser cannot import {ours[0] if ours else top}"


def check_package(book: Book) -> None:
    for path in (each for each in book.package_files() if each.suffix == ".py"):
        for line, cause in _missing(ast.parse(path.read_bytes()), book):
            raise PublishingError(f"{shown(path)}, line {line}: {cause}.")


def _check_cells(app: Sphinx, doctree: nodes.document) -> None:
    """Only an author's cells that the browser runs. One that shows a table may import anything."""
    if app.env.docname not in book_of(app).written:
        return
    cells: dict[str, str] = doctree.get("live_cells", {})
    for source in cells.values():
        try:
            causes = [cause for _, cause in _missing(ast.parse(source), book_of(app))]
        except SyntaxError as error:  # such as IPython's own commands
            causes = [f"a reader's browser cannot run “{(error.text or '').strip()}”"]
        for cause in causes:
            _LOG.warning(cause, location=app.env.docname)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", _check_cells, priority=600)  # once they are known
    return {"parallel_read_safe": True, "parallel_write_safe": True}

"""The Sphinx extension. It publishes each panel's opening HTML, and the runtime that wakes it."""

import json
import os
import re
import shutil
import sys
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.core.execute.inline import ModifiedNotebookClient
from sphinx.application import Sphinx
from sphinx.config import Config

from rules_lib.widgets.kit.frame import NOT_RUNNING
from rules_lib.widgets.pictures.outlines import picture_css

from .answers import game_of
from .books import TALL_GRASS, book_of
from .contents import parts
from .kernels import PageKernelManager
from .offline import add_offline_files
from .own.loading import read_book
from .project import PACKAGE, PublishingError, digest, files_in
from .room import add_room_files
from .runtime import BUILDERS, LIVE, build_runtime, copy_runtime, runtime_name, write_styles
from .sketch import with_sketches

WIDGET = "application/vnd.jupyter.widget-view+json"
_MOST_AT_ONCE = 6
_SCRIPTS = ("print.js", "marks.js", "wording.js")
_NO_SCRIPT = "The controls are off because JavaScript is off."
_NO_FALLBACK = f'<p class="rules-status" role="status">{NOT_RUNNING}</p>'
_FRONT_DOOR = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta http-equiv="refresh" content="0; url={page}"><link rel="icon" href="_static/favicon.svg">
<a href="{page}">Open {title}</a></html>
"""


def _configure(app: Sphinx, config: Config) -> None:
    book = read_book(Path(config.book_folder)) if config.book_folder else TALL_GRASS
    vars(app)["rulebook"] = book
    front = PACKAGE / "widgets" / "front"
    config.html_static_path += [str(front / name) for name in _SCRIPTS]
    if sys.platform == "linux":  # Sphinx forks, and Jupyter Book has no flag for this
        # Two to a core, because each spends much of its time waiting for a kernel.
        app.parallel = min(2 * (os.cpu_count() or 1), _MOST_AT_ONCE)
        ModifiedNotebookClient.kernel_manager_class = PageKernelManager
        if numbering := app.extensions.get("sphinx_multitoc_numbering"):
            numbering.parallel_read_safe = True  # it does not say, and acts only after reading
    # Sphinx runs every page again when this changes, as it must when a rule does.
    config.rules_edition = (runtime := build_runtime(TALL_GRASS.work)).name
    config.runtime_folder = f"_static/live/{runtime_name(runtime, book)}"
    sources = [*files_in(book.source / "book"), *files_in(PACKAGE), *book.package_files()]
    frame = [book.source / "_toc.yml", book.source / "_config.yml"]
    config.book_edition = digest([*sources, *frame], BUILDERS)


def _marked(root: nodes.Element, element: str) -> list[nodes.container]:
    return [node for node in root.findall(nodes.container) if node.get("nb_element") == element]


def _make_slots(app: Sphinx, doctree: nodes.document) -> None:
    """Swap each widget for its HTML, and note the cells that the browser has to run.

    Those are the cells that show a widget, and the set-up cells, which show nothing.
    """
    needed, has_widgets = [], False
    for cell in _marked(doctree, "cell_code"):
        if not _marked(cell, "cell_code_output"):
            needed.append(cell["cell_index"])
        for bundle in _marked(cell, "mime_bundle"):
            forms = {
                form["mime_type"]: form
                for form in bundle.findall(nodes.container)
                if form is not bundle and "mime_type" in form
            }
            if WIDGET in forms:
                opening = forms["text/html"].astext() if "text/html" in forms else _NO_FALLBACK
                # With JavaScript on, the page replaces this line with the real reason.
                opening = with_sketches(opening.replace(NOT_RUNNING, _NO_SCRIPT))
                slot = f'<div class="live-slot" data-cell="{cell["cell_index"]}">{opening}</div>'
                bundle.replace_self(nodes.raw("", slot, format="html"))
                needed.append(cell["cell_index"])
                has_widgets = True
    if has_widgets:
        notebook = nbformat.read(app.env.doc2path(app.env.docname), 4)  # type: ignore[no-untyped-call]
        doctree["live_cells"] = {index: notebook.cells[index].source for index in needed}


def _add_contents(app: Sphinx, page: str, context: dict[str, Any]) -> None:
    env: Any = app.env
    site_map = env.external_site_map
    context["contents"] = contents = list(parts(site_map))
    context["own_part"] = next((part for part in contents if page in part.within), None)
    context["menu_name"] = lambda name: site_map[name].title or env.titles[name].astext()


def _add_context(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    _add_contents(app, page, context)
    context["book"] = book = book_of(app)
    context["game"] = game_of(page) or book.home or Path(page).parent.name  # whose colour it takes
    context["edition"] = app.config.book_edition
    context["runtime"] = app.config.runtime_folder
    # Its opening pictures are in the page itself, for print, file:// and no JavaScript.
    pictures = sorted(set(re.findall(r'data-picture="([\w-]+)"', context.get("body", ""))))
    context["pictures"], context["picture_css"] = pictures, picture_css(pictures)
    if doctree is not None and "live_cells" in doctree:
        context["live_cells"] = json.dumps(doctree["live_cells"]).replace("<", "\\u003c")
        context["live_boot"] = (LIVE / "boot.js").read_text(encoding="utf-8")


def _check_pages(app: Sphinx) -> None:
    """When Sphinx writes in parallel, it can swallow one page's error and drop others with it."""
    if lost := sorted(e for e in app.env.found_docs if not (app.outdir / f"{e}.html").exists()):
        raise PublishingError(f"These pages were not written: {', '.join(lost)}.")


def _add_runtime(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    _check_pages(app)
    site, book, runtime = Path(app.outdir), book_of(app), app.config.runtime_folder
    shutil.rmtree(site / "_static" / "live", ignore_errors=True)
    copy_runtime(TALL_GRASS.work / "live" / app.config.rules_edition, book, site / runtime)
    write_styles(TALL_GRASS.work, site / "_static")
    door = _FRONT_DOOR.format(
        title=escape(app.config.html_title), page=f"{app.config.root_doc}.html"
    )
    (site / "index.html").write_text(door, encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages drops the folders that begin with "_"
    title, front_page = app.config.html_title, f"{app.config.root_doc}.html"
    add_room_files(book, site, runtime, app.config.book_edition, title=title)
    add_offline_files(site, app.config.book_edition, title=title, front_page=front_page)


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("rules_lib.publishing.booklets")
    app.setup_extension("rules_lib.publishing.finding")
    app.setup_extension("rules_lib.publishing.folds")
    app.setup_extension("rules_lib.publishing.following")
    app.setup_extension("rules_lib.publishing.imports")
    app.setup_extension("rules_lib.publishing.marks")
    app.setup_extension("rules_lib.publishing.notebooks")
    app.add_config_value("book_folder", "", "env")  # an author's
    app.setup_extension("rules_lib.publishing.playground")
    app.add_config_value("rules_edition", "", "env")
    app.add_config_value("book_edition", "", "html")
    app.add_config_value("runtime_folder", "", "html")
    app.connect("config-inited", _configure)
    app.connect("doctree-read", _make_slots)
    app.connect("html-page-context", _add_context)
    app.connect("build-finished", _add_runtime, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

"""“This page as a notebook”, and the wheel that its first cell installs."""

import ast
import os
import re
import subprocess
import sys
from email import message_from_bytes
from functools import cache
from importlib.metadata import packages_distributions
from urllib.parse import urldefrag
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from nbclient import NotebookClient
from packaging.requirements import Requirement

from rules_lib.publishing.kernels import PageKernelManager
from rules_lib.publishing.plain_pages import plain_notebook
from rules_lib.publishing.project import PACKAGE, SOURCE, files_in, pages
from rules_lib.publishing.wheels import FOR_A_NOTEBOOK, SITE, WHEEL, install_cell
from tests.browser.harness import SITE as BUILT
from tests.browser.harness import hosting, reading

MYST = re.compile(r"\{[\w:-]+\}<code>|language-\{|:::|:class:|\([\w-]+\)=|\ue000")


def downloaded(page):
    name = "-".join(page.relative_to(SOURCE / "book").parts)
    return nbformat.read(BUILT / "notebooks" / name, 4)


def sources(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def as_read(notebook):
    """By a Markdown reader that knows nothing of MyST."""
    reader = MarkdownIt("commonmark").enable("table")
    return BeautifulSoup("".join(map(reader.render, sources(notebook, "markdown"))), "html.parser")


@cache
def ids_in(page):
    return {"", *re.findall(r' id="([^"]+)"', page.read_text("utf-8"))}


def test_every_page_is_plain_with_its_own_code_and_links_that_resolve():
    links = set()
    for page in pages():
        nbformat.validate(notebook := downloaded(page))
        own = sources(nbformat.read(page, 4), "code")
        assert sources(notebook, "code") == [install_cell(), *own], page
        words = as_read(notebook)
        for example in words.select("code.language-text"):
            example.decompose()  # the tutorial shows an author what to type
        assert not MYST.search(str(words)), page
        found = words.select("[href], [src]")
        links |= {each.get("href") or each["src"] for each in found}
    assert len(links) > 200
    assert [each for each in links if not each.startswith("https://")] == []
    for path, anchor in (urldefrag(each) for each in links if each.startswith(SITE)):
        assert (target := BUILT / path.removeprefix(SITE)).is_file()
        assert not anchor or anchor in ids_in(target), (path, anchor)


def test_a_page_keeps_its_words_boxes_folds_and_marks():
    body = """<section><h1>Leap</h1><div class="rule admonition">
    <p class="admonition-title">The rule</p><p>Roll &lt;name&gt; * 2 * 3 for $5.
    <span class="rules-ours">Ties win.</span>
    <button class="rules-mark" popovertarget="m" aria-describedby="q">house rule</button></p>
    <div id="m" popover><b id="q">Who wins?</b><a href="rulings.html#ties">More</a></div></div>
    <details><summary>And then?</summary><p><img alt="A gap" src="../../_images/a (1).png"></p>
    <div class="cell">1</div><div class="cell">2</div></details><p>The end.</p></section>"""
    cells = [nbformat.v4.new_code_cell(each) for each in ("hidden", "one", "two")]
    made = plain_notebook(nbformat.v4.new_notebook(cells=cells), "book/hop/leap", body, [1, 2])
    assert [each.source for each in made.cells[2:]] == ["hidden", "one", "two", "The end."]
    rule, fold = as_read(made).select("blockquote, details")
    words = " ".join(rule.text.split())
    assert words == "The rule Roll <name> * 2 * 3 for $5. Ties win. house rule"
    assert rule.em.text == "Ties win."
    assert rule.a.attrs == {"href": f"{SITE}book/hop/rulings.html#ties", "title": "Who wins?"}
    assert (fold.summary.text, fold.img["src"]) == ("And then?", f"{SITE}_images/a%20%281%29.png")


@pytest.mark.parametrize("page", ["index", "poketopia/captures"])
def test_a_download_runs_and_installs_nothing_where_rules_lib_is(page, tmp_path):
    notebook = downloaded(SOURCE / "book" / f"{page}.ipynb")
    NotebookClient(notebook, kernel_manager_class=PageKernelManager).execute(cwd=tmp_path)
    install, *rest = (cell.outputs for cell in notebook.cells if cell.cell_type == "code")
    assert install == []
    shown = "".join(each["data"]["text/html"] for outputs in rest for each in outputs)
    assert "rules-panel" in shown
    assert all(each.startswith(SITE) for each in re.findall(r'<a [^>]*href="(.*?)"', shown))


def test_the_button_fills_in_the_sites_address(browser, tmp_path):
    (tmp_path / "Nia's (new) book").symlink_to(BUILT)
    with hosting(tmp_path) as server, reading(browser, f"{server.url}Nia's (new) book/") as reader:
        page = reader.open("book/reference/credits.html")
        with page.expect_download() as coming:
            page.get_by_role("button", name="This page as a notebook").click()
        assert coming.value.suggested_filename == "reference-credits.ipynb"
        notebook = nbformat.read(coming.value.path(), 4)
        here = f"{server.url}Nia%27s%20%28new%29%20book/"
        assert sources(notebook, "code") == [install_cell().replace(SITE, here)]
        assert SITE not in str(notebook)
        assert reader.problems() == []
        # Only its own part: what it depends on would come from an index.
        pip = [sys.executable, "-m", "pip", "--isolated", "install", "--no-index", "--no-deps"]
        pip += ["--no-compile", "--no-cache-dir", "--target", tmp_path / "installed", here + WHEEL]
        subprocess.run(pip, env=os.environ | {"no_proxy": "*"}, check=True)
    use = "from rules_lib.widgets import poketopia as p; p.CapturePanel(); print(p.__file__)"
    used = subprocess.check_output([sys.executable, "-c", use], cwd=tmp_path / "installed")
    assert used.decode().startswith(str(tmp_path))


def test_the_wheel_is_the_whole_package_and_is_not_kept_for_offline():
    with ZipFile(BUILT / WHEEL) as wheel:
        names = set(wheel.namelist())
        about = message_from_bytes(wheel.read(next(n for n in names if n.endswith("/METADATA"))))
    assert {path.relative_to(SOURCE).as_posix() for path in files_in(PACKAGE)} < names
    assert {"rules_lib/_book/book/index.ipynb", "rules_lib/_book/pyproject.toml"} < names
    needs = [Requirement(each) for each in about.get_all("Requires-Dist")]
    assert {each.name for each in needs if not each.marker} == FOR_A_NOTEBOOK
    assert "jupyter-book" in {each.name for each in needs if each.marker}
    kept = re.findall('"notebooks/([^"]+)"', (BUILT / "sw.js").read_text("utf-8"))
    editable = "house-rule", "notebook", "playground"  # a reader's cells are downloaded in these
    assert sorted(kept) == [f"reference-{name}.ipynb" for name in editable]


def test_a_notebook_gets_each_package_that_the_library_imports():
    imported = set()
    for path in PACKAGE.rglob("*.py"):
        if PACKAGE / "publishing" not in path.parents:
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    imported |= {each.name.partition(".")[0] for each in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    imported.add(node.module.partition(".")[0])
    outside, owners = imported - {*sys.stdlib_module_names, "rules_lib"}, packages_distributions()
    with_ipywidgets = {"comm", "ipython", "traitlets"}
    assert {owners[each][0].lower() for each in outside} - with_ipywidgets <= FOR_A_NOTEBOOK

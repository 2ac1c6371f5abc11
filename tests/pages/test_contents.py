"""What every page promises, checked on its source."""

import json
import re
from collections import Counter
from html import unescape

import nbformat
import pytest

from rules_lib.publishing.project import SOURCE, files_in, pages
from rules_lib.publishing.refresh import tidy

every_page = pytest.mark.parametrize("page", pages(), ids=lambda p: f"{p.parent.name}/{p.stem}")
QUOTE = re.compile(r"\{eval\}`([^`]+)`")


def cells(page, kind):
    return [cell for cell in nbformat.read(page, 4).cells if cell.cell_type == kind]


def prose(page):
    return "\n".join(cell.source for cell in cells(page, "markdown"))


def stored(page):
    outputs = [output for cell in cells(page, "code") for output in cell.outputs]
    forms = (each for output in outputs for each in output.get("data", {}).values())
    printed = (output.get("text", "") for output in outputs)
    return "\n".join([*(each for each in forms if isinstance(each, str)), *printed])


def typed_chances(text):
    return re.findall(r"\d\s*(?:%|per ?cent)", QUOTE.sub("", text))


def unchecked_quotes(text, code, html):
    """nbval never sees prose, so a value in it has to be in an output that nbval compares."""
    names = {}
    if QUOTE.search(text):
        exec(code, names)
    # Words and sheets are held to the rules in test_wording.py.
    quotes = (each for each in QUOTE.findall(text) if not re.match(r"say\(|.*\.fighter\(", each))
    shown = unescape(re.sub("<[^>]*>", " ", html))
    values = (str(eval(expression, names)) for expression in quotes)
    return [v for v in values if not re.search(rf"(?<![\d.]){re.escape(v)}(?!\.?\d)", shown)]


def test_no_page_is_left_out_of_the_contents():
    assert {path for path in files_in(SOURCE / "book") if path.suffix == ".ipynb"} == set(pages())


@every_page
def test_no_chance_is_typed(page):
    text = prose(page)
    if page.stem.startswith("api"):  # test_api.py runs their examples
        text = re.sub("```pycon.*?```", "", text, flags=re.DOTALL)
    assert typed_chances(text) == []


@every_page
def test_prose_quotes_only_what_nbval_compares(page):
    code = "\n".join(cell.source for cell in cells(page, "code"))
    assert unchecked_quotes(prose(page), code, stored(page)) == []


def test_those_two_checks_can_fail():
    assert typed_chances("It works 75% of the time.")
    assert unchecked_quotes("{eval}`f'{n}%'`", "n = 5", "<td>75%</td><td>5.5</td>") == ["5%"]


@every_page
def test_a_page_is_stored_tidily_and_skips_no_comparison(page):
    notebook = nbformat.read(page, 4)
    tidy(notebook)
    assert json.loads(nbformat.writes(notebook)) == json.loads(page.read_bytes())
    assert not re.search(r"nbval[-_]", json.dumps(notebook), re.IGNORECASE)


@every_page
def test_links_take_the_form_that_jupyterlab_follows_too(page):
    for target in re.findall(r"\]\((?!https://)([^)]+)\)", prose(page)):
        assert (page.parent / target.partition("#")[0]).resolve() in pages()


@every_page
def test_panels_on_a_page_have_their_own_ids(page):
    ids = Counter(re.findall(r'data-panel="([^"]+)"', stored(page)))
    assert [name for name, times in ids.items() if times > 1] == []

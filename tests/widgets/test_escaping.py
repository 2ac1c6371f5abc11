"""Whatever a reader types is drawn as text, and no source writes markup by hand."""

import ast
import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.publishing.project import PACKAGE
from rules_lib.widgets.core_roll import RollPanel
from tests import driver
from tests.panels import every_panel

HOSTILE = "<img src=x onerror=y>\"'&amp;"
TAG = re.compile(r"</[a-z][\w-]*>|<[a-z][\w-]*(>| [\w-]+=| $)")
NOT_MARKUP = {"<cell>", "%{x}: %{text}<extra></extra>", "%{x}: %{y:.1f}%<extra></extra>"}


@pytest.mark.parametrize(
    "make",
    [
        lambda text: tag("b", text),
        lambda text: tag("b", [(each for each in [text])]),
        lambda text: tag("b") + text,
        lambda text: text + tag("b"),
        lambda text: join(tag("b"), "", by=text),
        lambda text: stack(tag("b", text)),
        lambda text: when(False, tag("i")) + text + tag("b"),
        lambda text: Html("<b>{}</b>").format(text),
        lambda text: Html("<b>%s</b>") % text,
        lambda text: Html().join([tag("b"), text]),
    ],
)
def test_text_stays_text_and_markup_stays_markup(make):
    made = make(f"\u202e{HOSTILE}")
    page = BeautifulSoup(made, "html.parser")
    assert isinstance(made, Html)
    assert (page.text, [each.name for each in page.find_all()]) == (HOSTILE, ["b"])


@pytest.mark.parametrize(
    "made", [tag("b", title=HOSTILE), Html('<b title="{}"></b>').format(HOSTILE)]
)
def test_text_stays_inside_its_attribute(made):
    assert BeautifulSoup(made, "html.parser").b.attrs == {"title": HOSTILE}


def test_a_plain_string_from_a_panels_own_method_is_text():
    class Careless(RollPanel):
        def _lead(self):
            return HOSTILE

        _body = _small_print = _controls = _lead

    assert driver.text(Careless()).count(HOSTILE) == 4


def tags_in(source):
    """The strings that hold a tag, other than docstrings and patterns."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {each.value for each in nodes if isinstance(each, ast.Expr)}
    for each in nodes:
        text = each.value if isinstance(each, ast.Constant) and each not in docstrings else None
        if isinstance(text, str) and text not in NOT_MARKUP and TAG.search(text.replace("?P<", "")):
            yield text


def test_no_source_writes_a_tag_in_a_string():
    """Publishing rewrites built pages, which hold only the book's own words."""
    found = {
        (path.relative_to(PACKAGE).as_posix(), text)
        for path in PACKAGE.rglob("*.py")
        if "publishing" not in path.parts[len(PACKAGE.parts) :]
        for text in tags_in(path.read_text("utf-8"))
    }
    assert found == {
        ("engine/text/html.py", "<br>"),  # plotly's
        ("formulas/typeset.py", "<mo>-</mo>"),  # sympy's
        ("formulas/typeset.py", "<mo>−</mo>"),
    }


@pytest.mark.parametrize(
    "source", ['f"<p>{name}</p>"', '"".join(["<ul>", rows])', "f'<a href=\"{to}\">'", 'f"<a {b}>"']
)
def test_a_tag_in_a_string_is_noticed(source):
    assert list(tags_in(f"drawn = {source}"))


def faults(panel):
    """Markup that came from the text, and text or markup that was escaped once too often."""
    page = BeautifulSoup(driver.html(panel), "html.parser")
    yield from page.select("[onerror], [src=x]")
    for node in page.find_all():
        words = [*node.find_all(string=True, recursive=False), *node.attrs.values()]
        for each in () if node.has_attr("data-figure") else map(str, words):
            yield from re.findall(r"&lt;|&amp;amp;|&quot;|&#|</\w+>|<\w+ (?:class|type)=", each)


def use(panel, chance, steps):
    """Types it in each box that comes on show, and presses on at random."""
    filled = set()
    for _ in range(steps):
        usable = [each for each in driver.controls(panel) if each.enabled]
        boxes = [c for c in usable if c.role == "textbox" and c.node.get("type") != "number"]
        buttons = [each for each in usable if each.node.has_attr("data-press")]
        if box := next((each for each in boxes if each.node["data-name"] not in filled), None):
            filled.add(box.node["data-name"])
            before = box.value
            driver.fill(panel, box, HOSTILE)
            yield
            if driver.select(panel, "[aria-invalid]"):
                driver.fill(panel, box, before)
        elif buttons:
            driver.press(panel, chance.choice(buttons))
            yield


@pytest.mark.parametrize("kind", every_panel())
def test_what_is_typed_in_any_box_is_escaped_once(kind):
    panel = kind()
    for _ in use(panel, Random(kind.__name__), 12):
        assert not list(faults(panel))

"""Whatever a reader types is drawn as text, and no source writes markup by hand."""

import ast
import json
import re
from html import unescape
from random import Random

import pytest
from bs4 import BeautifulSoup

from rules_lib.engine.text.html import Html, join, stack, tag
from rules_lib.engine.text.words import when
from rules_lib.publishing.project import PACKAGE
from rules_lib.widgets.core_roll import RollPanel
from tests import driver
from tests.backstage import game_for
from tests.panels import every_panel
from tests.prepare.small import small_adventure
from tests.table.devices import device, file, keep, take, upload
from tests.tables import TABLES, WITH_FIGHTS, game_of, show

HOSTILE = "<img src=x onerror=y>\"'&amp;"
WRITTEN = {"name", "title", "text", "notes", "passed", "failed", "label"}
TAG = re.compile(r"</[a-z][\w-]*>|<[a-z][\w-]*(>| [\w-]+=| $)")
_BIG_SCREEN = re.compile(r"""data-picture-of-table=(["'])(.*?)\1""", re.DOTALL)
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
    drawn = re.sub("data-figure='.*?'", "", driver.html(panel))  # plotly unescapes once more
    drawn = _BIG_SCREEN.sub(lambda found: unescape(found[2]), drawn)  # and so does a projector
    return re.findall(
        r"<img src=x|&amp;(?:lt|quot|nbsp|#|amp;amp)|&lt;/|&lt;\w+ (?:class|type)=", drawn
    )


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
            if "aria-invalid" in driver.html(panel):
                driver.fill(panel, box, before)
        elif buttons:
            driver.press(panel, chance.choice(buttons))
            yield


@pytest.mark.parametrize("kind", every_panel())
def test_what_is_typed_in_any_box_is_escaped_once(kind):
    panel = kind()
    for _ in use(panel, Random(kind.__name__), 12):
        assert not faults(panel)


def reworded(value):
    """Some JSON, with it at the start of every name, title and piece of writing."""
    if isinstance(value, list):
        return [reworded(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        key: HOSTILE + each[:10] if key in WRITTEN and isinstance(each, str) else reworded(each)
        for key, each in value.items()
    }


def given(panel, handed):
    upload(panel, json.dumps(reworded(json.loads(handed))).encode())
    assert HOSTILE in driver.text(panel)
    assert not faults(panel)
    take(panel)
    return panel


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_an_imported_character_is_text(kind):
    master = device(kind, playing=True)
    handed = file(master, f"member/{master.party.members[0].id}")
    panel = given(device(kind, playing=True), handed)
    show(panel, panel.party.name(panel.party.members[-1]))
    assert HOSTILE in driver.said(panel, "sheet-name")
    assert not faults(panel)


@pytest.mark.parametrize("kind", WITH_FIGHTS, ids=game_of)
def test_an_imported_adventure_is_text(kind):
    keep(master := device(kind, playing=True), adventure := small_adventure(game_for(kind)))
    handed = file(master, f"adventure/{adventure.id}", "notes")
    panel = given(device(kind, playing=True), handed)
    for _ in use(panel, Random(1), 8):
        assert not faults(panel)

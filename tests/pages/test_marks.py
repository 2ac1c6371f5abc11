"""A chapter marks each rule of ours, and the mark leads to that ruling."""

import re
from html import unescape

import nbformat
import pytest

from rules_lib.games import GAMES
from rules_lib.publishing.project import SOURCE, pages
from rules_lib.widgets.switches import whose
from rules_lib.widgets.wording import rulings_of
from tests.pages.test_contents import cells, every_page, prose

MARK = re.compile(r'(_ )?\[([^\]]*)\]\(([./\w-]*rulings\.ipynb)#([\w-]+) "([^"]+)"\)')
BOX = re.compile(r":::\{admonition\} (The author's rule.*)\n((?s:.*?))\n:::")
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def sections(game):
    """What is shown under each heading of its rulings page."""
    found, heading = {}, ""
    for cell in nbformat.read(SOURCE / "book" / game.slug / "rulings.ipynb", 4).cells:
        if cell.cell_type == "markdown":
            for title in re.findall("^#+ (.*)", cell.source, re.MULTILINE):
                heading = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        for output in cell.get("outputs", ()):
            found[heading] = found.get(heading, "") + unescape(output.data["text/html"])
    return found


def faults(text, page):
    for after_words, label, address, heading, question in MARK.findall(text):
        game = GAMES[(page.parent / address).resolve().parent.name]
        if not (ruling := rulings_of(game).get(question)):
            yield "no such ruling", question
            continue
        shown = sections(game).get(heading, "")
        switch = [name for name, each in game.rulings.switches().items() if each is ruling]
        checks = {
            "no words before it": after_words,
            "wrongly named": label == whose(ruling.evidence).lower(),
            "not under that heading": f"<strong>{question}</strong>" in shown,
            "no switch there": all(f'"ruling.{name}"' in shown for name in switch),
        }
        yield from ((fault, question) for fault, holds in checks.items() if not holds)
    for title, rule in BOX.findall(text):
        if bool(MARK.search(rule)) != title.endswith("(our parts are marked)"):
            yield "wrongly titled", title


@every_page
def test_each_mark_says_whose_it_is_and_leads_to_its_ruling(page):
    assert list(faults(prose(page), page)) == []


TIE = '_A tie misses._ [house rule](rulings.ipynb#switches-for-attacks "Who wins a tie?")'


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (TIE, []),
        (TIE.replace("wins", "loses"), ["no such ruling"]),
        (TIE.replace("_", ""), ["no words before it"]),
        (TIE.replace("house rule", "our ruling"), ["wrongly named"]),
        (
            TIE.replace("switches-for-attacks", "battles"),
            ["not under that heading", "no switch there"],
        ),
        (f":::{{admonition}} The author's rule\n{TIE}\n:::", ["wrongly titled"]),
    ],
)
def test_that_check_can_fail(text, found):
    assert [fault for fault, _ in faults(text, SOURCE / "book/poketopia/dice.ipynb")] == found


@every_game
def test_the_rulings_page_lists_every_ruling_once(game):
    shown = "".join(sections(game).values())
    counts = {each: shown.count(f"<p><strong>{each}</strong>") for each in rulings_of(game)}
    assert {question: times for question, times in counts.items() if times != 1} == {}


@every_game
def test_every_switch_is_marked_in_a_chapter(game):
    chapters = "\n".join(prose(page) for page in pages() if page.parent.name == game.slug)
    marked = {question for *_, question in MARK.findall(chapters)}
    assert {each.question for each in game.rulings.switches().values()} - marked == set()


def test_no_chapter_piles_up_callouts():
    code = {page: "".join(cell.source for cell in cells(page, "code")) for page in pages()}
    assert {page.stem for page in code if "callout(" in code[page]} <= {"rulings", "prepare"}

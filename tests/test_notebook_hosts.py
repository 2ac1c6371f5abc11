"""Outputs and links in a notebook that has no book around it."""

import ast
import subprocess
import sys

import pytest

from rules_lib import RulesError, poketopia
from rules_lib.play.addresses import BOOK_VARIABLE, published_book
from rules_lib.publishing.project import PACKAGE
from rules_lib.widgets.learn.shelf import game_shelf
from rules_lib.widgets.poketopia import CapturePanel
from tests.driver import find, shows, text
from tests.table.devices import device, handing_over

# In a process of its own, since outputs change once marimo is loaded
IN_MARIMO = """
import marimo
from rules_lib import core_roll, dice, poketopia
from rules_lib.engine.text.html import tag
throw, team = poketopia.Capture(ball="poke", hp=2, defense=2), poketopia.Team(members=["Eevee"])
battle, sheet = poketopia.Battle(team, team, seed=1), poketopia.Pokemon(species="Eevee")
for each in (
    throw, throw.odds(), throw.roll(seed=1), throw.sweep("hp", [1, 2]), dice.parse("2d6!"),
    sheet, poketopia.Party([sheet]), battle, tag("p.rules-hint", "Hello"),
):
    shown = marimo.as_html(each).text
    assert shown.startswith(("<div", "<p")) and "<style>" in shown, (each, shown[:200])
"""


def test_every_repr_html_is_for_any_notebook():
    """Put `@for_a_notebook` on a new one. marimo shows a subclass of str as “{}”."""
    found = {"_repr_html_": {}, "_repr_mimebundle_": {}}
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FunctionDef) and node.name in found:
                decorators = [ast.unparse(each) for each in node.decorator_list]
                found[node.name][path.name, node.lineno] = decorators
    assert len(plain := found["_repr_html_"]) > 10
    assert [place for place, has in plain.items() if "for_a_notebook" not in has] == []
    assert [name for name, _ in found["_repr_mimebundle_"]] == ["panel.py"]
    assert type(CapturePanel()._repr_mimebundle_()[0]["text/html"]) is str
    assert type(poketopia.Pokemon(species="Eevee")._repr_html_()) is str


def test_marimo_shows_each_kind_of_thing():
    subprocess.run([sys.executable, "-c", IN_MARIMO], check=True)


def test_an_output_brings_only_the_styles_and_pictures_that_it_uses(monkeypatch):
    monkeypatch.delitem(sys.modules, "marimo", raising=False)
    roll = poketopia.Capture(ball="poke", hp=2, defense=2).roll(seed=1)
    assert "<style" not in roll._repr_html_()
    monkeypatch.setenv(BOOK_VARIABLE, "https://a.example/grass/")
    assert ".rules-die" in roll._repr_html_() and len(roll._repr_html_()) < 15_000
    shelf = game_shelf()._repr_html_()
    assert "--picture:url" in shelf
    assert 'href="https://a.example/grass/book/poketopia/index.html"' in shelf


@pytest.mark.parametrize(
    "given",
    ["https://a.example/grass", " https://me:secret@a.example/grass/index.html?token=1#top\n"],
)
def test_the_books_address_is_its_folder_and_holds_no_secret(given, monkeypatch):
    monkeypatch.setenv(BOOK_VARIABLE, given)
    assert published_book() == "https://a.example/grass/"


@pytest.mark.parametrize("given", ["a.example", "javascript:alert(1)", "https://[oops/"])
def test_a_bad_address_is_named(given, monkeypatch):
    monkeypatch.setenv(BOOK_VARIABLE, given)
    with pytest.raises(RulesError, match=f"{BOOK_VARIABLE} must look like https://"):
        CapturePanel()


def test_a_hand_over_leads_to_the_published_book(monkeypatch):
    monkeypatch.setenv(BOOK_VARIABLE, "https://a.example/grass/")
    table = device(playing=True)
    with handing_over(table, f"member/{table.party.members[0].id}", book="") as fold:
        link = find(fold, "button", "Copy link").node["data-text"]
        assert link.startswith("https://a.example/grass/book/mystery-dungeon/table.html#share=")
        assert shows(fold, "QR code") and "must paste" not in text(fold)

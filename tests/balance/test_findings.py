"""What each game's page says in words is what its tables show. nbval holds those to the rules."""

import re
from typing import NamedTuple

import nbformat

from rules_lib.publishing.project import SOURCE

_ROW = re.compile(r"\d+\. (.+?)  +(?:nearly )?([\d.]+)%(?: \((\d+)–(\d+)\))?(.*)")


class Row(NamedTuple):
    win: float
    low: float
    high: float
    rest: str

    def beats(self, *others):
        return all(self.low > each.high for each in others)

    def is_like(self, other):
        return not (self.beats(other) or other.beats(self))


HALF = Row(50, 50, 50, "")


def tables(slug):
    cells = nbformat.read(SOURCE / "book" / slug / "balance.ipynb", 4).cells
    for cell in (each for each in cells if ".balance(" in each.source):
        rows = _ROW.findall(cell.outputs[0].data["text/plain"])
        yield {
            name: Row(float(win), float(low or win), float(high or win), rest)
            for name, win, low, high, rest in rows
        }


def test_poketopia():
    stats, moves, stages = tables("poketopia")
    assert stats.pop("HP").beats(*stats.values())
    assert stats["Speed"].is_like(HALF)
    assert moves["Ember"] == moves["Fire Blast"]
    assert moves["Ember"].beats(moves["Tackle"])
    assert stages["Charizard"].beats(stages["Charmeleon"])
    assert stages["Charmeleon"].beats(stages["Charmander"])


def test_opkrpg():
    stats, stages = tables("opkrpg")
    assert stats["Willpower"].beats(stats["Reflexes"])
    assert stats["Perception"].is_like(HALF)
    assert stages["Charmander"].is_like(HALF)
    assert stages["Charmeleon"].low > 70
    assert stages["Charizard"].low > 90


def test_mystery_dungeon():
    stats, moves, species = tables("mystery-dungeon")
    assert stats.pop("Save").is_like(HALF)
    assert [each.beats(HALF) and each.high < 65 for each in stats.values()] == [True] * 3
    assert moves["Sleep Powder"].is_like(moves["Bite"])
    assert moves["Sleep Powder"].beats(HALF)
    assert moves["Growl"].is_like(HALF)
    assert species["Pikachu"].beats(species["Bulbasaur"])


def test_pokaymans():
    stats, formulas = tables("pokaymans")
    assert stats["Attack"].beats(stats["Health"])
    assert stats["Defence"].beats(stats["Health"])
    assert stats["Affect"].is_like(HALF)
    assert "stronger" in formulas["Jigglypuff"].rest
    assert "weaker" in formulas["Abra"].rest


def test_core_roll():
    stats, plans = tables("core-roll")
    assert stats["Stat 1"].win < 10
    assert stats["Stat 3"].beats(HALF)
    assert plans["A safe plan"].beats(plans["A bonus die"])
    assert 0 < plans["A plain roll"].win - plans["A desperate leap"].win < 10

"""A reader who presses and types at random never breaks a panel."""

import json
import re
from html import unescape
from random import Random

import pytest

from tests.widgets.driving import enter, every_panel, press, said

MARKUP = "<img src=x>"
TYPED = ["", "0", "1", "3", "7", "-1", "2.5", "eevee", "Abra", "Ember, Surf", "Stick", MARKUP]


def moves(panel):
    """All that the reader could do to what is drawn, each with the values to choose from."""
    html = panel._html
    for action in re.findall(r'data-press="(.*?)"', html):
        yield unescape(action), None
    for name, inner in re.findall(r'<select data-name="(.*?)"(.*?)</select>', html):
        yield name, re.findall('value="(.*?)"', inner)
    for kind, name, rest in re.findall(r'type="(\w+)"[^>]*? data-name="(.*?)"([^>]*)>', html):
        if kind in ("radio", "button"):
            yield name, [unescape(re.search('value="(.*?)"', rest)[1])]
        elif kind != "file":
            limits = re.findall('(?:min|max)="(.*?)"', rest)
            yield name, [True, False] if kind == "checkbox" else TYPED + limits * 2


def monkey(panel, chance, steps):
    for _ in range(steps):
        if not (options := list(moves(panel))):
            return  # it has only links
        presses = [each for each in options if each[1] is None]
        name, values = chance.choice(presses if presses and chance.random() < 0.4 else options)
        if values is None:
            press(panel, name)
        else:
            enter(panel, name, chance.choice(values))
        yield name


@pytest.mark.parametrize("kind", every_panel())
def test_random_use(kind):
    panel = kind()
    for _ in monkey(panel, Random(kind.__name__), 25):
        assert said(panel, "answer")
        assert MARKUP not in panel._html
    assert kind(**json.loads(json.dumps(panel.inputs))).inputs == panel.inputs

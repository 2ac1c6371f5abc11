"""A reader who presses and types at random never breaks a panel."""

import json
from random import Random

import pytest

from tests.driver import choose, controls, fill, html, press, said, tick
from tests.panels import every_panel

MARKUP = "<img src=x>"
TYPED = ["", "0", "1", "3", "7", "-1", "2.5", "eevee", "Abra", "Ember, Surf", "Stick", MARKUP]


def use(panel, control, chance):
    if control.role in ("button", "tab"):
        press(panel, control)
    elif control.role == "checkbox":
        tick(panel, control, not control.value)
    elif control.role == "textbox":
        limits = [control.node[end] for end in ("min", "max") if control.node.has_attr(end)]
        fill(panel, control, chance.choice(TYPED + limits * 2))
    else:
        choose(panel, control, chance.choice(control.options or [None]))


def monkey(panel, chance, steps):
    """Steppers are passed over, or their number would crowd out all else."""
    for _ in range(steps):
        usable = [
            each
            for each in controls(panel)
            if each.reaches_python and each.role != "file" and not each.node.has_attr("data-step")
            if each.enabled
        ]
        if not usable:
            return  # it has only links
        presses = [each for each in usable if each.node.has_attr("data-press")]
        control = chance.choice(presses if presses and chance.random() < 0.4 else usable)
        use(panel, control, chance)
        yield control


@pytest.mark.parametrize("kind", every_panel())
def test_random_use(kind):
    panel = kind()
    for _ in monkey(panel, Random(kind.__name__), 25):
        assert said(panel, "answer")
        assert MARKUP not in html(panel)
    assert kind(**json.loads(json.dumps(panel.inputs))).inputs == panel.inputs

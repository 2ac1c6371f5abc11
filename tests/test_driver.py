"""The driver refuses what a reader could not do, or the tests that use it would prove little."""

import pytest

from rules_lib.widgets.core_roll import RollPanel
from rules_lib.widgets.poketopia import BattlePanel
from tests.driver import NotOnShowError, choose, fill, find, press, said, text, value, within


def test_an_absent_control_is_refused_with_those_that_are_there():
    with pytest.raises(NotOnShowError, match=r"(?s)No button is called 'Rol'.*'Roll 100'"):
        press(RollPanel(), "Rol")
    with pytest.raises(NotOnShowError, match=r"has no 'Sleepy'.*Bold"):
        choose(BattlePanel(), "Nature", "Sleepy", nth=0)


def test_a_stepper_steps_until_it_is_disabled():
    press(panel := RollPanel(pool=1), "Less: Dice in your pool")
    assert panel.inputs["pool"] == 0
    with pytest.raises(NotOnShowError, match="is disabled"):
        press(panel, "Less: Dice in your pool")


def test_a_label_that_fits_several_must_be_narrowed():
    panel = BattlePanel()
    with pytest.raises(NotOnShowError, match="could be any of these"):
        fill(panel, "Nickname", "Flit")
    fill(row := within(panel, "Pokémon 2"), "Nickname", "Flit", nth=0)
    assert value(row, "Nickname", nth=0) == panel.inputs["first"]["pokemon"][1]["name"] == "Flit"


def test_a_fault_in_a_panel_reaches_the_test():
    (panel := RollPanel()).on_msg(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        press(panel, "Roll")


def test_markup_is_read_as_it_is_seen_and_heard():
    page = (
        '<p class="rules-hint">a &lt;b&gt;<b>c</b></p><p>d</p>'
        '<button><i aria-hidden="true">x</i>Go <small>far</small></button>'
    )
    assert (said(page, "hint"), text(page)) == ("a <b>c", "a <b>c d xGo far")
    assert find(page, "button", "Go").name == "Go far"


def test_a_hidden_control_is_not_on_show():
    with pytest.raises(NotOnShowError, match="On show: none"):
        find("<div hidden><p><button>Go</button></p></div>", "button", "Go")

"""The oracle, by itself and at every table."""

import re
from fractions import Fraction
from itertools import product

import pytest

from rules_lib import RulesError
from rules_lib.core_roll import Oracle
from rules_lib.games import GAMES
from tests.driver import fill, open_tab, press
from tests.tables import campaign


@pytest.mark.parametrize(
    ("likelihood", "sixths"),
    [("very likely", 5), ("likely", 4), ("even", 3), ("unlikely", 2), ("very unlikely", 1)],
)
def test_a_yes_goes_by_the_likelihood_and_one_answer_in_six_has_a_twist(likelihood, sixths):
    assert dict(Oracle(likelihood=likelihood).odds()) == {
        "yes": Fraction(sixths * 5, 36),
        "yes, with a twist": Fraction(sixths, 36),
        "no, with a twist": Fraction(6 - sixths, 36),
        "no": Fraction((6 - sixths) * 5, 36),
    }


def test_each_pair_of_dice_has_a_twist_of_its_own():
    twists = {Oracle().replay(3, 3, *two).steps[-1].text for two in product(range(1, 7), repeat=2)}
    assert len(twists) == 36


def test_a_likelihood_that_it_does_not_know_is_refused():
    with pytest.raises(RulesError, match=r"likelihood.*'very likely'"):
        Oracle(likelihood="maybe")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_table_can_ask_it_and_the_journal_keeps_the_answer(game):
    press(panel := game.panels.TablePanel(), "Quick start")
    press(panel, game.table.signs.tools)
    open_tab(panel, "Oracle")
    fill(panel, "Your question", "Is it <b>locked</b>?")
    press(panel, "Unlikely")
    line = campaign(panel).party.journal[-1].text
    assert re.match("“Is it <b>locked</b>[?]” The oracle says (yes|no)", line)

"""Figures for the page on running a first session of OPKRPG."""

from rules_lib import opkrpg
from rules_lib.engine.text.html import Html, stack
from rules_lib.opkrpg.ready_made import READY_MADE

from ..learn.printouts import printable
from .forecast import between
from .sheet import card as fighter_card


def fighters(rulings: opkrpg.Rulings) -> Html:
    return stack(
        printable(n, fighter_card(READY_MADE[n], rulings))
        for n in ("Juniper", "Bo", "Vex", "Chansey", "Moss")
    )


def fight(rulings: opkrpg.Rulings) -> Html:
    fights = "Bo v Moss", "Juniper and Bo v Moss and Shuckle", "Juniper and Bo v Vex and Moss"
    return between("For one player or two", *fights, street_fight=True, rulings=rulings)

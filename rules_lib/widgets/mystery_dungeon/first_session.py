"""Figures for the page on running a first session of Mystery Dungeon."""

from rules_lib import mystery_dungeon
from rules_lib.engine.text.html import Html
from rules_lib.mystery_dungeon.ready_made import explorers, foes

from ..fights.prospects import fairness
from ..kit.buttons import fold
from .cards import foe_card


def fight(rulings: mystery_dungeon.Rulings) -> Html:
    party, paras = list(explorers(rulings).values()), foes()["Paras"]
    fights = {
        f"{size} v {size} Paras": mystery_dungeon.Encounter(
            party[:size], [paras] * size, rulings=rulings
        )
        for size in (1, 2, 3)
    }
    sheet = fold("The sheet for a Paras", foe_card(paras), key="Paras")
    return sheet + fairness("One Paras for each explorer", fights, 500)

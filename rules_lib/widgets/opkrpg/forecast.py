"""The encounter checker."""

from rules_lib.engine.text.html import Html
from rules_lib.opkrpg import Battle
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.rulings import BOOK, Rulings

from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import fairness
from ..kit.controls import Toggle
from .battle import OPTIONS, AnyBattlePanel, side
from .findings import PAGE_RUNS


def between(
    caption: str, *fights: str, street_fight: bool = False, rulings: Rulings = BOOK
) -> Html:
    """A table of fights among the ready-made, each written like "Juniper and Bo v Vex"."""

    def battle(fight: str) -> Battle:
        party, foes = ([READY_MADE[n] for n in side.split(" and ")] for side in fight.split(" v "))
        crowded = len(party) + len(foes) > 2
        return Battle(party, foes, street_fight=street_fight or crowded, rulings=rulings)

    return fairness(caption, {each: battle(each) for each in fights}, PAGE_RUNS)


def ready_made(rulings: Rulings = BOOK) -> Html:
    return between(
        "Among the ready-made fighters",
        "Geodude v Meowth",
        "Aipom v Meowth",
        "Juniper and Bo v Moss and Shuckle",
        "Juniper and Bo v Vex and Chansey",
        rulings=rulings,
    )


class CheckerPanel(ForecastPanel[Battle], AnyBattlePanel):
    """A duel or a street fight."""

    _meter, _paths = "Health + Willpower", (["party"], ["foes"])
    _tactics = (
        "It goes for a foe who hits hard and will soon drop, and weighs each manoeuvre's damage "
        "against its own risk of passing out."
    )
    _set_up = (
        side("party", "The party", "Juniper", "Bo"),
        side("foes", "The foes", "Moss", "Shuckle"),
        Toggle("street_fight", "No Facedown, even one against one", False),
        *OPTIONS,
    )

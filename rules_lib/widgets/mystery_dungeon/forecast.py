"""The encounter checker."""

from typing import Any

from rules_lib.engine.text.html import Html
from rules_lib.mystery_dungeon import Forecast
from rules_lib.mystery_dungeon.ready_made import explorers, foes

from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import forecasts
from .encounter import sides, sides_from
from .parts import FORMULAS, GAME

_ROOMS = {
    "Cap Garden": ("Paras", "Paras"),
    "Snoring Hall": ("Geodude", "Zubat", "Zubat", "Zubat"),
    "The Hoard": ("Sableye", "Zubat", "Zubat"),
}


def _fight(party: int, *names: str) -> Forecast:
    return Forecast(list(explorers().values())[:party], [foes()[name] for name in names])


def dungeon() -> Html:
    fights = {
        f"{room}, {size} explorers": _fight(size, *names)
        for room, names in _ROOMS.items()
        for size in (2, 3)
    }
    return forecasts("If it comes to blows, at full HP", fights)


def ready_made() -> Html:
    fight = _fight(2, "Geodude", "Paras", "Zubat")
    return forecasts(
        "The fight panel's own fight", {"Puddle and Cinder v Geodude, Paras and Zubat": fight}
    )


class CheckerPanel(ForecastPanel):
    """A party against any foes."""

    _game = GAME
    _switches = (
        "ties",
        "counterattack",
        "rounding",
        "armour_order",
        "fumble_damage",
        "power_gaps",
        *FORMULAS,
    )
    _tactics = (
        "Everyone uses their most damaging attack on the weakest foe that they can hurt, and "
        "always counterattacks. Nobody uses moves' effects, links, the bag or story points."
    )
    _layout = sides(["Cinder"], ["Geodude"])

    def _make_forecast(self, **inputs: Any) -> Forecast:
        return Forecast(*sides_from(inputs), rulings=inputs["rulings"])

"""The encounter checker."""

from typing import Any

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html
from rules_lib.opkrpg import Forecast
from rules_lib.opkrpg.fight.board import MOST_FIGHTERS
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.sheets.records import fighter_from

from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import forecasts
from ..kit.composites import Rows
from ..kit.controls import Group, Toggle
from .parts import GAME, WILD_DIE, Sheet


def _side(name: str, title: str, fighter: str) -> Group:
    row, limits = [Sheet("sheet", "Fighter", "Moss")], Limits(1, MOST_FIGHTERS)
    return Group(title, [Rows(name, "fighter", [{"sheet": fighter}], row, limits=limits)])


def ready_made() -> Html:
    fights = {
        f"{party} v {foes}": Forecast(
            *([READY_MADE[name] for name in side.split(" and ")] for side in (party, foes))
        )
        for party, foes in (("Aipom", "Snubbull"), ("Juniper and Bo", "Vex and Moss"))
    }
    return forecasts("If everyone makes Normal attacks", fights)


class CheckerPanel(ForecastPanel):
    """A duel or a street fight."""

    _game = GAME
    _switches = ("mod", "fading_penalty", "wild_rolls", "knockback", "easy")
    _tactics = (
        "Everyone makes Normal attacks on the most hurt foe, and keeps at it until that one is out."
    )
    _layout = (
        _side("party", "The party", "Snubbull"),
        _side("foes", "The foes", "Geodude"),
        Toggle("street_fight", "No Facedown, even one against one", False),
        WILD_DIE,
    )

    def _make_forecast(self, **inputs: Any) -> Forecast:
        sides = [[fighter_from(row["sheet"]) for row in inputs.pop(s)] for s in ("party", "foes")]
        return Forecast(*sides, **inputs)

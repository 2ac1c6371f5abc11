"""The encounter checker."""

from typing import Any

from rules_lib.engine.text.html import Html
from rules_lib.pokaymans import Forecast, Team
from rules_lib.pokaymans.ready_made import TRAINERS

from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import forecasts
from .games import BATTLE_SWITCHES, WOOD, led_by, sides, sides_from
from .parts import GAME


def _team(trainer: str, *species: str) -> Team:
    return Team(trainer=TRAINERS[trainer], pokemon=species)


def wood() -> Html:
    fights = {
        f"Juno's Eevee v a wild {name}": Forecast(_team("Juno", "Eevee"), Team(pokemon=[name]))
        for name in WOOD
    }
    return forecasts("Whisper Wood, when the computer plays for a catch", fights)


def ready_made() -> Html:
    pair = [_team("Mira", "Vulpix"), _team("Kit", "Machop")]
    twins = [_team("Ivo", "Plusle"), _team("Wren", "Minun")]
    fights = {
        "Kit v Zed": Forecast(
            _team("Kit", "Pikachu", "Squirtle"), _team("Zed", "Meowth", "Oddish")
        ),
        "Mira and Kit v the twins": Forecast(pair, twins, combined=True),
    }
    return forecasts("When the computer plays both sides", fights)


class CheckerPanel(ForecastPanel):
    """Any teams against any others."""

    _game = GAME
    _switches = BATTLE_SWITCHES
    _tactics = (
        "Both sides play as the computer does. It uses its items, plays its hardest attack, "
        "blocks with its lowest card that will do, and tries to catch a wild Pokémon."
    )
    _layout = sides([led_by("Kit", "Pikachu")], [led_by("Zed", "Meowth")], combined=False)

    def _make_forecast(self, **inputs: Any) -> Forecast:
        return Forecast(*sides_from(inputs), **inputs)

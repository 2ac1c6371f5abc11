"""The encounter checker."""

from dataclasses import replace

from rules_lib.engine.text.html import Html
from rules_lib.pokaymans import Battle, Team
from rules_lib.pokaymans.ready_made import TRAINERS
from rules_lib.pokaymans.rulings import BOOK, Rulings

from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import fairness
from .games import WOOD, AnyBattlePanel, led_by, sides


def _team(trainer: str, *species: str) -> Team:
    return Team(trainer=TRAINERS[trainer], pokemon=species)


def wood(rulings: Rulings = BOOK) -> Html:
    fights = {
        f"Juno's Eevee v a wild {name}": Battle(
            _team("Juno", "Eevee"), Team(pokemon=[name]), rulings=rulings
        )
        for name in WOOD
    }
    return fairness("Whisper Wood", fights)


def trainers(rulings: Rulings = BOOK) -> Html:
    def kit(attack: int) -> Team:
        return Team(trainer=replace(TRAINERS["Kit"], attack=attack), pokemon=["Pikachu"])

    fights = {
        f"Attack {n}": Battle(kit(n), _team("Zed", "Oddish"), rulings=rulings) for n in (1, 3)
    }
    return fairness("Kit's Pikachu v Zed's Oddish, by Kit's own skill", fights)


def ready_made(rulings: Rulings = BOOK) -> Html:
    pair = [_team("Mira", "Ninetales"), _team("Kit", "Machoke")]
    twins = [_team("Ivo", "Plusle"), _team("Wren", "Minun")]
    fights = {
        "Kit v Zed": Battle(
            _team("Kit", "Pikachu", "Squirtle"), _team("Zed", "Pidgey", "Weedle"), rulings=rulings
        ),
        "Mira and Kit v the twins": Battle(pair, twins, combined=True, rulings=rulings),
    }
    return fairness("The chapters' battles", fights)


class CheckerPanel(ForecastPanel[Battle], AnyBattlePanel):
    """Any teams against any others."""

    _tactics = (
        "It uses its items, plays its hardest attack, and tries to catch a wild Pokémon. It "
        "defends or mills only when that is worth more than keeping the card."
    )
    _set_up = sides([led_by("Kit", "Pikachu")], [led_by("Zed", "Pidgey")], combined=False)

"""The encounter checker."""

from typing import Any

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html
from rules_lib.poketopia import Forecast, Pokemon
from rules_lib.poketopia.fight.board import MOST_FIGHTERS
from rules_lib.poketopia.ready_made import NIA, PARTNERS
from rules_lib.poketopia.sheets.records import pokemon_from, trainer_from

from ..fights.forecast_panel import ForecastPanel, forecasts
from ..kit.composites import Rows
from ..kit.controls import Group, Toggle
from .parts import FOLDED_POKEMON, GAME, TRAINER

_SOME, _ANY = Limits(1, MOST_FIGHTERS), Limits(0, MOST_FIGHTERS)


def _rows(name: str, *species: str) -> Rows:
    return Rows(
        name,
        "Pokémon",
        [{"species": each} for each in species],
        FOLDED_POKEMON,
        limits=_SOME,
        character="pokemon",
    )


def ready_made(*, only_first: bool = False) -> Html:
    def wild(*species: str) -> list[Pokemon]:
        return [Pokemon(species=each) for each in species]

    pairs = [[trainer, Pokemon(species=s, nature=n)] for trainer, (s, n) in PARTNERS.items()]
    everyone = [each for pair in pairs for each in pair]
    fights = {
        f"{NIA.name} and Budew v Bidoof": Forecast(pairs[0], wild("Bidoof")),
        "All three trainers and their Pokémon v three Bidoof": Forecast(
            everyone, wild("Bidoof") * 3
        ),
    }
    if not only_first:
        fight = Forecast(wild("Ivysaur", "Pikachu"), wild("Raticate", "Pidgeotto"))
        fights["Ivysaur and Pikachu v Raticate and Pidgeotto"] = fight
    return forecasts("If everyone just attacks", fights)


class CheckerPanel(ForecastPanel):
    """A party against a group."""

    _game = GAME
    _switches = ("ties", "split_cost", "quarter")
    _tactics = (
        "Everyone attacks the weakest foe that they can hurt, with their best move. Nobody uses "
        "statuses, tricks, counters or balls."
    )
    _layout = (
        Group(
            "The party",
            [
                _rows("party", "Charmander"),
                Rows("trainers", "trainer", [], TRAINER, limits=_ANY, character="trainer"),
            ],
        ),
        Group("The foes", [_rows("foes", "Geodude")]),
        Toggle("splits", "Everyone splits attacks when that does more", True),
    )

    def _make_forecast(self, **inputs: Any) -> Forecast:
        party, foes = ([pokemon_from(row) for row in inputs.pop(s)] for s in ("party", "foes"))
        return Forecast([*party, *map(trainer_from, inputs.pop("trainers"))], foes, **inputs)

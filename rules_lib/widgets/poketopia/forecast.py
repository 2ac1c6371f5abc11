"""The encounter checker."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html
from rules_lib.poketopia import Battle, Forecast, Party, Pokemon, Team
from rules_lib.poketopia.fight.board import MOST_FIGHTERS
from rules_lib.poketopia.fight.menu import MOVES, STANCES, TRICKS
from rules_lib.poketopia.ready_made import NIA, PARTNERS
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.records import pokemon_from, trainer_from

from ..fights.fight_panel import TABLE
from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import forecasts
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
    def wild(*species: str) -> list[Any]:
        return [Pokemon(species=each) for each in species]

    pairs: list[list[Any]] = [
        [trainer, Pokemon(species=s, nature=n)] for trainer, (s, n) in PARTNERS.items()
    ]
    everyone = [each for pair in pairs for each in pair]
    fights = {
        f"{NIA.name} and Budew v Bidoof": Party(pairs[0]).fight(wild("Bidoof")),
        "All three trainers and their Pokémon v three Bidoof": Party(everyone).fight(
            wild("Bidoof") * 3
        ),
    }
    if not only_first:
        fight = Party(wild("Ivysaur", "Pikachu")).fight(wild("Raticate", "Pidgeotto"))
        fights["Ivysaur and Pikachu v Raticate and Pidgeotto"] = fight
    return forecasts("When the computer plays both sides", fights)


class CheckerPanel(ForecastPanel[Battle]):
    """A party against a group."""

    _game = GAME
    _switches = ("ties", "split_cost", "quarter")
    _tactics = "It cures itself, and otherwise does as much damage as it can to the weakest foe."
    _leaves_out = "Everyone only attacks. Nobody uses statuses, tricks, counters or balls."
    _folded_groups = (MOVES, STANCES, TRICKS)
    _set_up = (
        Group(
            "The party",
            [
                _rows("party", "Charmander"),
                Rows("trainers", "trainer", [], TRAINER, limits=_ANY, character="trainer"),
            ],
        ),
        Group("The foes", [_rows("foes", "Geodude")]),
    )
    _model_layout = (Toggle("splits", "Everyone splits attacks when that does more", True),)
    _layout = (*_set_up, *_model_layout, *TABLE)

    def _foes(self) -> Sequence[object]:
        return list(map(pokemon_from, self._inputs["foes"]))

    def _make_fight(self, **inputs: Any) -> Battle:
        party, foes = _sides(inputs)
        return Battle(
            Team(members=party, name="The party"), Team(members=foes, name="The foes"), **inputs
        )

    def _make_model(self, **inputs: Any) -> Forecast:
        return Forecast(*_sides(inputs), **inputs)


def _sides(inputs: dict[str, Any]) -> tuple[list[Character], list[Character]]:
    """It takes both out of `inputs`."""
    party = [*map(pokemon_from, inputs.pop("party")), *map(trainer_from, inputs.pop("trainers"))]
    return party, list(map(pokemon_from, inputs.pop("foes")))

"""The encounter checker."""

from dataclasses import replace

from rules_lib.engine.parties.sheets import Parts
from rules_lib.play.form import Inputs
from rules_lib.play.practice import Sides
from rules_lib.poketopia import Ball, Battle

from ..fights.for_keeps import BagInputs
from ..fights.forecast_panel import ForecastPanel
from ..kit.controls import Group
from .parts import GAME
from .set_up import (
    ANTIDOTES,
    BAG,
    BALLS,
    BATTLE_SWITCHES,
    DARK,
    FOLDED_GROUPS,
    WILD,
    battle,
    pokemon_rows,
    trainer_rows,
)


class CheckerPanel(ForecastPanel[Battle]):
    """A party against a group."""

    _game, _switches, _folded_groups = GAME, BATTLE_SWITCHES, FOLDED_GROUPS
    _bag = BagInputs(BAG)
    _tactics = (
        "It picks the attack, status, cure or throw that looks likeliest to win, and catches what "
        "has fainted. It never counters, grapples or lowers a stat."
    )
    _set_up = (
        Group(
            "The party", [pokemon_rows("party", "Bayleef", "Clefairy"), trainer_rows("trainers")]
        ),
        Group("The party's bag", [*BALLS, DARK, ANTIDOTES], folded=True),
        Group(
            "The foes",
            [
                pokemon_rows("foes", "Marill", "Azurill"),
                trainer_rows("rivals"),
                replace(WILD, default=True),
                replace(ANTIDOTES, name="rival_antidotes", label="Their antidotes"),
            ],
        ),
    )
    _paths = ["party", "trainers"], ["foes", "rivals"]

    def _shows(self, name: str) -> bool:
        inputs, wild = self._inputs, _is_wild(self._inputs)
        matters = {ball.value: wild for ball in Ball} | {
            "dark": wild and inputs[Ball.DUSK] > 0,
            "wild": not inputs["rivals"],
            "rival_antidotes": not wild,
        }
        return matters.get(name, True)

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Battle:
        wild = _is_wild(inputs)
        ours = {name: inputs[name] for name in (BAG if wild else ["antidotes"])}
        theirs = {"wild": True} if wild else {"antidotes": inputs["rival_antidotes"]}
        teams = ours | {"name": "The party"}, {**theirs, "name": "The foes"}
        return battle(sides, teams, dark=inputs["dark"], rulings=self._rulings)


def _is_wild(inputs: Parts) -> bool:
    """Pokémon that have a trainer are not."""
    return bool(inputs["wild"] and not inputs["rivals"])

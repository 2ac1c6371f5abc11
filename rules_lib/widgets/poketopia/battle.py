"""The playable battle."""

from dataclasses import asdict, replace

from rules_lib.engine.parties.sheets import Parts
from rules_lib.play.form import Inputs
from rules_lib.play.practice import Sides
from rules_lib.poketopia import Battle
from rules_lib.poketopia.ready_made import NIA, PARTNERS, THIEF
from rules_lib.poketopia.sheets.records import trainer_record
from rules_lib.store.records import less

from ..fights.fight_panel import FightPanel
from ..fights.for_keeps import BagInputs
from ..kit.composites import Record
from ..kit.controls import Group, Layout, Name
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

_TEAM = (
    Name("name", "Team name", "Your team"),
    WILD,
    pokemon_rows("pokemon"),
    trainer_rows("trainers"),
    Group("The bag", [*BALLS, ANTIDOTES], folded=True),
)


def _between(first: Parts, second: Parts) -> Layout:
    return (
        Group("The first side", [Record("first", "The first side", first, _TEAM)]),
        Group("The second side", [Record("second", "The second side", second, _TEAM)]),
        DARK,
    )


def _wild(*species: str) -> dict[str, object]:
    return {"name": "The wild Pokémon", "wild": True, "pokemon": [{"species": s} for s in species]}


class BattlePanel(FightPanel[Battle]):
    """A battle between any two teams."""

    _game, _switches, _folded_groups = GAME, BATTLE_SWITCHES, FOLDED_GROUPS
    _slug, _title, _bag = "battle", "Play a battle", BagInputs(BAG, "first")
    _set_up = _between(
        {"pokemon": [{"species": "Clefairy"}, {"species": "Pikachu"}], "poke": 5, "great": 2},
        _wild("Pidgey", "Marill"),
    )
    _paths = ["first/trainers", "first/pokemon"], ["second/trainers", "second/pokemon"]

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Battle:
        teams = inputs["first"], inputs["second"]
        return battle(sides, teams, dark=inputs["dark"], rulings=self._rulings)


class FirstEncounterPanel(BattlePanel):
    """Nia and her Budew meet a wild Bidoof."""

    _slug, _title = "first-encounter", "The picnic thief"
    _set_up = _between(
        {
            "name": "Nia's team",
            "trainers": [less(trainer_record(replace(NIA, social=None)), "xp")],
            "pokemon": [dict(zip(("species", "nature"), PARTNERS[NIA], strict=True))],
            "poke": 6,
            "antidotes": 1,
        },
        _wild()
        | {"name": "The thief", "pokemon": [{"species": "Bidoof", "bought": asdict(THIEF)}]},
    )

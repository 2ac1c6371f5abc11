"""Controls that several PokeTopia panels share, and the characters that they describe."""

from collections.abc import Mapping
from typing import Any

from rules_lib.games import GAMES
from rules_lib.pokedex import Stat, Stats
from rules_lib.poketopia import Pokemon, Status, Trainer
from rules_lib.poketopia.sheets.experience import BOUGHT
from rules_lib.poketopia.sheets.trainer import HP_POINTS, POINTS, WEAPON

from ..kit.composites import Record
from ..kit.controls import Group, Name, Nickname, Number
from ..kit.picker import TYPE_CONTROLS, NaturePicker, SpeciesPicker, picked, types_in

GAME = GAMES["poketopia"]
CRITICAL_DICE = "After a top face, type its extra d6 next."
STATUSES = {None: "None"} | {status: status.title() for status in Status}


NATURE = NaturePicker("nature", "Nature", "Hardy")
NICKNAME = Nickname("name", "Nickname", "")
BOUGHT_RANKS = Record("bought", "Bought", {}, [Number(s.value, s.label, 0, BOUGHT) for s in Stat])
BOUGHT_FOLD = Group("Ranks bought with experience", [BOUGHT_RANKS], folded=True)
FOLDED_POKEMON = (
    SpeciesPicker("species", "Species", "Eevee"),
    Group("Nature and ranks", [NATURE, NICKNAME, *BOUGHT_FOLD.controls], folded=True),
)
_FIRST_POINTS = Stats.of(2, 1, 2, 0, 1, 2)
TRAINER = (
    Name("name", "Name", "Nia"),
    *TYPE_CONTROLS,
    Number("weapon", "Weapon bonus", 0, WEAPON),
    Group(
        "Points on each stat",
        [
            Number(stat.value, stat.label, points, HP_POINTS if stat is Stat.HP else POINTS)
            for stat, points in zip(Stat, _FIRST_POINTS, strict=True)
        ],
    ),
    BOUGHT_FOLD,
)


def pokemon_from(inputs: Mapping[str, Any]) -> Pokemon:
    return Pokemon(
        species=picked(inputs["species"]),
        nature=inputs["nature"],
        name=inputs.get("name") or None,
        bought=Stats(**inputs.get("bought", {})),
        xp=inputs.get("xp", 0),
    )


def trainer_from(inputs: Mapping[str, Any]) -> Trainer:
    return Trainer(
        name=inputs["name"],
        types=types_in(inputs),
        weapon=inputs["weapon"],
        bought=Stats(**inputs["bought"]),
        **{stat.value: inputs[stat] for stat in Stat},
    )


def trainer_inputs(trainer: Trainer) -> dict[str, Any]:
    first, second = [*map(str, trainer.types), None][:2]
    return vars(trainer.first_ranks) | {
        "name": trainer.name,
        "type": first,
        "second_type": second,
        "weapon": trainer.weapon,
        "bought": vars(trainer.bought),
    }

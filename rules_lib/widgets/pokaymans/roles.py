"""What a saved trainer or Pokémon brings to each panel that takes numbers."""

from typing import Any

from rules_lib import pokedex
from rules_lib.play.form import Inputs
from rules_lib.pokaymans import Fighter, Pokemon, Trainer, TrainerClass
from rules_lib.pokaymans.rules.moves import STRIKE, does_damage
from rules_lib.pokaymans.sheets.trainer import BATTLE_SKILLS, TRAVEL_SKILLS
from rules_lib.pokedex import Category, Move

from ..kit.cast import Kind, Picked, Role
from .characters import GrowthPanel, TrainerPanel
from .parts import pokemon_from

_TRAINER = {
    "trainer": Kind(TrainerPanel._layout, lambda sheet, rulings: Trainer(**sheet, rulings=rulings))
}
_POKEMON = {"pokemon": Kind(GrowthPanel._layout, lambda sheet, _: pokemon_from(sheet))}
ANYONE = _POKEMON | _TRAINER
_OWN_HANDS = (TrainerClass.BATTLER, TrainerClass.MYSTIC)


def _fighter(picked: Picked) -> Fighter:
    pokemon: Pokemon = picked.who
    return pokemon.fighter(rulings=picked.rulings)


def _moves(who: Pokemon, rulings: Any) -> dict[str, Move]:
    moves = who.fighter(rulings=rulings).moves.items()
    return {f"{move.name} ({suit})": move for suit, move in moves if does_damage(move)}


def _attacker(picked: Picked) -> Inputs:
    fighter, special = _fighter(picked), picked.use.category is Category.SPECIAL
    return {"attack": fighter.special_attack if special else fighter.attack}


def _defender(picked: Picked) -> Inputs:
    fighter, attacker = _fighter(picked), picked.others.get("pokemon")
    move = attacker.use if attacker else STRIKE
    special = move.category is Category.SPECIAL
    inputs: Inputs = {"defense": fighter.special_defense if special else fighter.defense}
    if attacker:
        times = pokedex.effectiveness(move.type, fighter.types) if move.type else 1
        inputs["effectiveness"] = float(times)
    return inputs


def _dealt(picked: Picked) -> Inputs:
    kind = picked.who.trainer_class
    return {"trainer_class": str(kind) if kind in _OWN_HANDS else None}


CHECK = {
    "trainer": Role(
        "Trainer",
        _TRAINER,
        lambda picked: {"skill": picked.who.level(picked.use)},
        uses=lambda *_: {skill.title(): skill for skill in (*TRAVEL_SKILLS, *BATTLE_SKILLS)},
    )
}
HAND = {"trainer": Role("Trainer", _TRAINER, _dealt)}
DAMAGE = {
    "trainer": Role("Your trainer", _TRAINER, lambda picked: {"trainer": picked.who.attack}),
    "pokemon": Role("Your Pokémon", _POKEMON, _attacker, uses=_moves),
    "foe_trainer": Role(
        "Foe's trainer", _TRAINER, lambda picked: {"foe_trainer": picked.who.defend}
    ),
    "foe": Role("Foe's Pokémon", _POKEMON, _defender),
}

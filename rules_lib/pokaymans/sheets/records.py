"""Each kind of sheet, to and from the plain record that a form holds."""

from rules_lib import pokedex
from rules_lib.engine.parties.sheets import Parts, SheetKind
from rules_lib.engine.rules.cards import Suit
from rules_lib.pokedex.records import picked, species_record

from ..rulings import Rulings
from .pokemon import Pokemon
from .trainer import BATTLE_SKILLS, TRAVEL_SKILLS, Trainer


def pokemon_from(parts: Parts) -> Pokemon:
    return Pokemon(
        species=picked(parts["species"]),
        nature=parts["nature"],
        name=parts["name"] or None,
        badges=parts.get("badges", 0),
        boosts=parts["boosts"],
        **{suit.value: parts[suit] or None for suit in Suit},
    )


def pokemon_record(pokemon: Pokemon) -> dict[str, object]:
    return {
        "species": species_record(pokemon.entry),
        "nature": pokedex.nature(pokemon.nature).name,
        "name": pokemon.name or "",
        "boosts": dict(pokemon.boosts),
        **{suit.value: move.name if (move := getattr(pokemon, suit)) else "" for suit in Suit},
        "badges": pokemon.badges,
    }


def trainer_from(parts: Parts, rulings: Rulings) -> Trainer:
    return Trainer(**parts, rulings=rulings)


def trainer_record(trainer: Trainer) -> dict[str, object]:
    return {
        "name": trainer.name,
        "badges": trainer.badges,
        "trainer_class": trainer.class_.value,
        **{skill: trainer.level(skill) for skill in (*BATTLE_SKILLS, *TRAVEL_SKILLS)},
    }


KINDS = {
    "pokemon": SheetKind(
        Pokemon,
        lambda parts, _: pokemon_from(parts),
        pokemon_record,
        lambda: Pokemon(species="Eevee"),
    ),
    "trainer": SheetKind(
        Trainer, trainer_from, trainer_record, lambda: Trainer(trainer_class="sporting")
    ),
}

"""Each kind of sheet, to and from the plain record that a form holds."""

from rules_lib.engine.parties.sheets import Parts, SheetKind
from rules_lib.pokedex.records import picked, species_record

from .characters import Pokemon, Trainer, labels, newly_met


def trainer_from(parts: Parts) -> Trainer:
    labels("stats", [row["name"] for row in parts["stats"]])  # a dict would hide a twin
    stats = {row["name"]: row["dice"] for row in parts["stats"]}
    return Trainer(name=parts["name"], stats=stats, moves=parts["moves"])


def trainer_record(trainer: Trainer) -> dict[str, object]:
    stats = [{"name": name, "dice": dice} for name, dice in trainer.stats.items()]
    return {"name": trainer.name, "stats": stats, "moves": list(trainer.moves)}


def pokemon_from(parts: Parts) -> Pokemon:
    return Pokemon(
        species=picked(parts["species"]),
        name=parts["name"] or None,
        moves=parts["moves"],
        traits=parts["traits"],
        ability=parts["ability"] or None,
    )


def pokemon_record(pokemon: Pokemon) -> dict[str, object]:
    return {
        "species": species_record(pokemon.entry),
        "name": pokemon.name or "",
        "moves": list(pokemon.moves),
        "traits": list(pokemon.traits),
        "ability": pokemon.ability or "",
    }


KINDS = {
    "trainer": SheetKind(Trainer, lambda parts, _: trainer_from(parts), trainer_record, Trainer),
    "pokemon": SheetKind(
        Pokemon, lambda parts, _: pokemon_from(parts), pokemon_record, lambda: newly_met("Eevee")
    ),
}

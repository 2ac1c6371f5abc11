"""Each kind of sheet, to and from the plain record that a form holds."""

from rules_lib import pokedex
from rules_lib.engine.parties.sheets import Parts, SheetKind
from rules_lib.pokedex import Stat, Stats
from rules_lib.pokedex.records import picked, species_record, types_in, types_record

from ..rules.social import SOCIAL_POINTS, SOCIAL_STATS, SocialStats
from .pokemon import Pokemon
from .trainer import Trainer


def pokemon_from(parts: Parts) -> Pokemon:
    return Pokemon(
        species=picked(parts["species"]),
        nature=parts["nature"],
        name=parts.get("name") or None,
        bought=Stats(**parts.get("bought", {})),
        xp=parts.get("xp", 0),
    )


def pokemon_record(pokemon: Pokemon) -> dict[str, object]:
    return {
        "species": species_record(pokemon.entry),
        "nature": pokedex.nature(pokemon.nature).name,
        "name": pokemon.name or "",
        "xp": pokemon.xp,
        "bought": dict(vars(pokemon.bought)),
    }


def trainer_from(parts: Parts) -> Trainer:
    """A battle's form has no social stats."""
    make = SocialStats.bought if parts.get("social") == "bought" else SocialStats
    social = make(**{s: parts[s] for s in SOCIAL_STATS}) if "social" in parts else None
    return Trainer(
        name=parts["name"],
        types=types_in(parts),
        weapon=parts["weapon"],
        bought=Stats(**parts["bought"]),
        social=social,
        xp=parts.get("xp", 0),
        **{stat.value: parts[stat] for stat in Stat},
    )


def trainer_record(trainer: Trainer) -> dict[str, object]:
    """Social stats count as rolled only if they are too good to have been bought."""
    record = {
        "name": trainer.name,
        **types_record(trainer.types),
        "weapon": trainer.weapon,
        **vars(trainer.first_ranks),
        "xp": trainer.xp,
        "bought": dict(vars(trainer.bought)),
    }
    if social := trainer.social:
        record |= {"social": "rolled" if social.total > SOCIAL_POINTS else "bought", **vars(social)}
    return record


def blank_trainer(name: str = "Trainer") -> Trainer:
    return Trainer(name=name, hp=1, social=SocialStats(**dict.fromkeys(SOCIAL_STATS, 1)))


KINDS = {
    "pokemon": SheetKind(
        Pokemon,
        lambda parts, _: pokemon_from(parts),
        pokemon_record,
        lambda: Pokemon(species="Eevee"),
    ),
    "trainer": SheetKind(
        Trainer, lambda parts, _: trainer_from(parts), trainer_record, blank_trainer
    ),
}

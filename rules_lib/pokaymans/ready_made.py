"""Trainers of our own, one of each class."""

from dataclasses import replace
from typing import Any

from .rulings import Rulings
from .sheets.pokemon import Pokemon
from .sheets.trainer import Trainer

_BATTLING: dict[str, Any] = {"track": 2, "explore": 2, "care": 2}
_TRAVELLING: dict[str, Any] = {"attack": 2, "defend": 2, "resist": 2, "navigate": 2}

TRAINERS = {
    each.name: each
    for each in (
        Trainer(name="Juno", trainer_class="sporting", track=3, explore=2, **_TRAVELLING),
        Trainer(name="Ivo", trainer_class="academic", explore=3, track=2, **_TRAVELLING),
        Trainer(name="Wren", trainer_class="breeder", care=3, track=2, **_TRAVELLING),
        Trainer(name="Kit", trainer_class="battler", attack=3, defend=2, resist=2, **_BATTLING),
        Trainer(name="Mira", trainer_class="mystic", attack=3, defend=2, affect=2, **_BATTLING),
        Trainer(name="Zed", trainer_class="performer", defend=3, attack=2, affect=2, **_BATTLING),
    )
}
# Each trainer's first Pokémon, and its nature.
PARTNERS = {
    "Juno": ("Eevee", "Jolly"),
    "Ivo": ("Mareep", "Calm"),
    "Wren": ("Bulbasaur", "Gentle"),
    "Kit": ("Pikachu", "Hasty"),
    "Mira": ("Vulpix", "Modest"),
    "Zed": ("Meowth", "Naughty"),
}
# What a new player may choose: its nature, and the trainer whose class and skills come with it
STARTERS = {
    "Bulbasaur": ("Calm", "Wren"),
    "Charmander": ("Hasty", "Kit"),
    "Squirtle": ("Bold", "Juno"),
    "Pikachu": ("Timid", "Kit"),
    "Eevee": ("Careful", "Ivo"),
    "Machop": ("Adamant", "Juno"),
    "Geodude": ("Impish", "Ivo"),
    "Jigglypuff": ("Gentle", "Wren"),
}


def teams(rulings: Rulings) -> dict[str, tuple[Trainer, Pokemon]]:
    """Each trainer and their partner, by a name for the pair."""
    return {
        f"{name} and {species}": (
            replace(TRAINERS[name], rulings=rulings),
            Pokemon(species=species, nature=nature),
        )
        for name, (species, nature) in PARTNERS.items()
    }

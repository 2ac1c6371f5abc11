"""Trainers of our own, each with a first Pokémon, for a table that wants to start at once."""

from rules_lib.pokedex.stats import Stats

from .rules.social import SocialStats
from .sheets.pokemon import Pokemon
from .sheets.trainer import Trainer

NIA = Trainer(
    name="Nia",
    hp=2,
    attack=1,
    defense=2,
    special_defense=1,
    speed=2,
    social=SocialStats.bought(athletics=2, affection=4, skill=2, cunning=1, luck=3, will=3),
)
BRAM = Trainer(
    name="Bram",
    hp=2,
    attack=2,
    defense=2,
    special_defense=1,
    speed=1,
    types=["fighting"],
    weapon=1,
    social=SocialStats.bought(athletics=5, affection=2, skill=2, cunning=1, luck=1, will=4),
)
SOL = Trainer(
    name="Sol",
    hp=2,
    defense=1,
    special_attack=2,
    special_defense=2,
    speed=1,
    types=["psychic"],
    social=SocialStats.bought(athletics=1, affection=2, skill=3, cunning=5, luck=2, will=2),
)
TESS = Trainer(
    name="Tess",
    hp=2,
    attack=1,
    defense=1,
    special_defense=1,
    speed=3,
    social=SocialStats.bought(athletics=4, affection=2, skill=2, cunning=3, luck=3, will=1),
)
OTTO = Trainer(
    name="Otto",
    hp=3,
    attack=1,
    defense=2,
    special_defense=1,
    speed=1,
    social=SocialStats.bought(athletics=2, affection=2, skill=5, cunning=2, luck=1, will=3),
)
YUKI = Trainer(
    name="Yuki",
    hp=2,
    attack=1,
    defense=1,
    special_defense=2,
    speed=2,
    social=SocialStats.bought(athletics=1, affection=3, skill=2, cunning=2, luck=5, will=2),
)
# Each one's species and nature. They are names so that importing this leaves the Pokédex shut.
PARTNERS = {
    NIA: ("Budew", "Rash"),
    BRAM: ("Growlithe", "Jolly"),
    SOL: ("Wooper", "Impish"),
    TESS: ("Teddiursa", "Hardy"),
    OTTO: ("Aron", "Adamant"),
    YUKI: ("Shinx", "Hasty"),
}
# What a new player may choose: its nature, and the trainer whose numbers come with it
STARTERS = {
    "Bulbasaur": ("Calm", NIA),
    "Charmander": ("Modest", TESS),
    "Squirtle": ("Bold", YUKI),
    "Pikachu": ("Timid", NIA),
    "Eevee": ("Jolly", OTTO),
    "Machop": ("Adamant", TESS),
    "Geodude": ("Hardy", OTTO),
    "Jigglypuff": ("Hardy", YUKI),
}
# The ranks that the first encounter's Bidoof has gained from stolen lunches
THIEF = Stats(hp=2, special_defense=3)


def partners() -> dict[str, tuple[Trainer, Pokemon]]:
    """The book's trainers, each with a first Pokémon, by a label for the pair."""
    return {
        f"{trainer.name} and {species}": (trainer, Pokemon(species=species, nature=kind))
        for trainer, (species, kind) in PARTNERS.items()
    }

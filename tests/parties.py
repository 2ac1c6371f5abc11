"""Each fighting game's bestiary, and a party like the one that its table opens with."""

from rules_lib.games import GAMES

FIGHTING = [slug for slug, game in GAMES.items() if game.has("fights")]
CROWD = [
    *("Pikachu", "Eevee", "Squirtle", "Bulbasaur", "Charmander", "Mudkip", "Oddish"),
    *("Zubat", "Machop", "Vulpix", "Geodude", "Abra", "Gastly"),
]


def bestiary_of(slug):
    return GAMES[slug].bestiary


def party_of(slug):
    """Two explorers, or two trainers and their Pokémon."""
    ready = GAMES[slug].cards.ready_sheets()
    return GAMES[slug].party(ready[: 2 if slug == "mystery-dungeon" else 4])

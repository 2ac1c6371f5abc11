"""Trainers of our own, each with a first Pokémon, for a table that wants to start at once."""

from functools import cache

from .sheets.characters import Pokemon, Trainer


@cache
def partners() -> tuple[tuple[Trainer, Pokemon], ...]:
    """A function, so that importing this leaves the Pokédex shut."""
    return (
        (
            Trainer(name="Pip", stats={"Climbing": 1, "Sneaking": 2, "Talking": 3}),
            Pokemon(
                species="Bulbasaur",
                moves=["Vine Whip", "Tackle", "Sleep Powder"],
                traits=["Patient", "Slow"],
                ability="Overgrow",
            ),
        ),
        (
            Trainer(name="Rosa", stats={"Climbing": 3, "Sneaking": 1, "Talking": 2}),
            Pokemon(
                species="Totodile",
                moves=["Water Gun", "Bite", "Scary Face"],
                traits=["Fearless", "Noisy"],
                ability="Torrent",
            ),
        ),
        (
            Trainer(name="Sam", stats={"Climbing": 2, "Sneaking": 3, "Talking": 1}),
            Pokemon(
                species="Hoothoot",
                moves=["Peck", "Confusion", "Hypnosis"],
                traits=["Sharp-eyed", "Sleepy"],
                ability="Keen Eye",
            ),
        ),
        (
            Trainer(name="Ada", stats={"Climbing": 1, "Sneaking": 3, "Talking": 2}),
            Pokemon(
                species="Torchic",
                moves=["Ember", "Scratch", "Sand Attack"],
                traits=["Eager", "Clumsy"],
                ability="Blaze",
            ),
        ),
        (
            Trainer(name="Leo", stats={"Climbing": 3, "Sneaking": 2, "Talking": 1}),
            Pokemon(
                species="Shinx",
                moves=["Thunder Shock", "Tackle", "Leer"],
                traits=["Quick", "Jumpy"],
                ability="Intimidate",
            ),
        ),
        (
            Trainer(name="Noor", stats={"Climbing": 2, "Sneaking": 1, "Talking": 3}),
            Pokemon(
                species="Cubone",
                moves=["Mud-Slap", "Headbutt", "Growl"],
                traits=["Tough", "Shy"],
                ability="Rock Head",
            ),
        ),
    )


# What a new player may choose: its moves, and then a strength and a weakness
STARTERS = {
    "Bulbasaur": (["Vine Whip", "Tackle", "Leech Seed"], ["Calm", "Slow"]),
    "Charmander": (["Ember", "Scratch", "Smokescreen"], ["Brave", "Hot-headed"]),
    "Squirtle": (["Water Gun", "Tackle", "Withdraw"], ["Steady", "Boastful"]),
    "Pikachu": (["Thunder Shock", "Quick Attack", "Charm"], ["Quick", "Stubborn"]),
    "Eevee": (["Tackle", "Sand Attack", "Helping Hand"], ["Friendly", "Nosy"]),
    "Machop": (["Low Kick", "Leer", "Focus Energy"], ["Strong", "Clumsy"]),
    "Geodude": (["Rock Throw", "Tackle", "Defense Curl"], ["Tough", "Heavy"]),
    "Jigglypuff": (["Pound", "Sing", "Disarming Voice"], ["Charming", "Sulky"]),
}


# The strength and the weakness of a Pokémon that joins in a story, by its first type
TRAITS_BY_TYPE = {
    "normal": ["Friendly", "Nosy"],
    "fire": ["Brave", "Hot-headed"],
    "water": ["Steady", "Slow"],
    "electric": ["Quick", "Jumpy"],
    "grass": ["Gentle", "Sleepy"],
    "ice": ["Calm", "Slow"],
    "fighting": ["Strong", "Boastful"],
    "poison": ["Fierce", "Sulky"],
    "ground": ["Strong", "Clumsy"],
    "flying": ["Sharp-eyed", "Noisy"],
    "psychic": ["Curious", "Shy"],
    "bug": ["Eager", "Tiny"],
    "rock": ["Tough", "Heavy"],
    "ghost": ["Mischievous", "Timid"],
    "dragon": ["Fearless", "Boastful"],
    "dark": ["Mischievous", "Sulky"],
    "steel": ["Tough", "Heavy"],
    "fairy": ["Charming", "Tiny"],
}

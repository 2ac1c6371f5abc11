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
    )

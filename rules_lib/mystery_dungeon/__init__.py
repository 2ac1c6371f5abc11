"""Mystery Dungeon: you are a Pokémon, and you roll a D20."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

"""Species, moves, types and natures, found by their names as people type them.

>>> from rules_lib import pokedex
>>> vulpix = pokedex.species("vulpix (alola)")
>>> vulpix.name, vulpix.number, vulpix.base_stats.speed
('Alolan Vulpix', 37, 65)
>>> pokedex.effectiveness("Fire", vulpix.types)
Fraction(2, 1)
"""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

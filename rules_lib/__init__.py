"""The rules of fan-made Pokémon tabletop games, to roll, replay and count exactly.

>>> from rules_lib import percent, poketopia
>>> throw = poketopia.Capture(ball="poke", hp=3, defense=3)
>>> throw.chance()
Fraction(163, 768)
>>> percent(throw.chance())
'21%'
"""

from .lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

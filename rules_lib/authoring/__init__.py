"""What a game of your own is made from: its `Game`, rulings and panels. Rules are in `dice`."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

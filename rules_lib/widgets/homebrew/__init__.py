"""Making up species, moves and items, and passing them on in packs."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

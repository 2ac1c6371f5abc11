"""What every game shares: rules, the dice and cards that they ask for, and their odds."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

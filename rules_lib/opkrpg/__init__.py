"""OPKRPG: roll a D100, add an attribute, and meet the difficulty."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

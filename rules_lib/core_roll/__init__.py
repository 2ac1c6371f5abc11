"""Core Roll: roll a pool of six-sided dice and read the highest."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

"""Panels for a new player, each of which serves all five games."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

"""The panels of Po kay mans."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

"""Po kay mans: playing cards in place of dice. Its author left it unfinished."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

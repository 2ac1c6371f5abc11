"""Everything that a reader has saved, as one file. docs/save-file.md gives its format."""

from rules_lib.lazy import exports

__getattr__, __dir__, __all__ = exports(__name__)

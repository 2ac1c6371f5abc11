"""Everything that a reader has saved, as one file. docs/save-file.md gives its format."""

from .file import export, restore
from .panels import SavesPanel, ShowdownPanel

__all__ = ["SavesPanel", "ShowdownPanel", "export", "restore"]

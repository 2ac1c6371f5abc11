from .file import export, restore
from .panels import SavesPanel, ShowdownPanel

__all__ = ["SavesPanel", "ShowdownPanel", "export", "restore"]

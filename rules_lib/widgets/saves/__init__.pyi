from .panels import SavesPanel, ShowdownPanel
from .programs import export, restore

__all__ = ["SavesPanel", "ShowdownPanel", "export", "restore"]

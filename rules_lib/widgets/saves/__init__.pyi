from .front_door import ContinuePanel
from .panels import SavesPanel
from .programs import export, restore
from .showdown import ShowdownPanel

__all__ = ["ContinuePanel", "SavesPanel", "ShowdownPanel", "export", "restore"]

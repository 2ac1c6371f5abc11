"""PokeTopia's panels."""

from .capture import CapturePanel, WeakenPanel
from .capture import FirstThrowPanel as FirstThrowPanel

__all__ = ["CapturePanel", "WeakenPanel"]

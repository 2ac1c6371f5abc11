from .panels import MatchupPanel, SpeciesPanel

__all__ = ["MatchupPanel", "SpeciesPanel"]

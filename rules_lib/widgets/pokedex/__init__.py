"""The Pokédex's panels."""

from .panels import MatchupPanel, SpeciesPanel

__all__ = ["MatchupPanel", "SpeciesPanel"]

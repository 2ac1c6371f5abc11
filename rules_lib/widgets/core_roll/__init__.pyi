from .panels import PokemonPanel, RollPanel, StakesPanel, TrainerPanel

__all__ = ["PokemonPanel", "RollPanel", "StakesPanel", "TrainerPanel"]

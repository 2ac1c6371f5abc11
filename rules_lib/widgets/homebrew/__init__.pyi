from .panel import HomebrewPanel

__all__ = ["HomebrewPanel"]

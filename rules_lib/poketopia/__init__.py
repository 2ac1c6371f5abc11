"""PokeTopia: every stat is a die, and the higher roll wins."""

from .capture import Ball, Capture, Catch
from .rulings import Rulings
from .statuses import Status

__all__ = ["Ball", "Capture", "Catch", "Rulings", "Status"]

"""Is it balanced?"""

from ..odds import balance
from .parts import GAME


class BalancePanel(balance.BalancePanel):
    """What wins most, before and after a change."""

    _game = GAME

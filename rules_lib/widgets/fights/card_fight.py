"""What a panel needs for a fight that is played with cards."""

from ..kit.controls import Toggle
from .card_stage import CardStage
from .fight_panel import PLAYERS, FightProps

_REAL_CARDS = Toggle("real_cards", "We use real cards and coins", False)
WITH_CARDS = FightProps("Players and cards", (*PLAYERS, _REAL_CARDS), CardStage)

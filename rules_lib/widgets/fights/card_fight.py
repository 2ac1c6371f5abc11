"""What a panel needs for a fight that is played with cards."""

from ..kit.controls import Toggle
from .card_stage import CardStage
from .fight_panel import PLAYERS_AND_DICE, FightProps

PLAYERS_AND_CARDS = (
    *PLAYERS_AND_DICE[:-1],
    Toggle("real_cards", "We use real cards and coins", False),
)
WITH_CARDS = FightProps("Players and cards", PLAYERS_AND_CARDS, CardStage)

"""The panel for a fight that is played with cards."""

from rules_lib.engine.fights.fight import AnyFight

from ..kit.controls import Toggle
from .card_stage import CardStage
from .fight_panel import PLAYERS_AND_DICE, FightPanel

PLAYERS_AND_CARDS = (
    *PLAYERS_AND_DICE[:-1],
    Toggle("real_cards", "We use real cards and coins", False),
)


class CardFightPanel(FightPanel[AnyFight]):
    """Its layout ends with `PLAYERS_AND_CARDS`."""

    _players_layout, _players_title, _stage_kind = PLAYERS_AND_CARDS, "Players and cards", CardStage

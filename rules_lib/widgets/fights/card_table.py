"""The panel for a fight that is played with cards."""

from rules_lib.engine.fights.fight import AnyFight

from ..kit.controls import Toggle
from .card_stage import CardStage
from .fight_panel import TABLE, FightPanel

CARD_TABLE = (*TABLE[:-1], Toggle("real_cards", "We use real cards and coins", False))


class CardTablePanel(FightPanel[AnyFight]):
    """Its layout ends with `CARD_TABLE`."""

    _table_layout, _table_title, _stage_kind = CARD_TABLE, "Players and cards", CardStage

"""A visit to town."""

from dataclasses import replace
from typing import ClassVar

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count
from rules_lib.mystery_dungeon import Explorer

from ..kit.controls import Choice, MaybeNumber
from .asks import AMOUNT, LINK, OWN_MOVE, STATS, SWAP, THING, stat_choices
from .ledger import EXPLORER, LedgerPanel
from .parts import DICE, FORMULAS

_PLACES = {
    "kecleon": "Kecleon",
    "spinda": "Spinda",
    "electivire": "Electivire",
    "bank": "Bank",
    "storeroom": "Storeroom",
    "finds": "Rewards and finds",
}


class TownPanel(LedgerPanel):
    """The shop, the juice bar, the link stand, the bank and the storeroom."""

    _slug, _title = "town", "Go to town"
    _switches = ("sale_percent", *FORMULAS)
    _layout = (
        EXPLORER,
        Choice("place", "Where to?", "kecleon", _PLACES),
        AMOUNT,
        *stat_choices("hp", "attack", "defense"),
        MaybeNumber("face", "Your own D6", None, Limits(1, 6), hint="Blank rolls it for you."),
        SWAP,
        replace(THING, label="An item or a prize"),
        replace(LINK, default=["Tackle", "Water Gun"]),
        OWN_MOVE,
        DICE,
    )
    _needs: ClassVar = {
        "kecleon": ("thing",),
        "spinda": (*STATS, "face", "swap", "thing"),
        "electivire": ("link", "move", "damage_dice"),
        "bank": ("amount",),
        "storeroom": (),
        "finds": ("thing", "amount"),
    }

    def _standing(self, explorer: Explorer) -> str:
        room = count(explorer.bag.room, "free slot")
        return f"{explorer.called} has {explorer.money} money and {room}."

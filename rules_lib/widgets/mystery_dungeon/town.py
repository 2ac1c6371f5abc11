"""A visit to town."""

from dataclasses import replace
from typing import ClassVar, cast

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count
from rules_lib.mystery_dungeon import Explorer, Party
from rules_lib.play.activities import Deed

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
    _switches = ("sale_percent", "power_gaps", *FORMULAS)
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

    def _dungeon(self) -> str:
        """Where the member in the panel is, if that keeps it from the chosen place."""
        campaign = self._members.campaign
        seated = any(map(self._members.get, self._roster.seats.taken.values()))
        party = cast(Party, campaign.party) if campaign and seated else None
        return party.dungeon if party and self._inputs["place"] != "finds" else ""

    def _deeds(self, party: Party, id: str, *, anyway: bool = False) -> dict[str, Deed]:
        return {} if self._dungeon() else super()._deeds(party, id, anyway=anyway)

    def _standing(self, explorer: Explorer) -> str:
        if dungeon := self._dungeon():
            return f"{explorer.called} is in {dungeon}. Go back to town at your table first."
        room = count(explorer.bag.room, "free slot")
        return f"{explorer.called} has {explorer.money} money and {room}."

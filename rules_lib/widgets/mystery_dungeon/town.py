"""A visit to town."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count, listed
from rules_lib.mystery_dungeon import Explorer, Juice, item
from rules_lib.mystery_dungeon.rules.items import LISTED, MONEY
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.mystery_dungeon.sheets import town

from ..kit.controls import Choice, MaybeNumber, Number, Several, Text
from .ledger import EXPLORER, OWN_MOVE, Deed, LedgerPanel, stat_choice
from .parts import DICE, FORMULAS

_PLACES = {
    "kecleon": "Kecleon",
    "spinda": "Spinda",
    "electivire": "Electivire",
    "bank": "Bank",
    "storeroom": "Storeroom",
    "finds": "Rewards and finds",
}
_STATS = ("first_stat", "second_stat", "third_stat")


class TownPanel(LedgerPanel):
    """The shop, the juice bar, the link stand, the bank and the storeroom."""

    _slug, _title = "town", "Go to town"
    _switches = ("sale_percent", *FORMULAS)
    _layout = (
        EXPLORER,
        Choice("place", "Where to?", "kecleon", _PLACES),
        Number("amount", "Amount of money", 200, MONEY),
        *map(
            stat_choice,
            _STATS,
            ("First stat", "Second stat", "Third stat"),
            ("hp", "attack", "defense"),
        ),
        MaybeNumber("face", "Your own D6", None, Limits(1, 6), hint="Blank rolls it for you."),
        Several("swap", "Items to swap", [], tidy=item, hint="Two Escape Balls, or any six."),
        Text(
            "thing",
            "An item or a prize",
            "TM Surf",
            hint="Or your own: “Wand (weapon 2; price 900)”.",
        ),
        Several("link", "Moves to link", ["Tackle", "Water Gun"]),
        OWN_MOVE,
        DICE,
    )
    _needs: ClassVar = {
        "kecleon": (),
        "spinda": (*_STATS, "face", "swap", "thing"),
        "electivire": ("link", "move", "damage_dice"),
        "bank": ("amount",),
        "storeroom": (),
        "finds": ("thing", "amount"),
    }

    def _standing(self, explorer: Explorer) -> str:
        room = count(explorer.bag.room, "free slot")
        return f"{explorer.called} has {explorer.money} money and {room}."

    def _drink(self) -> Explorer:
        explorer, stats = self._explorer, [self._inputs[name] for name in _STATS]
        face = self._inputs["face"] or Juice().roll().faces[0]
        after = town.drink_juice(explorer, face=face, stats=stats)
        gains = [
            f"{label(s)} +{after.gains[s] - n}"
            for s, n in explorer.gains.items()
            if after.gains[s] > n
        ]
        self._news = f"The D6 shows {face}: {listed(gains)}."
        return after

    def _deeds(self, explorer: Explorer, inputs: Parts) -> Iterator[Deed]:
        def deed(
            group: str,
            name: str,
            detail: object,
            do: Callable[..., Explorer],
            *given: object,
            **more: object,
        ) -> Deed:
            return Deed(group, name, str(detail), partial(do, explorer, *given, **more))

        owned, amount, thing = explorer.bag.everything, inputs["amount"], inputs["thing"]
        match inputs["place"]:
            case "kecleon":
                yield from (deed("Buy", e.name, e.price, town.buy, e) for e in LISTED if e.price)
                for each in (e for e in owned if e.price is not None):
                    yield deed("Sell", each.name, town.sale_price(explorer, each), town.sell, each)
            case "spinda":
                yield Deed("Café", "Drink a gummi juice", "", self._drink)
                yield deed("Café", "Swap the items", "", town.exchange, inputs["swap"])
                yield deed(
                    "Café", "Play the lottery", "the DM names the prize", town.play_lottery, thing
                )
            case "electivire":
                fee, known = town.LINK_FEE, {move.name for move in explorer.moves}
                yield deed("Links", "Link them", fee, town.link, inputs["link"])
                for link in explorer.links:
                    yield deed("Links", f"Unlink {link[0]}", fee, town.unlink, link[0])
                choices = {"forget": inputs["move"] or None, "damage_dice": inputs["damage_dice"]}
                for name in (move.name for move in explorer.learnable if move.name not in known):
                    yield deed("Remember", name, fee, town.relearn, name, **choices)
            case "bank":
                yield deed("Bank", "Pay in", amount, town.deposit, amount)
                yield deed("Bank", "Take out", f"it holds {explorer.banked}", town.withdraw, amount)
            case "storeroom":
                yield from (deed("Store", each.name, "", town.store, each) for each in owned)
                yield from (
                    deed("Fetch", each.name, "", town.fetch, each) for each in explorer.stored
                )
            case "finds":
                yield deed("Gain", "Take the item", "", town.receive, thing)
                yield deed("Gain", "Buy the item", "at its price", town.buy, thing)
                yield deed("Gain", "Take the money", amount, town.receive, money=amount)
                yield from (deed("Hold", e.name, "", town.hold, e) for e in explorer.bag.items)
                yield from (deed("Put away", e.name, "", town.stow, e) for e in explorer.bag.hands)

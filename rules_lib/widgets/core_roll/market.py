"""The market: things for the story, at the game master's price."""

from collections.abc import Iterator

from rules_lib.core_roll import Party
from rules_lib.core_roll.rulings import GROWING
from rules_lib.core_roll.sheets.things import MARKET
from rules_lib.engine.parties.party import PURSE
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.html import BR, Html, join
from rules_lib.engine.text.words import coins, some
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs

from ..kit.controls import Number
from ..table.host import Activity, Share
from ..table.town import price_tag, purse, ware_label
from ..table.usual import giving, marked

_HOW = "Tap a thing to get it, and use it in the story. It is free unless the GM sets a price."


def market(party: Party, player: Player) -> Activity:
    def get(thing: str, price: int) -> Party:
        if price:
            return party.gained(thing, price=price, by=player)
        line = f"{party.player_names[player.id]} gets {some(thing)} at the market."
        return party.stocked(thing, 1).told(line)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        for thing, (own_price, does) in party.wares.items():
            price, use = own_price or asked.get("price", 0), MARKET.get(thing, does)
            cost = price_tag(price, party.money) if price else Html()
            label = ware_label(use, party.bag.get(thing, 0), cost)
            yield Deed(thing, giving(get, thing, price), label, thing=party.like(thing))

    about = join(purse(f"You have {coins(party.money)}."), BR, marked(GROWING.evidence, _HOW))
    asks = [Number("price", "Price", 0, PURSE)]
    return Activity("Market", deeds, asks, about, icon="shop", share=Share.ALL, masters=["price"])

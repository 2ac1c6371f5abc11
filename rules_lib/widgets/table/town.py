"""Places that most games' towns have."""

from typing import Any

from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.players import Player
from rules_lib.engine.rules.rulings import Evidence
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.html import BR, Html, join, tag
from rules_lib.engine.text.words import coins, some, when
from rules_lib.play.activities import Deed

from ..kit.tokens import icon
from .host import Activity, Share
from .usual import giving, marked


def purse(words: str) -> Html:
    return tag("strong.rules-purse", icon("two-coins"), " ", words)


def price_tag(price: int, money: int) -> Html:
    if price <= money:
        return tag("span.rules-price", f"{price:,}")
    short = tag("span.rules-short", f"Need {price - money:,} more")
    return join(tag("span.rules-price.rules-dear", f"{price:,}"), " ", short)


def ware_label(does: str, have: int, price: Html) -> Html:
    """What stands under a thing on a shelf."""
    words = tag("span.rules-does", does, " ", tag("b", when(have, f"You have {have}")))
    return join(words, " ", price)


def _earning(party: Party[Any]) -> str:
    return when(party.walk_prize, " Win a fight on a walk to find coins.")


def _sold(party: Party[Any], thing: str, player: Player) -> Party[Any]:
    if (short := (price := party.wares[thing].price) - party.money) > 0:
        raise RulesError("you", f"need {coins(short)} more for {some(thing)}.{_earning(party)}")
    return party.bought(thing, price=price, by=player)


def shop(party: Party[Any], player: Player) -> Activity:
    """A shelf of the party's `wares`. One tap buys one."""

    def deed(thing: str) -> Deed:
        (price, does), have = party.wares[thing], party.bag.get(thing, 0)
        detail = ware_label(does, have, price_tag(price, party.money))
        return Deed(thing, giving(_sold, party, thing, player), detail, thing=party.like(thing))

    how = f"Tap a thing to buy it.{_earning(party)}"
    about = join(purse(f"You have {coins(party.money)}."), BR, marked(Evidence.GUESS, how))
    return Activity(
        "Shop", lambda _: map(deed, party.wares), about=about, icon="shop", share=Share.ALL
    )


def centre(party: Party[Any], about: str, title: str = "Pokémon Center") -> Activity:
    """Where the party rests. `about` gives the game's rule for that."""
    deed = Deed("Rest", giving(party.rested), "everyone is healed and cured", primary=True)
    # A rest that does nothing would still be a line in the journal, and a step of Undo.
    share = Share.MARKED if party.rested().members == party.members else Share.ALL
    return Activity(title, lambda _: [deed], about=about, icon="hearts", share=share)

"""What the party's bag is good for, however a name is typed, and what it costs."""

from rules_lib.engine.parties.party import Ware
from rules_lib.pokedex.names import Names

from ..rulings import Rulings

BALL, POTION = "Poké Ball", "Potion"
POTIONS = {POTION: 1, "Super Potion": 3}  # how many plain Potions each is worth
THING_NAMES = Names("an item", (*POTIONS, BALL), lambda name: (f"{name}s",))


def wares(rulings: Rulings) -> dict[str, Ware]:
    potions = {
        name: Ware(place * rulings.potion_price, f"Heals {times * rulings.potion} damage")
        for place, (name, times) in enumerate(POTIONS.items(), 1)
    }
    return potions | {BALL: Ware(rulings.ball_price, "Makes a catch much likelier")}

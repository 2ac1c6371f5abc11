"""What a battle can use from the party's bag, however its name is typed, and what it costs."""

from rules_lib.engine.parties.party import Ware
from rules_lib.pokedex.names import Names

from ..rules.capture import BALL_NAMES, Ball, ball_sides
from ..rulings import Rulings

ANTIDOTE, POTION = "Antidote", "Potion"
THINGS = (*BALL_NAMES.values(), POTION, ANTIDOTE)
THING_NAMES = Names("an item", THINGS, lambda name: (f"{name}s", name.removesuffix(" Ball")))
# In Poké Balls. No shop has a Master Ball.
_BALL_PRICES = {Ball.POKE: 1, Ball.HEAL: 2, Ball.GREAT: 3, Ball.DUSK: 4, Ball.ULTRA: 6}
_EXTRAS = {Ball.HEAL: ", and heals", Ball.DUSK: " in the dark"}


def wares(rulings: Rulings) -> dict[str, Ware]:
    balls = {
        BALL_NAMES[ball]: Ware(
            times * rulings.ball_price,
            f"Catches with a d{ball_sides(ball, dark=True)}{_EXTRAS.get(ball, '')}",
        )
        for ball, times in _BALL_PRICES.items()
    }
    return {
        POTION: Ware(rulings.potion_price, f"Heals {rulings.potion} HP"),
        ANTIDOTE: Ware(rulings.potion_price, "Ends poison"),
        **balls,
    }

"""What the party's bag is good for, however a name is typed, and what it costs."""

from collections.abc import Mapping

from rules_lib.engine.parties.catalogue import BuiltIn, Catalogue, Figure, Numbers
from rules_lib.engine.text.checks import Limits

from ..rulings import BALL_BONUS, BOOK, Rulings

BALL, POTION = "Poké Ball", "Potion"
POTIONS = {POTION: 1, "Super Potion": 3}  # how many plain Potions each is worth
_HEALS = Figure("heals", "Damage that it heals", Limits(1, 9999))
_BONUS = Figure("bonus", "Bonus to the catch", Limits(0, 100))


class _Catalogue(Catalogue):
    def built_in(self, rulings: Rulings) -> Mapping[str, BuiltIn]:
        potions = {
            name: BuiltIn(place * rulings.potion_price, {_HEALS: times * rulings.potion})
            for place, (name, times) in enumerate(POTIONS.items(), 1)
        }
        return potions | {BALL: BuiltIn(rulings.ball_price, {_BONUS: BALL_BONUS})}

    def _does(self, like: str, numbers: Numbers) -> str:
        if like == BALL:
            return f"Adds {numbers['bonus']} to a try at a catch"
        return f"Heals {numbers['heals']} damage"


ITEMS = _Catalogue("opkrpg", BOOK)
item = ITEMS.item

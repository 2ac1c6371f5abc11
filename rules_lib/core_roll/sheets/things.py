"""The market's things. Each adds dice to a roll when a story says that it helps."""

from collections.abc import Mapping

from rules_lib.engine.parties.catalogue import BuiltIn, Catalogue, Figure, Numbers
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count, some

from ..rulings import BOOK, Rulings

# What the market has on show, and an idea for each
MARKET = {
    "Potion": "For a friend who is hurt",
    "Poké Ball": "A home for a new friend",
    "Oran Berry": "A treat for a shy Pokémon",
    "Rope": "For cliffs and wells",
    "Lantern": "For caves and dark nights",
    "Old map": "Where does it lead?",
}
_DICE = Figure("dice", "Dice that it adds", Limits(1, 3))


class _Catalogue(Catalogue):
    def built_in(self, rulings: Rulings) -> Mapping[str, BuiltIn]:
        return dict.fromkeys(MARKET, BuiltIn(0, {_DICE: 1}))

    def _does(self, like: str, numbers: Numbers) -> str:
        return f"Adds {count(numbers['dice'], 'die', 'dice')} wherever {some(like)} helps"


ITEMS = _Catalogue("core-roll", BOOK)
item = ITEMS.item

"""A battle's items are cards, so a thing in the bag is only for the story."""

from collections.abc import Mapping

from rules_lib.engine.parties.catalogue import BuiltIn, Catalogue, Numbers

from ..rulings import BOOK, Rulings


class _Catalogue(Catalogue):
    def built_in(self, rulings: Rulings) -> Mapping[str, BuiltIn]:
        return {"Keepsake": BuiltIn(None, {})}

    def _does(self, like: str, numbers: Numbers) -> str:
        return "Only for the story"


ITEMS = _Catalogue("pokaymans", BOOK)
item = ITEMS.item

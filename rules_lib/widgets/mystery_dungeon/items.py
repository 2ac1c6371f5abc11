"""The item table, with a search box."""

from rules_lib.engine.parties.sheets import Parts
from rules_lib.engine.text.html import BR, Html, join, table, tag
from rules_lib.engine.text.names import LONGEST_QUERY, folded
from rules_lib.engine.text.words import when
from rules_lib.mystery_dungeon.rules.items import LISTED, Item

from ..kit.controls import Text
from ..kit.panel import Panel
from ..kit.sentences import sentence
from .parts import GAME


def _named(thing: Item) -> Html:
    price = thing.price or "No set price"
    return join(thing.name, BR, tag("span.rules-hint", price))


class ItemsPanel(Panel):
    """The author's items, found by name, price or what they do."""

    _game, _slug, _title = GAME, "items", "Find an item"
    _layout = (
        Text(
            "search", "Search", "", longest=LONGEST_QUERY, hint="Try “heal”, “throw” or “weapon”."
        ),
    )

    def _work_out(self, inputs: Parts) -> None:
        wanted = [folded(word) for word in inputs["search"].replace("armor", "armour").split()]
        self._found = [
            e
            for e in LISTED
            if all(w in folded(f"{e.name} {e.price or ''} {e.text}") for w in wanted)
        ]

    def _lead(self) -> Html:
        if len(self._found) == len(LISTED):
            return sentence(f"Here are all {len(LISTED)} items.")
        return sentence(f"Your search finds {len(self._found)} of the {len(LISTED)} items.")

    def _body(self) -> Html:
        rows = [(_named(each), each.text) for each in self._found]
        return when(rows, table("Items and Kecleon's prices", ["Item", "What it does"], rows))

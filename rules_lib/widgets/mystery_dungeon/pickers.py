"""Controls that pick from a list, and still take something typed, such as an item of your own."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules_lib.engine.text.html import Attributes, Html, join, tag
from rules_lib.mystery_dungeon.rules.items import ITEMS

from ..kit.buttons import fold
from ..kit.controls import Select, Several, Text, option_tag

_TMS = (
    "Aerial Ace, Brick Break, Dig, Earthquake, Energy Ball, Flamethrower, Ice Beam, Psychic, "
    "Rock Slide, Shadow Ball, Surf, Thunderbolt, Toxic"
)
EVERY_ITEM = sorted([*(ITEMS.keys() - {"TM"}), *(f"TM {move}" for move in _TMS.split(", "))])


@dataclass(frozen=True)
class ItemPicker(Text):
    """One item."""

    made_up: Sequence[str] = field(default=(), kw_only=True)

    def _inner(self, shown: object, attributes: Attributes) -> Html:
        options = {each: each for each in (*self.made_up, *EVERY_ITEM, str(shown))}
        pick = Select(self.name, self.label, "", options)
        typed = Text(self.name, "Such as “TM Fly”, or “Wand (weapon 2; price 900)”", "")
        return pick._inner(shown, {"data_name": f"{self.name}/pick"}) + fold(
            "Or type your own", typed._inner(shown, attributes), key="own"
        )


@dataclass(frozen=True)
class ListPicker(Several):
    """Several things. Each pick adds one more, so the same one can come twice."""

    choices: Sequence[str] = field(default=tuple(EVERY_ITEM), kw_only=True)

    def _inner(self, shown: object, attributes: Attributes) -> Html:
        options = join(option_tag(each, each) for each in dict.fromkeys(self.choices))
        options = option_tag("", "+ Add one…", selected=True) + options
        add = tag(
            "select", options, data_name=f"{self.name}/add", aria_label=f"Add to: {self.label}"
        )
        return super()._inner(shown, attributes) + tag("div.rules-row.rules-matches", add)

"""Controls that pick from a list, and still take something typed, such as an item of your own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

from rules_lib.mystery_dungeon.rules.items import ITEMS

from ..kit.controls import Select, Several, Text

_TMS = (
    "Aerial Ace, Brick Break, Dig, Earthquake, Energy Ball, Flamethrower, Ice Beam, Psychic, "
    "Rock Slide, Shadow Ball, Surf, Thunderbolt, Toxic"
)
EVERY_ITEM = sorted([*(ITEMS.keys() - {"TM"}), *(f"TM {move}" for move in _TMS.split(", "))])


def _drop_down(name: str, label: str, first: str, choices: Sequence[str], shown: str = "") -> str:
    select = Select(name, label, "", {"": first} | {each: each for each in choices})
    return select._inner(shown, f'data-name="{escape(name)}"')


@dataclass(frozen=True)
class ItemPicker(Text):
    """One item."""

    choices: Sequence[str] = field(default=tuple(EVERY_ITEM), kw_only=True)

    def _inner(self, shown: object, attributes: str) -> str:
        pick = _drop_down(f"{self.name}/pick", self.label, "Your own", self.choices, str(shown))
        typed = Text(self.name, "Or type any item or TM", "")._inner(shown, attributes)
        return pick + typed


@dataclass(frozen=True)
class ListPicker(Several):
    """Several things. Each pick adds one more, so the same one can come twice."""

    choices: Sequence[str] = field(default=tuple(EVERY_ITEM), kw_only=True)

    def _inner(self, shown: object, attributes: str) -> str:
        pick = _drop_down(f"{self.name}/add", f"{self.label}: add one", "Pick…", self.choices)
        return super()._inner(shown, attributes) + pick

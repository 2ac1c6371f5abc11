"""Controls that pick from a list, and still take something typed, such as an item of your own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

from rules_lib.engine.text.html import markup
from rules_lib.mystery_dungeon.rules.items import ITEMS

from ..kit.buttons import fold
from ..kit.controls import Select, Several, Text

_TMS = (
    "Aerial Ace, Brick Break, Dig, Earthquake, Energy Ball, Flamethrower, Ice Beam, Psychic, "
    "Rock Slide, Shadow Ball, Surf, Thunderbolt, Toxic"
)
EVERY_ITEM = sorted([*(ITEMS.keys() - {"TM"}), *(f"TM {move}" for move in _TMS.split(", "))])


@dataclass(frozen=True)
class ItemPicker(Text):
    """One item."""

    def _inner(self, shown: object, attributes: str) -> str:
        options = {each: each for each in (*EVERY_ITEM, str(shown))}
        pick = Select(self.name, self.label, "", options)
        typed = Text(self.name, "Such as “TM Fly”, or “Wand (weapon 2; price 900)”", "")
        return pick._inner(shown, f'data-name="{escape(self.name)}/pick"') + fold(
            "Or type your own", typed._inner(shown, attributes), key="own"
        )


@dataclass(frozen=True)
class ListPicker(Several):
    """Several things. Each pick adds one more, so the same one can come twice."""

    choices: Sequence[str] = field(default=tuple(EVERY_ITEM), kw_only=True)

    def _inner(self, shown: object, attributes: str) -> str:
        options = "".join(
            f'<option value="{escape(each)}">{markup(each)}</option>'
            for each in dict.fromkeys(self.choices)
        )
        return (
            f'{super()._inner(shown, attributes)}<div class="rules-row rules-matches">'
            f'<select data-name="{escape(self.name)}/add" '
            f'aria-label="Add to: {escape(self.label)}">'
            f'<option value="" selected>+ Add one…</option>{options}</select></div>'
        )

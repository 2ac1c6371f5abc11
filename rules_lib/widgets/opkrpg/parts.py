"""Controls that several OPKRPG panels share, and the fighters that they describe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from ...dice.checks import RulesError, quoted
from ...dice.words import listed
from ...opkrpg import Fighter, Rulings
from ...opkrpg.fighter import ATTRIBUTES, SKILL, STAT
from ...opkrpg.ready_made import READY_MADE
from ..composites import Record
from ..controls import Errors, Group, Layout, Name, Number, Select, Toggle, fold
from ..table import Game

GAME = Game("opkrpg", "OPKRPG", Rulings)
DIFFICULTY_TABLE = tuple(Rulings._house_values())
WILD_DIE = Toggle("wild_die", "Play with the Wild Die", False)
WILD_DICE = "If the Wild Die calls for more dice, type them after it."

_ZERO_IS_NONE = ("combat_skill", "acrobatics", "du")
_SHEET = (
    Name("name", "Name", "Fighter"),
    Toggle("paralysed", "Paralysed", False),
    Group("Attributes", [Number(name, label, 30, STAT) for name, label in ATTRIBUTES.items()]),
    Group(
        "Skills, or 0 for none",
        [
            Number("combat_skill", "Combat Skill", 0, SKILL),
            Number("acrobatics", "Acrobatics", 0, SKILL),
        ],
    ),
    Group(
        "Damage unit, or 0 for Mod(Strength)",
        [Number("du", "DU", 0, STAT)],
    ),
    Group(
        "For a Pokémon",
        [
            Number("level", "Level", 0, STAT),
            Number("trainer_intelligence", "Trainer's Intelligence", 0, STAT),
        ],
    ),
)


def fighter_from(sheet: Mapping[str, Any]) -> Fighter:
    return Fighter(**{**sheet, **{name: sheet[name] or None for name in _ZERO_IS_NONE}})


def _as_sheet(fighter: Fighter) -> dict[str, Any]:
    sheet = vars(fighter) | {name: getattr(fighter, name) or 0 for name in _ZERO_IS_NONE}
    return sheet | {"name": fighter.name or "Fighter"}


_READY_MADE = {name: _as_sheet(fighter) for name, fighter in READY_MADE.items()}


@dataclass(frozen=True)
class Sheet(Record):
    """A whole fighter. It takes a ready-made one's name, a `Fighter`, or a dict of numbers."""

    layout: Layout = _SHEET
    is_open: bool = field(default=False, kw_only=True)

    def read(self, entry: object) -> dict[str, Any]:
        if isinstance(entry, str):
            if entry not in _READY_MADE:
                names = listed([repr(name) for name in _READY_MADE], "or")
                raise RulesError(self.name, f"must be {names}, or a sheet, not {quoted(entry)}.")
            entry = _READY_MADE[entry]
        return super().read(_as_sheet(entry) if isinstance(entry, Fighter) else entry)

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        return super().edit(draft, path, entry) if path else _READY_MADE.get(str(entry), draft)

    def html(self, panel: str, shown: Any, errors: Errors) -> str:
        current = next((name for name, sheet in _READY_MADE.items() if sheet == shown), None)
        own: dict[str | None, str] = {} if current else {None: "Your own"}
        pick = Select(self.name, self.label, current, own | {name: name for name in _READY_MADE})
        numbers = super().html(panel, shown, errors)
        return (
            f'<div class="rules-record" data-key="{escape(self.name)}">'
            f"{pick.html(panel, current, errors)}"
            f"{fold('Change its numbers', numbers, key='numbers', is_open=self.is_open)}</div>"
        )


def two_fighters(first: str, second: str) -> Layout:
    return (
        Group("You", [Sheet("fighter", "Your fighter", first)]),
        Group("The foe", [Sheet("foe", "Their fighter", second)]),
    )

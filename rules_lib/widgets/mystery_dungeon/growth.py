"""Levelling up, evolving and spending story points."""

from dataclasses import replace
from typing import ClassVar

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count
from rules_lib.mystery_dungeon import Explorer
from rules_lib.mystery_dungeon.sheets import growth
from rules_lib.mystery_dungeon.sheets.fighter import XP

from ..kit.controls import Choice, Number
from .asks import ATTRIBUTE, LIGHT, OWN_MOVE, SKILLS, THING, stat_choices
from .ledger import EXPLORER, LedgerPanel
from .parts import DICE, FORMULAS

_PLACES = {"levels": "Levels", "story": "Story points", "items": "Items"}
_GROWING = ("first_stat", "second_stat", "attribute", "light_source", "move", "damage_dice")


class GrowthPanel(LedgerPanel):
    """Everything that makes an explorer stronger."""

    _slug, _title = "growth", "Grow stronger"
    _switches = ("power_gaps", *FORMULAS)
    _layout = (
        EXPLORER,
        Choice("place", "With", "levels", _PLACES),
        Number("xp", "Experience won", 120, XP),
        Number("story_points", "Story points won", 10, Limits(-XP.high, XP.high)),
        replace(THING, label="An item that you found", default="Joy Seed"),
        *stat_choices("hp", "defense"),
        ATTRIBUTE,
        LIGHT,
        replace(SKILLS, default=["Search"]),
        OWN_MOVE,
        DICE,
    )
    _needs: ClassVar = {
        "levels": ("xp", *_GROWING),
        "story": ("story_points", "attribute", "skills"),
        "items": ("thing", *_GROWING),
    }

    def _shows(self, name: str) -> bool:
        if self._inputs["place"] == "levels" and name in ("attribute", "light_source"):
            return bool(growth.evolutions(self._sheet))
        if self._inputs["place"] == "levels" and name in ("move", "damage_dice"):
            return bool(growth.new_moves(self._sheet))
        return super()._shows(name)

    def _standing(self, explorer: Explorer) -> str:
        return (
            f"{explorer.called} is a level {explorer.level} {explorer.entry.name}, with "
            f"{explorer.xp} experience and {count(explorer.story_points, 'story point')}."
        )

"""The playable encounter."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.text.checks import Limits
from rules_lib.mystery_dungeon import Encounter, Explorer, Fighter, Rulings
from rules_lib.mystery_dungeon.fight.board import MOST_FIGHTERS
from rules_lib.mystery_dungeon.fight.menu import BAG, NO_MOVE, OTHER
from rules_lib.mystery_dungeon.sheets.records import explorer_from, foe_from

from ..fights.fight_panel import TABLE, FightPanel
from ..kit.composites import Rows
from ..kit.controls import Group, Layout
from .parts import GAME, FightingSheet, FoeSheet

_SIDE = Limits(1, MOST_FIGHTERS)
FIRST_FOES = ("Geodude", "Geodude", "Zubat")
IN_A_FIGHT = tuple(
    name for name in (*Rulings.switches(), *Rulings.house_values()) if name != "sale_percent"
)


def sides(party: Sequence[str], foes: Sequence[str]) -> Layout:
    ours, theirs = ([{"sheet": name} for name in names] for names in (party, foes))
    explorer, foe = FightingSheet("sheet", "Explorer", "Twig"), FoeSheet("sheet", "Foe", "Zubat")
    return (
        Group("The party", [Rows("party", "member", ours, [explorer], limits=_SIDE)]),
        Group("The foes", [Rows("foes", "foe", theirs, [foe], limits=_SIDE)]),
    )


def sides_from(inputs: dict[str, Any]) -> tuple[list[Explorer], list[Fighter]]:
    """It takes both out of `inputs`."""
    rulings = inputs["rulings"]
    return (
        [explorer_from(row["sheet"], rulings) for row in inputs.pop("party")],
        [foe_from(row["sheet"], rulings) for row in inputs.pop("foes")],
    )


class EncounterPanel(FightPanel[Encounter]):
    """A party against any foes."""

    _game, _slug, _title = GAME, "encounter", "Play an encounter"
    _switches, _folded_groups = IN_A_FIGHT, (NO_MOVE, BAG, OTHER)
    _set_up = sides(["Puddle", "Cinder"], FIRST_FOES)
    _layout = (*_set_up, *TABLE)

    def _foes(self) -> list[Fighter]:
        return [foe_from(row["sheet"], self._rulings) for row in self._inputs["foes"]]

    def _make_fight(self, **inputs: Any) -> Encounter:
        return Encounter(*sides_from(inputs), **inputs)

"""The playable encounter."""

from collections.abc import Sequence

from rules_lib.engine.text.checks import Limits
from rules_lib.mystery_dungeon import Encounter, Rulings
from rules_lib.mystery_dungeon.fight.board import MOST_FIGHTERS
from rules_lib.mystery_dungeon.fight.menu import BAG, NO_MOVE, OTHER
from rules_lib.play.form import Inputs
from rules_lib.play.practice import Sides

from ..fights.fight_panel import FightPanel
from ..kit.composites import Rows
from ..kit.controls import Group, Layout
from .parts import GAME, FightingSheet, FoeSheet

_SIDE = Limits(1, MOST_FIGHTERS)
FIRST_FOES = ("Geodude", "Geodude", "Zubat")
_FOR_MONEY = ("sale_percent", "walk_prize")
IN_A_FIGHT = tuple(
    name for name in (*Rulings.switches(), *Rulings.house_values()) if name not in _FOR_MONEY
)


def sides(party: Sequence[str], foes: Sequence[str]) -> Layout:
    ours, theirs = ([{"sheet": name} for name in names] for names in (party, foes))
    explorer, foe = FightingSheet("sheet", "Explorer", "Twig"), FoeSheet("sheet", "Foe", "Zubat")
    return (
        Group("The party", [Rows("party", "member", ours, [explorer], limits=_SIDE)]),
        Group("The foes", [Rows("foes", "foe", theirs, [foe], limits=_SIDE)]),
    )


class AnyEncounterPanel(FightPanel[Encounter]):
    """What an encounter's panel and its checker share."""

    _game = GAME
    _switches, _folded_groups = IN_A_FIGHT, (NO_MOVE, BAG, OTHER)
    _paths = ["party"], ["foes"]

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Encounter:
        return Encounter(*(list(each.values()) for each in sides), rulings=self._rulings)


class EncounterPanel(AnyEncounterPanel):
    """A party against any foes."""

    _slug, _title = "encounter", "Play an encounter"
    _set_up = sides(["Puddle", "Cinder"], FIRST_FOES)

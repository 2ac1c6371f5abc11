"""The playable duel and street fight."""

from typing import ClassVar

from rules_lib.engine.text.checks import Limits
from rules_lib.opkrpg import Battle
from rules_lib.opkrpg.fight.board import MOST_FIGHTERS
from rules_lib.play.form import Inputs
from rules_lib.play.practice import Sides

from ..fights.fight_panel import FightPanel
from ..kit.composites import Rows
from ..kit.controls import Group, Toggle
from .parts import GAME, WILD_DIE, Sheet

OPTIONS = (WILD_DIE, Toggle("flubs", "Play with flubs", False))


def side(name: str, title: str, *fighters: str) -> Group:
    row, limits = [Sheet("sheet", "Fighter", "Moss")], Limits(1, MOST_FIGHTERS)
    default = [{"sheet": each} for each in fighters]
    return Group(title, [Rows(name, "fighter", default, row, limits=limits)])


class AnyBattlePanel(FightPanel[Battle]):
    """What the duel, the street fight and the checker share."""

    _game = GAME
    _switches: ClassVar[tuple[str, ...]] = (
        "mod",
        "trip",
        "fading_penalty",
        "wild_rolls",
        "knockback",
        "easy",
        "average",
    )

    def _is_in_the_street(self, sides: Sides, inputs: Inputs) -> bool:
        return bool(inputs.get("street_fight")) or len(sides.first) + len(sides.second) > 2

    def _make_fight(self, sides: Sides, inputs: Inputs) -> Battle:
        return Battle(
            *(list(each.values()) for each in sides),
            street_fight=self._is_in_the_street(sides, inputs),
            wild_die=inputs["wild_die"],
            flubs=inputs["flubs"],
            rulings=self._rulings,
        )


class DuelPanel(AnyBattlePanel):
    """One against one, from the Facedown to the knockout."""

    _slug, _title = "duel", "Fight a duel"
    _set_up = (
        Group("The first side", [Sheet("first", "First fighter", "Geodude")]),
        Group("The second side", [Sheet("second", "Second fighter", "Meowth")]),
        *OPTIONS,
    )


class StreetFightPanel(AnyBattlePanel):
    """Any number a side, with no Facedown."""

    _slug, _title = "street-fight", "Fight in the street"
    _switches = tuple(each for each in AnyBattlePanel._switches if each != "fading_penalty")
    _set_up = (
        side("first", "The first side", "Juniper", "Bo"),
        side("second", "The second side", "Moss", "Shuckle"),
        *OPTIONS,
    )

    def _is_in_the_street(self, sides: Sides, inputs: Inputs) -> bool:
        return True

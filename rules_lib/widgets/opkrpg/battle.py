"""The playable duel and street fight."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.text.checks import Limits
from rules_lib.opkrpg import Battle, Fighter, Party
from rules_lib.opkrpg.fight.board import MOST_FIGHTERS
from rules_lib.opkrpg.sheets.records import fighter_from

from ..fights.fight_panel import TABLE, FightPanel
from ..kit.composites import Rows
from ..kit.controls import Group, Toggle
from .parts import GAME, WILD_DIE, Sheet

OPTIONS = (WILD_DIE, Toggle("flubs", "Play with flubs", False))


def foes_in(fight: Battle) -> list[Fighter]:
    return [each.sheet for each in fight.board.fighters if each.side == 1]


def for_keeps(fight: Battle, party: Party, who: Sequence[str]) -> Battle:
    """An optional rule holds if it is ticked in the panel, or if the campaign plays with it."""
    board = fight.board
    return party.fight(
        foes_in(fight),
        who=who,
        street_fight=board.street_fight,
        wild_die=board.wild_die or None,
        flubs=board.flubs or None,
    )


class _BattlePanel(FightPanel[Battle]):
    def _foes(self) -> list[Fighter]:
        return foes_in(self.fight)

    def _for_keeps(self, party: Party, who: Sequence[str]) -> Battle:
        return for_keeps(self.fight, party, who)


class DuelPanel(_BattlePanel):
    """One against one, from the Facedown to the knockout."""

    _game, _slug, _title = GAME, "duel", "Fight a duel"
    _switches = ("mod", "trip", "fading_penalty", "wild_rolls", "knockback", "easy", "average")
    _set_up = (
        Group("The first side", [Sheet("first", "First fighter", "Geodude")]),
        Group("The second side", [Sheet("second", "Second fighter", "Meowth")]),
        *OPTIONS,
    )
    _layout = (*_set_up, *TABLE)

    def _make_fight(self, **inputs: Any) -> Battle:
        return Battle(
            fighter_from(inputs.pop("first")), fighter_from(inputs.pop("second")), **inputs
        )


def _side(name: str, *fighters: str) -> Group:
    row = [Sheet("sheet", "Fighter", "Moss")]
    default = [{"sheet": each} for each in fighters]
    return Group(
        f"The {name} side", [Rows(name, "fighter", default, row, limits=Limits(1, MOST_FIGHTERS))]
    )


class StreetFightPanel(_BattlePanel):
    """Any number a side, with no Facedown."""

    _game, _slug, _title = GAME, "street-fight", "Fight in the street"
    _switches = ("mod", "trip", "wild_rolls", "knockback", "easy", "average")
    _set_up = (_side("first", "Juniper", "Bo"), _side("second", "Moss", "Shuckle"), *OPTIONS)
    _layout = (*_set_up, *TABLE)

    def _make_fight(self, **inputs: Any) -> Battle:
        first, second = (
            [fighter_from(row["sheet"]) for row in inputs.pop(side)] for side in ("first", "second")
        )
        return Battle(first, second, street_fight=True, **inputs)

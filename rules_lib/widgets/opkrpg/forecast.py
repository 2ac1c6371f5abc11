"""The encounter checker."""

from collections.abc import Sequence
from typing import Any

from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html
from rules_lib.opkrpg import Battle, Fighter, Party
from rules_lib.opkrpg.fight.board import MOST_FIGHTERS
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.rulings import BOOK, Rulings
from rules_lib.opkrpg.sheets.records import fighter_from

from ..fights.fight_panel import TABLE
from ..fights.forecast_panel import ForecastPanel
from ..fights.prospects import fairness
from ..kit.composites import Rows
from ..kit.controls import Group, Toggle
from .battle import OPTIONS, foes_in, for_keeps
from .findings import PAGE_RUNS
from .parts import GAME, Sheet


def _side(name: str, title: str, *fighters: str) -> Group:
    row, limits = [Sheet("sheet", "Fighter", "Moss")], Limits(1, MOST_FIGHTERS)
    default = [{"sheet": each} for each in fighters]
    return Group(title, [Rows(name, "fighter", default, row, limits=limits)])


def _battle(
    party: list[Fighter], foes: list[Fighter], *, street_fight: bool, **table: Any
) -> Battle:
    return Battle(party, foes, street_fight=street_fight or len(party) + len(foes) > 2, **table)


def between(
    caption: str, *fights: str, street_fight: bool = False, rulings: Rulings = BOOK
) -> Html:
    """A table of fights among the ready-made, each written like "Juniper and Bo v Vex"."""

    def battle(fight: str) -> Battle:
        party, foes = ([READY_MADE[n] for n in side.split(" and ")] for side in fight.split(" v "))
        return _battle(party, foes, street_fight=street_fight, rulings=rulings)

    return fairness(caption, {each: battle(each) for each in fights}, PAGE_RUNS)


def ready_made(rulings: Rulings = BOOK) -> Html:
    return between(
        "Among the ready-made fighters",
        "Geodude v Meowth",
        "Aipom v Meowth",
        "Juniper and Bo v Moss and Shuckle",
        "Juniper and Bo v Vex and Chansey",
        rulings=rulings,
    )


class CheckerPanel(ForecastPanel[Battle]):
    """A duel or a street fight."""

    _game, _meter = GAME, "Health + Willpower"
    _switches = ("mod", "trip", "fading_penalty", "wild_rolls", "knockback", "easy", "average")
    _tactics = (
        "It goes for a foe who hits hard and will soon drop, and weighs each manoeuvre's damage "
        "against its own risk of passing out."
    )
    _set_up = (
        _side("party", "The party", "Juniper", "Bo"),
        _side("foes", "The foes", "Moss", "Shuckle"),
        Toggle("street_fight", "No Facedown, even one against one", False),
        *OPTIONS,
    )
    _layout = (*_set_up, *TABLE)

    def _foes(self) -> list[Fighter]:
        return foes_in(self.fight)

    def _for_keeps(self, party: Party, who: Sequence[str]) -> Battle:
        return for_keeps(self.fight, party, who)

    def _make_fight(self, **inputs: Any) -> Battle:
        return _battle(*_sides(inputs), **inputs)


def _sides(inputs: dict[str, Any]) -> tuple[list[Fighter], list[Fighter]]:
    """It takes both out of `inputs`."""
    party, foes = ([fighter_from(row["sheet"]) for row in inputs.pop(s)] for s in ("party", "foes"))
    return party, foes

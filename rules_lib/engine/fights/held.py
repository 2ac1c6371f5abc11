"""A saved fight has only the names of its house rules. It is held until they are given to it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ..rules.house import HouseRule, carrying, missing, named
from ..rules.rulings import Switches
from ..text.words import when
from .decisions import Decision, Option
from .referee import FightPosition

PLAY_ON = "play on"
_Position = TypeVar("_Position", bound=FightPosition[Any, Any])


def trouble(absent: Sequence[HouseRule]) -> str:
    which = "which are missing here, or have" if absent[1:] else "which is missing here, or has"
    return f"was saved under {named(absent)}, {which} changed."


def question(position: FightPosition[Any, Switches]) -> Decision | None:
    """What a fight asks while it is held."""
    if not (absent := missing(position.rulings)):
        return None
    safe = "Nothing is lost: it will go on wherever it has the same rules."
    again = when(position.answers, "this turn begins again")
    option = Option(PLAY_ON, "Play on with the rules that are here", again)
    return Decision(None, f"This fight {trouble(absent)} {safe}", (option,), PLAY_ON)


def supplied(position: _Position, house_rules: Sequence[HouseRule]) -> _Position:
    """With those house rules in place of the missing ones that have their names."""
    given = {each.name: each for each in house_rules}

    def filled(rulings: Switches) -> Switches:
        found = {each: given.get(each.name, each) for each in missing(rulings)}
        return carrying(rulings, [found.get(each, each) for each in rulings.house_rules])

    if history := position.history:
        history = replace(history, rulings=tuple((n, filled(r)) for n, r in history.rulings))
    now, later = filled(position.rulings), filled(position.later_rulings)
    return replace(position, rulings=now, later_rulings=later, history=history)


def given_up(position: _Position) -> _Position:
    """Without the missing ones. The turn's dice may have been for them, so it begins again."""
    later = position.later_rulings
    rulings = carrying(later, [each for each in later.house_rules if each not in missing(later)])
    return replace(position, rulings=rulings, later_rulings=rulings, answers=(), history=None)

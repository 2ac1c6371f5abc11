"""Battles whose first side has a habit, to learn what the habit is worth."""

from collections.abc import Callable
from typing import Any

from rules_lib.engine.fights.decisions import Decision
from rules_lib.engine.fights.referee import Referee
from rules_lib.engine.fights.rehearsal import Rehearsal

from ..fight.battle import Battle
from ..fight.board import Board
from ..fight.plays import Play, Verb
from ..fight.striking import NO_CARD, NO_MORE
from ..rulings import Rulings

_REFUSALS = {Verb.DEFEND: NO_CARD, Verb.MILL: NO_MORE}


class Habit(Battle):
    """In a forecast, the first side `always` defends or mills with its highest card, or never."""

    def __init__(self, *sides: Any, verb: Verb, always: bool, rulings: Rulings) -> None:
        self._verb, self._always = verb, always
        super().__init__(*sides, rulings=rulings)

    def _beat(self, referee: Referee[Board, Rulings]) -> None:
        if isinstance(referee, Rehearsal):
            referee.ask = self._answer  # type: ignore[method-assign]
        super()._beat(referee)

    def _answer(
        self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None
    ) -> str:
        key, refusal = advice() if advice else decision().advice, _REFUSALS[self._verb]
        if key.partition(" ")[0] not in (self._verb, refusal) or (asked := decision()).side:
            return key
        plays = (Play.of(each.key) for each in asked.options if each.key != refusal)
        return max(plays, key=lambda play: play.card.rank).key if self._always else refusal

"""A fight as people and the computer play it together."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Generic, Self

from rules_lib.engine.fights.decisions import Decision
from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import AnyFight

_RECENT, _RECAP = 24, 3


def by_computer(decision: Decision | None, computer: Collection[int]) -> bool:
    return decision is not None and decision.side in computer


@dataclass(frozen=True)
class Moment(Generic[AnyFight]):
    """A fight, and the first entry of its log that is news."""

    fight: AnyFight
    news_from: int = 0

    @classmethod
    def taken_up(cls, fight: AnyFight) -> Self:
        """After a break, the last few entries are a reminder."""
        return cls(fight, max(0, len(fight.log) - _RECAP))

    @property
    def news(self) -> Sequence[Entry]:
        return self.fight.log[self.news_from :][-_RECENT:]

    def is_a_setting(self, answers: Collection[object]) -> bool:
        """Whether they only say how the next move is to be made, and so are no move to undo."""
        options = self.fight.pending.options if self.fight.pending else ()
        return any(each.key in answers and each.chosen is not None for each in options)

    def after(self, answers: Sequence[str | int], computer: Collection[int]) -> Self:
        """After the answers, and whatever the `computer`'s sides then do. Raises RulesError."""
        fight = reduce(lambda fight, answer: fight.choose(answer), answers, self.fight)
        if self.is_a_setting(answers):
            return replace(self, fight=fight)
        return self.then(fight, computer)

    def then(self, fight: AnyFight, computer: Collection[int]) -> Self:
        """The moment that follows this one, once the computer has had its say in `fight`."""
        # With nobody playing, the fight goes one move at a time, to be watched.
        while fight.pending and by_computer(fight.pending, computer) and len(computer) < 2:
            fight = fight.choose(fight.pending.advice)
        return type(self)(fight, len(self.fight.position.log))

"""A fight as people and the computer play it together."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Generic, NamedTuple, Self, cast

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.fight import AnyFight, Fight

_RECENT, _RECAP = 24, 3
TAKE = "take-offer"


def by_computer(decision: Decision | None, computer: Collection[int]) -> bool:
    return decision is not None and decision.side in computer


class Offer(NamedTuple):
    """Something that was turned down without asking, and can still be taken up."""

    fight: Fight[Any]
    option: Option


@dataclass(frozen=True)
class Moment(Generic[AnyFight]):
    """A fight, and the first entry of its log that is news."""

    fight: AnyFight
    news_from: int = 0
    offers: tuple[Offer, ...] = ()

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
        for place, (earlier, option) in enumerate(self.offers):
            if list(answers) == [f"{TAKE} {place}"]:
                taken = self.then(cast(AnyFight, earlier.choose(option)), computer)
                return replace(taken, news_from=len(earlier.position.log))
        fight = reduce(lambda fight, answer: fight.choose(answer), answers, self.fight)
        if self.is_a_setting(answers):
            return replace(self, fight=fight)
        return self.then(fight, computer)

    def then(self, fight: AnyFight, computer: Collection[int]) -> Self:
        """The moment that follows this one, once the computer has had its say in `fight`."""
        offers: list[Offer] = []
        asked = fight
        # With nobody playing, the fight goes one move at a time, to be watched.
        while (pending := fight.pending) and len(computer) < 2:
            if by_computer(pending, computer):
                fight = fight.choose(pending.advice)
            elif pending.declining and not fight.position.real_dice:
                offers += [Offer(fight, o) for o in pending.options if o.key != pending.declining]
                asked, fight = fight, fight.choose(pending.declining)
            else:
                break
        if offers and fight.ending:  # an ending is final, so the last offer before it is asked
            fight, offers = asked, [each for each in offers if each.fight is not asked]
        return type(self)(fight, len(self.fight.position.log), tuple(offers))

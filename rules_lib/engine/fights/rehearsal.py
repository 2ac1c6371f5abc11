"""Referees that play on by themselves, with dice of their own."""

from collections.abc import Callable, Sequence
from math import floor
from random import Random
from typing import Any

from ..rules.cards import Drawn
from ..rules.steps import Use
from .decisions import Decision
from .events import Event, Fact
from .referee import Answer, AnyBoard, FightPosition, Referee, Rulings_co
from .skill import Skill

_NEWCOMER, _OUT = Skill.NEWCOMER, Fact.OUT  # an enum's members are slow to look up


class Finisher(Referee[AnyBoard, Rulings_co]):
    """Plays a half-played beat again with the answers that it has had, and then to its end.

    `caught_up` is called once, at the question that the fight is waiting on.
    """

    def __init__(
        self,
        position: FightPosition[AnyBoard, Rulings_co],
        chance: Random,
        caught_up: Callable[[Referee[AnyBoard, Rulings_co], Random], None] | None = None,
        skill: Skill = Skill.EXPERT,
        **hooks: Any,
    ) -> None:
        super().__init__(position, **hooks)
        self._chance, self._caught_up, self.skill = chance, caught_up, skill

    def _is_unanswered(self) -> bool:
        self._heed_the_game_master()
        if self._used < len(self.answers):
            return False
        if caught_up := self._caught_up:
            self._caught_up = None
            caught_up(self, self._chance)
        return True

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        if self._is_unanswered():
            self.answers.append(advice() if advice else decision().advice)
        return super().ask(decision)

    def _by_chance(self, among: Sequence[str | int], real: Callable[[], Decision]) -> Answer:
        if self._is_unanswered():
            self.answers.append(self._at_random(among))
        return super()._by_chance(among, real)

    def _at_random(self, among: Sequence[str | int]) -> Answer:
        return self._chance.choice(among)


class Rehearsal(Referee[AnyBoard, Rulings_co]):
    """Takes the computer's advice at once and keeps no log, to play many fights quickly."""

    listening = False

    def __init__(
        self,
        position: FightPosition[AnyBoard, Rulings_co],
        chance: Random,
        skill: Skill = Skill.EXPERT,
    ) -> None:
        super().__init__(position, lambda _event, _board: "")
        self.skill = skill
        self._random = chance.random
        self.fallen: set[str | None] = set()  # everyone who has been out, even for a moment

    def ask(self, decision: Callable[[], Decision], advice: Callable[[], str] | None = None) -> str:
        return advice() if advice else decision().advice

    def ask_side(
        self,
        side: int,
        decision: Callable[[], Decision],
        advice: Callable[[], str],
        plain: Callable[[], str],
    ) -> str:
        is_new = self.skill is _NEWCOMER and side in self.skill_is_for
        return self.ask(decision, plain if is_new else advice)

    def face(self, name: str, sides: int) -> int:
        return floor(self._random() * sides) + 1

    die = face

    def draw(
        self, name: str, among: Sequence[Drawn], count: int = 1, **_: object
    ) -> tuple[Drawn, ...]:
        if count == 1:
            return (among[floor(self._random() * len(among))],)
        left = list(among)
        return tuple([left.pop(self.face(name, len(left)) - 1) for _ in range(count)])

    def report(self, event: Event) -> None:
        if event.kind is _OUT:
            self.fallen.add(event.target)

    def tell(self, text: str, use: Use | None = None, *, only: Sequence[int] | None = None) -> None:
        pass

    def tally(self, name: str, total: int) -> int:
        return total

    def conceal(self) -> None:
        pass

    def _ignore(self, *_: object, **__: object) -> None:
        pass

    announce = show = dealing = _ignore

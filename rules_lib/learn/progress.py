"""What the book remembers of a learner: a place in an example, and a score at the drills."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from rules_lib.engine.rules.result import Result

_GAP = 2  # other questions, before one that was missed comes back
_MOST_MISSED = 20
_WAITS = (1, 3, 7, 21)  # days before a kind comes back, by its stars
_TIME_ZONES = 2  # the most days by which a traveller's date can go back
MASTERY = 3  # stars


@dataclass(frozen=True)
class Bookmark:
    """A step of an example. `roll` and `fight` are the reader's own, and the fight is JSON."""

    step: int = 0
    guess: str = ""
    roll: Result[str] | None = None
    fight: str = ""
    finished: bool = False


class Asked(NamedTuple):
    """A kind of drill, and the seed that makes one question of it."""

    kind: str
    seed: int


class Missed(NamedTuple):
    """It is `due` once that many questions have been answered."""

    question: Asked
    due: int


class Rung(NamedTuple):
    """A kind's place on the ladder. It has a star for each day on which it was got right.

    It was last answered on `day`, which is a date's ordinal, and is due `wait` days after that.
    """

    stars: int
    day: int
    wait: int

    def days_to_go(self, today: date) -> int:
        """Nothing waits for a day that a wrong clock has put far ahead."""
        since = today.toordinal() - self.day
        return 0 if since < -_TIME_ZONES else max(0, self.wait - max(0, since))

    def after(self, today: date, *, right: bool) -> "Rung":
        """A miss costs a star. Only a later day earns another, so a clock set back earns none."""
        day = today.toordinal()
        if right and day > self.day:
            stars = min(max(self.stars, 0) + 1, len(_WAITS))
            return Rung(stars, day, _WAITS[stars - 1])
        day = self.day if 0 < self.day - day <= _TIME_ZONES else day
        if right:
            return Rung(max(self.stars, 1), day, self.wait)
        return Rung(max(min(self.stars, MASTERY) - 1, 0), day, _WAITS[0])


class Standing(NamedTuple):
    """How a reader is doing at one kind. It is `shaky` while a miss or a slip is not made good."""

    stars: int = 0
    tried: bool = False
    shaky: bool = False
    due: bool = False

    @property
    def mastered(self) -> bool:
        return self.stars == MASTERY and not self.shaky


@dataclass(frozen=True)
class Score:
    """`now` is on show, and `given` was its answer. `known` is each kind's right answers."""

    now: Asked
    given: str = ""
    right: int = 0
    answered: int = 0
    known: Mapping[str, int] = field(default_factory=dict, hash=False)
    missed: tuple[Missed, ...] = ()
    chosen: str = ""
    ladder: Mapping[str, Rung] = field(default_factory=dict, hash=False)

    @property
    def is_a_second_try(self) -> bool:
        return any(each.question == self.now for each in self.missed)

    def rung(self, kind: str) -> Rung:
        """Older scores have no days, so all their right answers can show is one, some time ago."""
        return self.ladder.get(kind) or Rung(int(self.known.get(kind, 0) > 0), 0, 0)

    def practised_on(self, today: date) -> bool:
        return any(each.day == today.toordinal() for each in self.ladder.values())

    def marked(self, given: str, today: date, *, right: bool) -> Self:
        missed = [each for each in self.missed if each.question != self.now]
        missed += [] if right else [Missed(self.now, self.answered + 1 + _GAP)]
        kind = self.now.kind
        return replace(
            self,
            given=given,
            right=self.right + right,
            answered=self.answered + 1,
            known={**self.known, kind: self.known.get(kind, 0) + right},
            missed=tuple(missed[-_MOST_MISSED:]),
            ladder={**self.ladder, kind: self.rung(kind).after(today, right=right)},
        )

    def _returning(self, today: date) -> list[Asked]:
        """The misses whose turn has come, by count or by day, with the oldest first."""
        return [
            asked
            for asked, due in self.missed
            if due <= self.answered or not self.rung(asked.kind).days_to_go(today)
        ]

    def standing(self, kind: str, today: date, slips: Collection[str] = ()) -> Standing:
        """`slips` are the kinds that the coach has found in fights."""
        rung, tried, slipped = self.rung(kind), kind in self.known, kind in slips
        missed = any(each.question.kind == kind for each in self.missed)
        returning = any(each.kind == kind for each in self._returning(today))
        due = slipped or returning or (tried and not rung.days_to_go(today))
        return Standing(max(0, min(rung.stars, MASTERY)), tried, slipped or missed, due)

    def moved_on(self, kinds: Sequence[str], today: date, slips: Sequence[str], seed: int) -> Self:
        """To a slip, a miss, what is due today, what is new, or else the next kind in turn."""
        after = kinds.index(self.now.kind) + 1
        wanted = [self.chosen] if self.chosen else [*kinds[after:], *kinds[:after]]
        coming = [Asked(each, seed) for each in slips if each in wanted]
        coming += [each for each in self._returning(today) if each.kind in wanted]
        coming += [Asked(each, seed) for each in wanted if self.standing(each, today).due]
        coming += [Asked(each, seed) for each in wanted if each not in self.known]
        return replace(self, now=next(iter(coming), Asked(wanted[0], seed)), given="")

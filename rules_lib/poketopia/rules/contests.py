"""Rolls that are won or lost and do no damage: contests, checks and who goes first."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from rules_lib.engine.fights.order import ranked
from rules_lib.engine.rules.odds import Odds
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits

from ..rulings import BOOK, Rulings
from .clash import Clash, Defence
from .ranks import RANK, DieRoll, sides
from .statuses import Status

TARGET = Limits(0, 100)


class Verdict(StrEnum):
    """How a check or a contest ends, for the first to roll."""

    LOST = "lost"
    WON = "won"

    @classmethod
    def of(cls, works: object) -> "Verdict":
        return cls.WON if works else cls.LOST


class WonOrLost(Rule[Verdict]):
    _named_outcomes = Verdict

    def succeeds(self, outcome: Verdict) -> bool:
        return outcome is Verdict.WON

    def _headline(self, outcome: Verdict) -> str:
        return "It works" if outcome is Verdict.WON else "It fails"


@dataclass(frozen=True, kw_only=True)
class Contest(WonOrLost):
    """One rank against another: a stat attack, a grapple, or a battle of wits.

    >>> Contest(rank=3, against=2).replay(5, 4).outcome
    <Verdict.WON: 'won'>
    """

    rank: int
    against: int
    status: Status | str | None = None
    foe_status: Status | str | None = None
    undefended: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._whole(RANK, "rank", "against")
        self._member(Status, "status", "foe_status", optional=True)
        self._flags("undefended")
        self._instance(Rulings, "rulings")

    def clash(self, name: str = "your stat", foe: str = "their stat") -> Clash:
        status, foe_status = (Status(s) if s else None for s in (self.status, self.foe_status))
        defence = Defence(foe, self.against, foe_status, undefended=self.undefended)
        return Clash(name, self.rank, status, defence, self.rulings.ties, damaging=False)

    def _play(self, dice: Dice) -> Verdict:
        return Verdict.of(dice.follow(self.clash()).damage)


@dataclass(frozen=True, kw_only=True)
class Check(WonOrLost):
    """One rank against a number that the GM picks. The number defends, so mind the tie ruling.

    >>> Check(rank=2, target=4).chance()
    Fraction(1, 3)
    """

    rank: int
    target: int
    paralysed: bool = False
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._whole(RANK, "rank")
        self._whole(TARGET, "target")
        self._flags("paralysed")
        self._instance(Rulings, "rulings")

    def _play(self, dice: Dice) -> Verdict:
        if self.rank == 0:
            dice.tell("Rank 0 has no die to roll.")
            return Verdict.LOST
        return dice.settle(_Try(self))


@dataclass(frozen=True)
class _Try(Rule[Verdict | None]):
    check: Check

    def _play(self, dice: Dice) -> Verdict | None:
        score = dice.follow(DieRoll("your stat", sides(self.check.rank), self.check.paralysed))
        total, target, ties = score.total, self.check.target, self.check.rulings.ties
        if score.fumbled:
            return Verdict.LOST
        if total == target and ties == "reroll":
            dice.tell(f"{total} ties with the GM's number, so roll again.")
            return None
        won = total > target or (total == target and ties == "attacker")
        dice.tell(f"{total} {'is' if won else 'is not'} enough against the GM's {target}.")
        return Verdict.WON if won else Verdict.LOST


@dataclass(frozen=True)
class SpeedRoll(Rule[int]):
    """One fighter's initiative."""

    name: str
    rank: int

    def _play(self, dice: Dice) -> int:
        if self.rank == 0:
            dice.tell(f"At rank 0, {self.name} counts as 0.")
            return 0
        return dice.follow(self._die).total

    @cached_property
    def _die(self) -> DieRoll:
        return DieRoll(self.name, sides(self.rank))

    def _shortcut(self) -> Odds[int] | None:
        return DieRoll("", sides(self.rank)).odds().map(lambda s: s.total) if self.rank else None

    def tie_break(self) -> "SpeedRoll":
        return SpeedRoll(self.name, max(self.rank, 1))


def turn_order(dice: Dice, rolls: Sequence[SpeedRoll]) -> list[SpeedRoll]:
    """From the first to act to the last."""

    def again(tied: list[SpeedRoll]) -> list[SpeedRoll]:
        dice.tell("A tie between equal ranks is rolled again.")
        return turn_order(dice, [each.tie_break() for each in tied])

    return ranked(rolls, lambda roll: (dice.follow(roll), roll.rank), again)


@dataclass(frozen=True)
class _Race(Rule[Verdict | None]):
    first: SpeedRoll
    second: SpeedRoll

    def _play(self, dice: Dice) -> Verdict | None:
        mine, theirs = ((dice.follow(each), each.rank) for each in (self.first, self.second))
        if mine == theirs:
            dice.tell("A tie between equal ranks is rolled again.")
            return None
        if mine[0] == theirs[0]:
            dice.tell("On a tie, the higher rank goes first.")
        return Verdict.WON if mine > theirs else Verdict.LOST


@dataclass(frozen=True, kw_only=True)
class Initiative(WonOrLost):
    """Whether you act before one foe.

    A fight sets `allies` when it asks a house rule about two on one side.

    >>> Initiative(speed=3, foe_speed=3).chance()
    Fraction(1, 2)
    """

    speed: int
    foe_speed: int
    allies: bool = False

    def __post_init__(self) -> None:
        self._whole(RANK, "speed", "foe_speed")

    def _play(self, dice: Dice) -> Verdict:
        rolls = SpeedRoll("your Speed", self.speed), SpeedRoll("their Speed", self.foe_speed)
        if not self.speed and not self.foe_speed:
            dice.tell("Neither has a die, so each rolls a d4.")
            return dice.settle(_Race(*(roll.tie_break() for roll in rolls)))
        return dice.settle(_Race(*rolls))

    def _headline(self, outcome: Verdict) -> str:
        return "You go first" if outcome is Verdict.WON else "They go first"

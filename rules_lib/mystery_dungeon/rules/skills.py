"""Skills, and the D20 test that uses them."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Checked, Limits, RulesError, quoted
from rules_lib.engine.text.words import capitalised, decimal, listed, plus, when

from .points import ATTRIBUTES, known

BONUS = Limits(-100, 1000)
DIFFICULTY = Limits(0, 1000)
REROLLS = Limits(0, 100)
DIFFICULTIES = (12, 15, 20, 25)
HOUSE_SKILLS = {
    "Tracking": ("intelligence", "constitution"),
    "Search": ("intelligence", "dexterity"),
    "Diplomacy": ("charisma", "intelligence"),
    "Psychology": ("charisma", "will"),
    "Throwing": ("dexterity", "strength"),
    "Swimming": ("strength", "constitution"),
    "Intimidation": ("strength", "will"),
}
# A story may test these too. No ready-made explorer has them.
RARE_SKILLS = {
    "Climbing": ("strength", "dexterity"),
    "Sneaking": ("dexterity", "will"),
    "Singing": ("charisma", "constitution"),
}
_WRITTEN = re.compile(r"([^(+]+?)\s*(?:\(([^+)]+)\+([^)]+)\))?\s*(?:\+\s*([0-9]{1,3}))?")


@dataclass(frozen=True, kw_only=True)
class Skill(Checked):
    """One of the seven house skills needs no `attributes`."""

    name: str
    attributes: tuple[str, ...] = ()
    bonus: int = 1

    def __post_init__(self) -> None:
        self._text("name")
        self._whole(Limits(1, 500), "bonus")
        self._set("name", capitalised(self.name))
        if self.name.title() in HOUSE_SKILLS:
            self._set("name", self.name.title())
        self._set("attributes", self.attributes or HOUSE_SKILLS.get(self.name, ()))
        self._each("attributes", lambda name: known("skills", name, ATTRIBUTES))
        if len(self.attributes) != 2:
            raise RulesError(
                "skills",
                f"must be {listed(list(HOUSE_SKILLS), 'or')}, or come with two attributes, "
                f"as in “{self.name} (Dex + Int)”.",
            )

    def __str__(self) -> str:
        own = self.attributes != HOUSE_SKILLS.get(self.name)
        pair = f" ({' + '.join(name[:3].title() for name in self.attributes)})"
        return self.name + pair * own + when(self.bonus > 1, f" +{self.bonus}")


def skill(written: object) -> Skill:
    """
    >>> skill("cooking (dex + int) +2")
    Skill(name='Cooking', attributes=('dexterity', 'intelligence'), bonus=2)
    """
    if isinstance(written, Skill):
        return written
    short = isinstance(written, str) and len(written) < 100
    if not (parts := short and _WRITTEN.fullmatch(str(written).strip())):
        raise RulesError("skills", f"must each be like “Search +2”, not {quoted(written)}.")
    pair = (parts[2], parts[3]) if parts[2] else ()
    return Skill(name=parts[1], attributes=pair, bonus=int(parts[4] or 1))


class Outcome(StrEnum):
    """How a skill test ends."""

    FUMBLE = "fumble"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"


PASSES = (Outcome.SUCCESS, Outcome.CRITICAL)


def d20(dice: Dice, name: str, bonus: int) -> int:
    """Roll, tell the sum, and return the face."""
    face = dice.die(name, 20)
    if dice.listening:
        tell_d20(dice, face, name, bonus)
    return face


def tell_d20(dice: Dice, face: int, name: str, bonus: int) -> None:
    if face == 1:
        dice.tell(f"{name}: a natural 1.", "fumbled")
    elif face == 20:
        dice.tell(f"{name}: a natural 20, for {decimal(face + bonus)}!", "kept")
    else:
        dice.tell(f"{name}: {face} {plus(bonus)} = {decimal(face + bonus)}.")


@dataclass(frozen=True)
class OneTry(Rule[Outcome]):
    name: str
    bonus: int
    difficulty: int

    def _play(self, dice: Dice) -> Outcome:
        face = d20(dice, self.name, self.bonus)
        total = dice.tally("total", face + self.bonus)
        if face in (1, 20):
            return Outcome.FUMBLE if face == 1 else Outcome.CRITICAL
        passed = total >= self.difficulty
        dice.tell(f"That {'reaches' if passed else 'falls short of'} {self.difficulty}.")
        return Outcome.SUCCESS if passed else Outcome.FAILURE

    def succeeds(self, outcome: Outcome) -> bool:
        return outcome in PASSES


@dataclass(frozen=True)
class Tries(Rule[tuple[Outcome, int]]):
    one: OneTry
    rerolls: int

    def _play(self, dice: Dice) -> tuple[Outcome, int]:
        spent = 0
        while (outcome := dice.follow(self.one)) is Outcome.FAILURE and spent < self.rerolls:
            dice.tell("Spend a story point, and roll again.")
            spent += 1
        return outcome, dice.tally("story points", spent)


@dataclass(frozen=True, kw_only=True)
class SkillTest(Rule[Outcome]):
    """D20 + `bonus` must reach the difficulty. A failure is rerolled up to `rerolls` times.

    >>> SkillTest(bonus=4, difficulty=15).chance()
    Fraction(1, 2)
    """

    bonus: int
    difficulty: int
    rerolls: int = 0

    _named_outcomes = Outcome

    def __post_init__(self) -> None:
        self._whole(BONUS, "bonus")
        self._whole(DIFFICULTY, "difficulty")
        self._whole(REROLLS, "rerolls")

    @cached_property
    def _tries(self) -> Tries:
        return Tries(OneTry("The test", self.bonus, self.difficulty), self.rerolls)

    def _play(self, dice: Dice) -> Outcome:
        return dice.follow(self._tries)[0]

    def replay(self, *faces: int | str) -> Result[Outcome]:
        if any(
            type(face) is int and face == 1 for face in faces[: min(self.rerolls, len(faces) - 1)]
        ):
            raise RulesError("faces", "are too many: a natural 1 can never be rerolled.")
        return super().replay(*faces)

    def expected_rerolls(self) -> Fraction:
        """The story points that it costs on average."""
        return self._tries.odds().map(lambda tries: tries[1]).mean()

    def succeeds(self, outcome: Outcome) -> bool:
        return outcome in PASSES

    def _headline(self, outcome: Outcome) -> str:
        extras = {Outcome.FUMBLE: "Failure, and worse", Outcome.CRITICAL: "Success, and more!"}
        return extras.get(outcome, outcome.title())

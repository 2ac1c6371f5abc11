"""A trainer: a class, eight skills, and badges."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import Checked, Limits, RulesError
from rules_lib.engine.text.showing import Shown
from rules_lib.engine.text.words import count, when

from ..rulings import BOOK, Rulings

BATTLE_SKILLS = ("attack", "defend", "affect", "resist")
TRAVEL_SKILLS = ("track", "navigate", "explore", "care")
AREAS = {"Battle": BATTLE_SKILLS, "Travel": TRAVEL_SKILLS}
BADGES = Limits(0, 8)
BADGES_A_LEVEL = 2
HAND = 4
LEVEL = Limits(1, 3)
_ANY_LEVEL = Limits(1, 99)


class TrainerClass(StrEnum):
    """A trainer's calling, which sets their first skills."""

    MYSTIC = "mystic"
    BATTLER = "battler"
    PERFORMER = "performer"
    ACADEMIC = "academic"
    SPORTING = "sporting"
    BREEDER = "breeder"

    @property
    def specialty(self) -> str:
        return "Battle" if self in (self.MYSTIC, self.BATTLER, self.PERFORMER) else "Travel"


class Allowance(NamedTuple):
    points: int
    cap: int


SPECIALTY, OTHER = Allowance(5, 3), Allowance(3, 2)
ABILITIES = {
    TrainerClass.MYSTIC: ("Mystic Vision", "Begin a battle with two hands, and keep one."),
    TrainerClass.BATTLER: ("Unyielding Spirit", "Hold five cards in a battle."),
    TrainerClass.PERFORMER: (
        "The ol' Razzle-Dazzle",
        "In two different rounds of a battle, shuffle your cards back and draw as many.",
    ),
    TrainerClass.ACADEMIC: (
        "Careful Research",
        "Begin exploring with two extra cards. Then discard two, or put two on top of the deck.",
    ),
    TrainerClass.SPORTING: ("Stamina for Days", "Hold five cards when you explore."),
    TrainerClass.BREEDER: ("TLC", "When you finish exploring, heal one Pokémon fully."),
}


def cost(level: int) -> int:
    """The points that raise a skill from 1. Each step costs the level that it leaves.

    >>> cost(1), cost(2), cost(3)
    (0, 1, 3)
    """
    return sum(range(level))


def battle_hand(trainer_class: str | None) -> int:
    return HAND + (trainer_class == TrainerClass.BATTLER)


def exploring_hand(trainer_class: str) -> int:
    return HAND + (trainer_class == TrainerClass.SPORTING)


@dataclass(frozen=True, kw_only=True)
class Trainer(Checked, Shown):
    """Skills are levels, and all begin at 1. `rulings` says how many points badges bring.

    >>> Trainer(trainer_class="battler", attack=3, defend=2, track=2).points_left
    {'Battle': 1, 'Travel': 2, 'badges': 0}
    """

    trainer_class: TrainerClass | str
    name: str = "Trainer"
    badges: int = field(default=0, metadata=TALLY)
    attack: int = 1
    defend: int = 1
    affect: int = 1
    resist: int = 1
    track: int = 1
    navigate: int = 1
    explore: int = 1
    care: int = 1
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._member(TrainerClass, "trainer_class")
        self._text("name")
        self._whole(BADGES, "badges")
        self._instance(Rulings, "rulings")
        for area, skills in AREAS.items():
            cap = self._allowance(area).cap
            for skill in skills:
                self._whole(_ANY_LEVEL, skill)
                if self.level(skill) > cap:
                    where = "in" if area == self.class_.specialty else "outside"
                    raise RulesError(
                        skill, f"must be at most {cap}, the cap {where} your class's specialty."
                    )
        if self.points_left["badges"] < 0:
            area = next(area for area in AREAS if self._spare(area) < 0)
            badges = when(self._earned, f", with {self._earned} from badges to share")
            raise RulesError(
                f"{area} skills",
                f"cost {count(self._spent(area), 'point')}, and this class has "
                f"{self._allowance(area).points} for them{badges}. Level 2 costs {cost(2)}, and "
                f"level 3 costs {cost(3)} in all.",
            )

    @property
    def class_(self) -> TrainerClass:
        return TrainerClass(self.trainer_class)

    def level(self, skill: str) -> int:
        level: int = getattr(self, skill)
        return level

    def _allowance(self, area: str) -> Allowance:
        return SPECIALTY if area == self.class_.specialty else OTHER

    def _spent(self, area: str) -> int:
        return sum(cost(self.level(skill)) for skill in AREAS[area])

    def _spare(self, area: str) -> int:
        return self._allowance(area).points - self._spent(area)

    @property
    def _earned(self) -> int:
        return self.badges // BADGES_A_LEVEL * self.rulings.level_points

    @property
    def points_left(self) -> dict[str, int]:
        """For each area, and from badges. Those from badges can go on either."""
        spare = {area: self._spare(area) for area in AREAS}
        borrowed = sum(min(points, 0) for points in spare.values())
        return {area: max(n, 0) for area, n in spare.items()} | {"badges": self._earned + borrowed}

    @property
    def abilities_due(self) -> int:
        """How many class abilities it has earned. The author wrote only the first."""
        return 1 + self.badges // BADGES_A_LEVEL

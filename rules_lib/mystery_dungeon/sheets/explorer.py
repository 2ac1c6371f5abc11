"""A player's character sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any, Self

from rules_lib import pokedex
from rules_lib.engine.parties.members import TALLY
from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError, quoted
from rules_lib.engine.text.showing import Shown
from rules_lib.engine.text.words import count, listed
from rules_lib.pokedex import Category, Species
from rules_lib.pokedex.moves import traits

from ..rules.effects import Keyword
from ..rules.items import MONEY, Bag, Item, item
from ..rules.moves import MOST_MOVES, KnowsMoves, Move, needs_dice
from ..rules.points import ATTRIBUTES, COMBAT_STATS, Points, known, worked_out
from ..rules.skills import HOUSE_SKILLS, Skill, skill
from ..rulings import BOOK, QUICK_LEVELS_A_DIE, Rulings
from .fighter import FIGURE, XP, Fighter

SCORE = Limits(0, 5)
SPECIES_BONUS = Limits(-3, 9)
LEVEL = Limits(1, 100)
EARNED = Limits(0, 200)
STAGE = Limits(1, 9)
TOTALS = (*COMBAT_STATS, "initiative")
_MOST, _USUAL = 3, 2  # of trades, qualities and defects
_EXTRA_SKILLS = 5
_LEAST_WITS = 2  # of a quick build
_LAST_RESORT = "Struggle"
# This game has no rule for when these can be used.
_ONLY_SOMETIMES = ("Last Resort", "Dream Eater", "Belch")
_BABIES = (
    "Pichu, Cleffa, Igglybuff, Togepi, Tyrogue, Smoochum, Elekid, Magby, Azurill, Wynaut, Budew, "
    "Chingling, Bonsly, Mime Jr., Happiny, Munchlax, Riolu, Mantyke, Toxel"
)


def stage_of(species: Species) -> int:
    parent = species.evolves_from or species.original.evolves_from
    return 1 + stage_of(parent) if parent and parent.name not in _BABIES.split(", ") else 1


def short_text(field: str, text: object) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_NAME:
        raise RulesError(field, f"must be at most {LONGEST_NAME} characters, not {quoted(text)}.")
    return text.strip()


def spread_points(level: int, aim: str) -> Counter[str]:
    """A quick build's level points. `aim` is the stat that it attacks with."""
    return Counter(islice(cycle(["hp", aim, "hp", "defense", "hp", "special_defense"]), 2 * level))


def _always_hurts(move: Move) -> bool:
    return bool(move.damage_dice) and not (move.amount(Keyword.MOMENTUM) or move.is_costly)


def everyday_moves(explorer: "Explorer") -> list[pokedex.Move]:
    """What the book may pick for it, the newest first. Those from before it evolved come last."""
    own = [move for move in explorer.learnable if move in explorer.entry.moves]
    newest = dict.fromkeys([*own[::-1], *explorer.learnable[::-1]])
    return [
        m
        for m in newest
        if not (traits(m.usual_name).is_drastic or m.usual_name in _ONLY_SOMETIMES)
    ]


def _quick_moves(explorer: "Explorer", rulings: Rulings) -> list[Move]:
    newest, most_dice = everyday_moves(explorer), 2 + explorer.level // QUICK_LEVELS_A_DIE
    moves = [Move.converted(each, rulings=rulings) for each in newest if not needs_dice(each)]
    moves = [each for each in moves if not each.is_undecided and each.heft <= most_dice]
    # One costly move is a choice to make. More would crowd out those that it can always use.
    spare = [each for each in moves if each.is_costly][1:]
    moves = sorted((m for m in moves if m not in spare), key=lambda m: not m.damage_dice)
    if not any(map(_always_hurts, moves[:MOST_MOVES])):
        moves.insert(
            0, Move.converted(next(filter(needs_dice, newest), _LAST_RESORT), damage_dice=1)
        )
    return moves[:MOST_MOVES]


@dataclass(frozen=True, kw_only=True)
class Explorer(KnowsMoves, Shown):
    """Only `species` and `attributes` must be given. Points left unspent show in `warnings`.

    `totals` are typed combat stats, which stand in for the house formula and the level points.
    The fields from `stage` on are what play has added. `offered` names the moves that its new
    levels have brought, until it learns them or passes them up.
    """

    species: Species | str | int
    attributes: Mapping[str, int]
    species_bonus: Mapping[str, int] = field(default_factory=dict)
    level: int = 1
    level_points: Mapping[str, int] = field(default_factory=dict)
    totals: Mapping[str, int] = field(default_factory=dict, hash=False)
    moves: Sequence[Move] = ()
    links: Sequence[Sequence[str]] = ()
    bag: Bag = Bag()  # noqa: RUF009 (it is frozen)
    qualities: Sequence[str] = ()
    defects: Sequence[str] = ()
    skills: Sequence[Skill] = ()
    name: str = ""
    player: str = ""
    sex: str = ""
    job: str = "Explorer"
    attitude: str = ""
    rulings: Rulings = BOOK
    stage: int | None = None
    trained: Mapping[str, int] = field(default_factory=dict)
    gains: Mapping[str, int] = field(default_factory=dict)
    skills_bought: int = 0
    xp: int = field(default=0, metadata=TALLY)
    story_points: int = field(default=0, metadata=TALLY)
    money: int = field(default=0, metadata=TALLY)
    banked: int = field(default=0, metadata=TALLY)
    stored: Sequence[Item] = field(default=(), metadata=TALLY)
    refused_evolution: bool = False
    offered: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._tidy()
        self._check_attributes()
        if self._level_points_left < 0:
            raise RulesError(
                "level_points",
                f"add up to {sum(self.level_points.values())}, and level {self.level} gives "
                f"{2 * self.level}: twice your level.",
            )
        for part in ("qualities", "defects"):
            if len(getattr(self, part)) > _MOST:
                raise RulesError(part, f"must be {_MOST} at most.")
        if len({each.name for each in self.skills}) < len(self.skills):
            raise RulesError("skills", "must each be listed once. Write “+2” for a bigger bonus.")
        if self._skill_points_left < 0:
            spent = sum(each.bonus for each in self.skills)
            raise RulesError(
                "skills",
                f"and their extra bonuses add up to {spent}, and you get Intelligence + 5, which "
                f"is {spent + self._skill_points_left}.",
            )

    def _tidy(self) -> None:
        self._set("species", pokedex.species(self.species))
        for name, names, limits in (
            ("attributes", ATTRIBUTES, SCORE),
            ("species_bonus", ATTRIBUTES, SPECIES_BONUS),
            ("trained", ATTRIBUTES, EARNED),
            ("level_points", COMBAT_STATS, EARNED),
            ("gains", COMBAT_STATS, EARNED),
        ):
            self._set(name, Points(name, names, getattr(self, name), limits))
        typed = Points("totals", TOTALS, self.totals, Limits(-100, 999))
        self._set(
            "totals", {n: typed[n] for n in (known("totals", k, TOTALS) for k in self.totals)}
        )
        self._whole(LEVEL, "level")
        self._whole(STAGE, *["stage"] * (self.stage is not None))
        self._whole(XP, "xp", "story_points", "skills_bought")
        self._whole(MONEY, "money", "banked")
        self._flags("refused_evolution")
        self._instance(Bag, "bag")
        self._instance(Rulings, "rulings")
        for name in ("name", "player", "sex", "job", "attitude"):
            self._set(name, short_text(name, getattr(self, name)))
        self._each("qualities", lambda text: short_text("qualities", text))
        self._each("defects", lambda text: short_text("defects", text))
        self._each("skills", skill)
        self._each("stored", item)
        self._each("offered", lambda name: self.entry.move(name).name)
        self._check_moves()

    def _check_attributes(self) -> None:
        if missing := set(range(SCORE.high + 1)) - set(self.attributes.values()):
            unused = listed(sorted(missing))
            raise RulesError("attributes", f"must use each of 0 to 5 once. Nothing has {unused}.")
        if self._traded > _MOST:
            raise RulesError("species_bonus", f"may trade away {_MOST} points, not {self._traded}.")
        if self._species_points_left < 0:
            raise RulesError(
                "species_bonus",
                f"is {count(-self._species_points_left, 'point')} over. You get one for each "
                f"stage of evolution, which is {self.present_stage}, and one for each point "
                "traded away.",
            )

    @property
    def entry(self) -> Species:
        return pokedex.species(self.species)

    @property
    def called(self) -> str:
        return self.name or self.entry.name

    @property
    def present_stage(self) -> int:
        return self.stage or stage_of(self.entry)

    @property
    def _traded(self) -> int:
        return -sum(min(0, each) for each in self.species_bonus.values())

    @property
    def _species_points_left(self) -> int:
        return self.present_stage - sum(self.species_bonus.values())

    @property
    def _level_points_left(self) -> int:
        return 2 * self.level - sum(self.level_points.values())

    @property
    def _skill_points_left(self) -> int:
        wits = self.attributes["intelligence"] + self.species_bonus["intelligence"]
        return wits + _EXTRA_SKILLS + self.skills_bought - sum(each.bonus for each in self.skills)

    @property
    def scores(self) -> dict[str, int]:
        """Each attribute, with everything that adds to it."""
        return {n: self.attributes[n] + self.species_bonus[n] + self.trained[n] for n in ATTRIBUTES}

    @property
    def stats(self) -> dict[str, int]:
        """The six combat stats, and Initiative."""
        scores, stats = self.scores, {}
        for name in TOTALS:
            made = worked_out(getattr(self.rulings, f"{name}_formula"), scores)
            total = self.totals.get(name, made + self.level_points.get(name, 0))
            stats[name] = max(FIGURE.low, min(total + self.gains.get(name, 0), FIGURE.high))
        return stats | {"hp": max(1, stats["hp"])}

    def skill_bonus(self, name: Skill | str) -> int:
        """What it adds to a test. Without the skill, that is the higher of its two attributes."""
        typed = (name.name if isinstance(name, Skill) else str(name)).strip().casefold()
        own = next((each for each in self.skills if each.name.casefold() == typed), None)
        pair = [self.scores[each] for each in (own or skill(name)).attributes]
        return sum(pair) + own.bonus if own else max(pair)

    @property
    def learnable(self) -> tuple[pokedex.Move, ...]:
        """Its species' moves, up to its level, and those that it could learn before evolving."""
        return self.entry.learnt_by(self.level)

    @property
    def unspent(self) -> list[str]:
        """A sentence for each kind of point that is left."""
        left = {
            "species point": self._species_points_left,
            "level point": self._level_points_left,
            "skill": self._skill_points_left,
        }
        return [f"You have {count(n, thing)} still to choose." for thing, n in left.items() if n]

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is still to do, and what to ask the DM about."""
        natural = {_LAST_RESORT, *(move.name for move in self.learnable)}
        unusual = [move.name for move in self.moves if move.name not in natural]
        qualities, defects = len(self.qualities), len(self.defects)
        notes = {
            "Choose at least one quality and one defect.": not (qualities and defects),
            "Keep qualities and defects in balance.": abs(qualities - defects) > 1,
            "Three trades, qualities or defects is a lot. Ask your DM.": max(
                self._traded, qualities, defects
            )
            > _USUAL,
            f"Ask your DM about {listed(unusual)}: not on its list at this level.": unusual,
            "It has no move that does damage, but it can attack without one.": all(
                move.category is Category.STATUS for move in self.moves
            ),
        }
        return (*self.unspent, *(note for note, holds in notes.items() if holds))

    def _worked_out(self) -> dict[str, object]:
        return {"types": self.entry.types, **self.stats}

    @property
    def fighter(self) -> Fighter:
        scores = self.scores
        figures = {name: scores[name] for name in ("strength", "intelligence", "dexterity")}
        figures |= {name: self.skill_bonus(name) for name in ("throwing", "diplomacy")}
        sheet: dict[str, Any] = self.stats | figures
        return Fighter(
            name=self.called,
            types=self.entry.types,
            moves=self.moves,
            links=self.links,
            bag=self.bag,
            story_points=self.story_points,
            **sheet,
        )

    @classmethod
    def quick(
        cls, species: Species | str | int, *, level: int = 5, rulings: Rulings = BOOK
    ) -> Self:
        """A whole sheet, filled in to suit the species.

        >>> Explorer.quick("Machop").scores["strength"]
        6
        """
        species, level = pokedex.species(species), LEVEL.check("level", level)
        base = species.base_stats
        talents = (
            base.attack,
            base.defense,
            base.special_attack,
            base.hp,
            base.speed,
            base.special_defense,
        )
        ranked = [name for _, name in sorted(zip(talents, ATTRIBUTES, strict=True))]
        wits = max(ranked.index("intelligence"), _LEAST_WITS)
        ranked.remove("intelligence")
        ranked.insert(wits, "intelligence")
        attributes = {name: score for score, name in enumerate(ranked)}
        bonus = {ranked[-1]: stage_of(species)}
        bare = cls(species=species, attributes=attributes, species_bonus=bonus, level=level)
        moves, scores = _quick_moves(bare, rulings), bare.scores

        def damage(move: Move) -> float:
            stat = "intelligence" if move.category is Category.SPECIAL else "strength"
            return 3.5 * move.damage_dice + scores[stat]

        special = max(filter(_always_hurts, moves), key=damage).category is Category.SPECIAL
        skills = list(islice(cycle(HOUSE_SKILLS), bare._skill_points_left))
        return replace(
            bare,
            level_points=spread_points(level, "special_attack" if special else "attack"),
            moves=moves,
            skills=[Skill(name=name, bonus=times) for name, times in Counter(skills).items()],
            qualities=["Brave"],
            defects=["Stubborn"],
            rulings=rulings,
        )

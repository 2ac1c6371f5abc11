"""An adventure, which is scenes, and a group of foes that is kept for later."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal, Self

from ..parties.members import APART, check_id
from ..rules.oracle import Likelihood
from ..text.checks import LONGEST_NAME, Checked, Limits, RulesError, quoted
from .telling import CONDITION, WORD, holds

MOST_SCENES = 40
MOST_WAYS = 6
MOST_FOES = 42  # six trainers and their teams. A game's own fight may allow fewer
MOST_THINGS = 30
LONGEST_TEXT = 2000
LONGEST_LINE = 100
DIFFICULTY = Limits(0, 1000)
REWARD = Limits(0, 1_000_000)
MOST_HARM = 1000
THE_END = ""
MOST_SPECIES = 12
MOST_APPROACHES = 4
ASKING = "Oracle"  # the skill of a test that is a question
Verdict = Literal["", "pass", "fail"]


class Hardness(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    BOSS = "boss"


class Sign(StrEnum):
    """What the map shows of a scene, before the party goes there."""

    GRASS = "grass"
    RIVAL = "rival"
    STRANGER = "stranger"
    SHOP = "shop"
    REST = "rest"
    BOSS = "boss"
    TRAIL = "trail"
    MYSTERY = "mystery"
    TREASURE = "treasure"
    JOB = "job"
    STAIRS = "stairs"
    DUEL = "duel"
    TROUBLE = "trouble"


def _text(field: str, text: object, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise RulesError(field, f"must be text of at most {longest:,} characters.")
    return text


def _name(text: object) -> str:
    return _text("name", text, LONGEST_NAME)


def _condition(text: object) -> str:
    if not CONDITION.fullmatch(condition := _text("if", text, LONGEST_LINE)):
        raise RulesError("if", f"must be one word, or “not” and one word, and not {quoted(text)}.")
    return condition


@dataclass(frozen=True, kw_only=True)
class Loot(Checked):
    """`things` go in the bag. `rewards` are counts by the game's own words, such as "xp".

    A Pokémon of each species in `joins` joins the party. `badge` is the name of one that is won.
    """

    things: Sequence[str] = ()
    rewards: Mapping[str, int] = field(default_factory=dict, hash=False)
    joins: Sequence[str] = ()
    badge: str = ""

    def __post_init__(self) -> None:
        self._each("joins", _name, MOST_SPECIES)
        _text("badge", self.badge, LONGEST_NAME)
        self._each("things", lambda name: _text("things", name, LONGEST_LINE), MOST_THINGS)
        self._set("rewards", {k: n for k, n in self.rewards.items() if REWARD.check(k, n)})

    def __bool__(self) -> bool:
        return bool(self.things or self.rewards or self.joins or self.badge)


@dataclass(frozen=True)
class Approach(Checked):
    """One way to go about a test. It may have a `skill` of its own. `stakes` are a game's words."""

    label: str
    skill: str = ""
    stakes: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not _text("an approach", self.label, LONGEST_LINE).strip():
            raise RulesError("an approach", "needs a few words for its button.")
        if set(_text("skill", self.skill, LONGEST_NAME)) & set(";[]"):  # a story file's marks
            raise RulesError("skill", "cannot have a semicolon or a square bracket in it.")
        self._each("stakes", _name, MOST_APPROACHES)


@dataclass(frozen=True)
class Race(Checked):
    """The names of two clocks. The players take turns to roll, until one of them is full."""

    goal: str
    danger: str
    hardness: Hardness = Hardness.FAIR

    def __post_init__(self) -> None:
        self._text("goal")
        self._text("danger")
        if "/" in f"{self.goal} {self.danger}".split():  # it parts them in a story file
            raise RulesError("a clock's name", "cannot have a slash by itself.")
        self._member(Hardness, "hardness")


@dataclass(frozen=True)
class Question(Checked):
    """For the oracle. A yes counts as a pass."""

    text: str
    likelihood: Likelihood = Likelihood.EVEN

    def __post_init__(self) -> None:
        if not _text("a question", self.text, LONGEST_LINE).strip():
            raise RulesError("a question", "needs some words.")
        self._member(Likelihood, "likelihood")


@dataclass(frozen=True, kw_only=True)
class Trial(Checked):
    """A scene's test. One member makes it, or `everyone` does, and then half must pass.

    `passed` and `failed` are read aloud. Each one who fails takes `harm`, which is typed dice.
    A pass wins the `prize`, and if it `avoids` the scene's fight, there is none.

    In a game with a `Judge`, it may have stakes: some `approaches` to choose from, a species that
    it is `against`, names of whatever `helps`, a condition as its `price`, and a `race`. `mixed` or
    `critical` is then read after `passed`. In any game, it may be a `question` instead.
    """

    skill: str
    difficulty: int = 0
    everyone: bool = False
    passed: str = ""
    failed: str = ""
    harm: str = ""
    avoids: bool = False
    prize: Loot = Loot()
    approaches: Sequence[Approach] = ()
    against: str = ""
    helps: Sequence[str] = ()
    price: str = ""
    race: Race | None = None
    mixed: str = ""
    critical: str = ""
    question: Question | None = None

    @property
    def has_stakes(self) -> bool:
        words = self.against, self.price, self.mixed, self.critical
        return bool(self.approaches or self.helps or self.race or any(words))

    def _check_stakes(self) -> None:
        self._each("approaches", lambda approach: approach, MOST_APPROACHES)
        self._each("helps", _name, MOST_THINGS)
        _text("against", self.against, LONGEST_NAME), _text("price", self.price, LONGEST_NAME)
        _text("mixed", self.mixed), _text("critical", self.critical)
        if self.has_stakes and (self.everyone or self.harm):
            raise RulesError(
                "a test with stakes",
                "has a price in place of harm, and one roller at a time.",
            )
        if self.question and (self.has_stakes or self.everyone or self.harm):
            raise RulesError("a question", "has no stakes or harm, and is asked only once.")

    def __post_init__(self) -> None:
        self._check_stakes()
        self._text("skill")
        self._whole(DIFFICULTY, "difficulty")
        self._flags("everyone", "avoids")
        _text("passed", self.passed), _text("failed", self.failed)
        if _text("harm", self.harm, LONGEST_NAME):
            from ..notation.parser import parse  # every page loads this module, and few need that

            try:
                low, high = parse(self.harm).span
            except RulesError as error:
                raise RulesError("harm", error.problem) from None
            if low < 0 or high > MOST_HARM:
                raise RulesError("harm", f"must always come to between 0 and {MOST_HARM:,}.")


@dataclass(frozen=True, kw_only=True)
class Challenge(Checked):
    """Foes of these `species`, which the book sizes for the party. The first is always there.

    With no `trainer`, they are wild. `style` is one of the game's own kinds of fight.
    """

    species: Sequence[str]
    hardness: Hardness = Hardness.FAIR
    trainer: str = ""
    style: str = ""

    def __post_init__(self) -> None:
        self._each("species", _name, MOST_SPECIES)
        if not self.species:
            raise RulesError("foes", "must name at least one species.")
        self._member(Hardness, "hardness")
        _text("trainer", self.trainer, LONGEST_NAME), _text("style", self.style, LONGEST_NAME)


@dataclass(frozen=True)
class Way(Checked):
    """A choice that leads `to` a scene's id, or to the end.

    It may be open only `after` a test or a fight has gone so, or `only_if` the party is known for
    some words, or not for them. Taking it makes the party known for the word to `remember`.
    """

    label: str
    to: str = THE_END
    after: Literal["", "pass", "fail", "win", "lose"] = ""
    only_if: Sequence[str] = ()
    remember: str = ""

    def __post_init__(self) -> None:
        _text("label", self.label, LONGEST_LINE)
        self._each("only_if", _condition, MOST_WAYS)
        if _text("remember", self.remember, LONGEST_NAME) and not WORD.fullmatch(self.remember):
            raise RulesError("remember", f"must be one word, not {quoted(self.remember)}.")


@dataclass(frozen=True, kw_only=True)
class Scene(Checked):
    """`text` is read aloud, and `notes` are private. Then come its test, foes, loot and rest.

    If none of its `ways` is open, the next scene follows. In a `town`, the party can shop.
    `place` is the habitat that its fight is drawn in. With none, that goes by the foes.
    A `challenge` stands in for `foes`. `won` or `lost` is read aloud after the fight.
    The map shows its `sign` and `hint`. It `teaches` the tips with those ids.
    """

    id: str
    title: str
    text: str = ""
    notes: str = ""
    trial: Trial | None = None
    foes: Sequence[object] = field(default=(), metadata=APART)
    loot: Loot = Loot()
    rest: bool = False
    town: bool = False
    ways: Sequence[Way] = ()
    place: str = ""
    challenge: Challenge | None = None
    won: str = ""
    lost: str = ""
    sign: Sign | None = None
    hint: str = ""
    teaches: Sequence[str] = ()

    def __post_init__(self) -> None:
        check_id("id", self.id)
        self._text("title")
        _text("text", self.text), _text("notes", self.notes)
        _text("place", self.place, LONGEST_NAME)
        self._each("foes", lambda sheet: sheet, MOST_FOES)
        self._each("ways", lambda way: way, MOST_WAYS)
        self._flags("rest", "town")
        _text("won", self.won), _text("lost", self.lost), _text("hint", self.hint, LONGEST_LINE)
        self._member(Sign, "sign", optional=True)
        self._each("teaches", _name, MOST_THINGS)
        if self.foes and self.challenge:
            raise RulesError("a scene", "can have fixed foes or sized ones, but not both.")

    @property
    def has_a_fight(self) -> bool:
        return bool(self.foes or self.challenge)


@dataclass(frozen=True, kw_only=True)
class Adventure(Checked):
    """It begins at its first scene. `notes` are private.

    The map shows its `goal` from the start. A short run has the `seed` that it was dealt from.
    """

    id: str
    title: str
    notes: str = ""
    goal: str = ""
    seed: str = ""
    scenes: Sequence[Scene] = field(metadata=APART)

    def __post_init__(self) -> None:
        check_id("id", self.id)
        self._text("title")
        _text("notes", self.notes)
        _text("goal", self.goal, LONGEST_NAME), _text("seed", self.seed, LONGEST_NAME)
        self._each("scenes", lambda scene: scene, MOST_SCENES)
        if not self.scenes:
            raise RulesError("adventure", "must have at least one scene.")
        if len(self.places) < len(self.scenes):
            raise RulesError("scenes", "must each have an id of their own.")
        for way in (each for scene in self.scenes for each in scene.ways):
            if way.to != THE_END and way.to not in self.places:
                raise RulesError("ways", f"must each lead to a scene, and not to {quoted(way.to)}.")

    @cached_property
    def places(self) -> Mapping[str, int]:
        return {each.id: place for place, each in enumerate(self.scenes)}

    def scene(self, id: str) -> Scene:
        if id not in self.places:
            raise RulesError("scene", "is not in the adventure any more.")
        return self.scenes[self.places[id]]

    def ways_from(
        self,
        scene: Scene,
        verdict: Verdict,
        *,
        lost: bool = False,
        known: Collection[str] | None = None,
    ) -> list[Way]:
        """Those that are open, to a party that is `known` for those words. There is always one."""
        outcomes = "", verdict, "lose" if lost else "win"
        ways = (each for each in scene.ways if each.after in outcomes)
        if found := [each for each in ways if known is None or holds(each.only_if, known)]:
            return found
        following = self.scenes[self.places[scene.id] + 1 :]
        return [Way("", following[0].id if following else THE_END)]

    def ways_by_outcome(self, scene: Scene) -> list[list[Way]]:
        """Those that could be open, for each way that its test and its fight can go."""
        verdicts: tuple[Verdict, ...] = ("pass", "fail") if scene.trial else ("",)
        return [
            self.ways_from(scene, verdict, lost=lost)
            for verdict in verdicts
            for lost in (False, scene.has_a_fight)
        ]

    def every_way(self, scene: Scene) -> list[Way]:
        """All that could be open, however its test and its fight go."""
        return list(dict.fromkeys(way for ways in self.ways_by_outcome(scene) for way in ways))

    @cached_property
    def has_a_map(self) -> bool:
        """If so, the party rests and shops only where the map lets it."""
        return any(each.sign for each in self.scenes)

    @property
    def things(self) -> list[str]:
        """The names in its loot and its prizes."""
        prizes = (each.trial.prize for each in self.scenes if each.trial)
        return [name for loot in (*(s.loot for s in self.scenes), *prizes) for name in loot.things]

    def with_scene(self, scene: Scene) -> Self:
        """In place of the scene with its id, or else last."""
        scenes = [scene if each.id == scene.id else each for each in self.scenes]
        return replace(self, scenes=scenes if scene.id in self.places else [*scenes, scene])

    def without_scene(self, id: str) -> Self:
        """The ways that led to it go too."""
        left = (each for each in self.scenes if each.id != id)
        return replace(
            self, scenes=[replace(s, ways=[w for w in s.ways if w.to != id]) for s in left]
        )

    def without_notes(self) -> Self:
        return replace(self, notes="", scenes=[replace(each, notes="") for each in self.scenes])


@dataclass(frozen=True)
class FoeGroup(Checked):
    """An encounter that is ready for the table. `foes` are sheets, and `place` is as a scene's."""

    id: str
    name: str
    foes: Sequence[object] = field(default=(), metadata=APART)
    place: str = ""

    def __post_init__(self) -> None:
        check_id("id", self.id)
        self._text("name")
        _text("place", self.place, LONGEST_NAME)
        self._each("foes", lambda sheet: sheet, MOST_FOES)

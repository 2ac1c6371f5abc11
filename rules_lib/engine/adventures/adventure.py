"""An adventure, which is scenes, and a group of foes that is kept for later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from ..parties.members import APART, check_id
from ..text.checks import LONGEST_NAME, Checked, Limits, RulesError, quoted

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
Verdict = Literal["", "pass", "fail"]


def _text(field: str, text: object, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise RulesError(field, f"must be text of at most {longest:,} characters.")
    return text


@dataclass(frozen=True, kw_only=True)
class Loot(Checked):
    """`things` go in the bag. `rewards` are counts by the game's own words, such as "xp"."""

    things: Sequence[str] = ()
    rewards: Mapping[str, int] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        self._each("things", lambda name: _text("things", name, LONGEST_LINE), MOST_THINGS)
        self._set("rewards", {k: n for k, n in self.rewards.items() if REWARD.check(k, n)})

    def __bool__(self) -> bool:
        return bool(self.things or self.rewards)


@dataclass(frozen=True, kw_only=True)
class Trial(Checked):
    """A scene's test. One member makes it, or `everyone` does, and then half must pass.

    `passed` and `failed` are read aloud. Each one who fails takes `harm`, which is typed dice.
    A pass wins the `prize`, and if it `avoids` the scene's fight, there is none.
    """

    skill: str
    difficulty: int = 0
    everyone: bool = False
    passed: str = ""
    failed: str = ""
    harm: str = ""
    avoids: bool = False
    prize: Loot = Loot()

    def __post_init__(self) -> None:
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


@dataclass(frozen=True)
class Way:
    """A choice that leads `to` a scene's id, or to the end. It may be open only `after` a test."""

    label: str
    to: str = THE_END
    after: Verdict = ""

    def __post_init__(self) -> None:
        _text("label", self.label, LONGEST_LINE)


@dataclass(frozen=True, kw_only=True)
class Scene(Checked):
    """`text` is read aloud, and `notes` are private. Then come its test, foes, loot and rest.

    If none of its `ways` is open, the next scene follows. In a `town`, the party can shop.
    `place` is the habitat that its fight is drawn in. With none, that goes by the foes.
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

    def __post_init__(self) -> None:
        check_id("id", self.id)
        self._text("title")
        _text("text", self.text), _text("notes", self.notes)
        _text("place", self.place, LONGEST_NAME)
        self._each("foes", lambda sheet: sheet, MOST_FOES)
        self._each("ways", lambda way: way, MOST_WAYS)
        self._flags("rest", "town")


@dataclass(frozen=True, kw_only=True)
class Adventure(Checked):
    """It begins at its first scene. `notes` are private."""

    id: str
    title: str
    notes: str = ""
    scenes: Sequence[Scene] = field(metadata=APART)

    def __post_init__(self) -> None:
        check_id("id", self.id)
        self._text("title")
        _text("notes", self.notes)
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

    def ways_from(self, scene: Scene, verdict: Verdict) -> list[Way]:
        """Those that are open. There is always one."""
        if found := [each for each in scene.ways if each.after in ("", verdict)]:
            return found
        following = self.scenes[self.places[scene.id] + 1 :]
        return [Way("", following[0].id if following else THE_END)]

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

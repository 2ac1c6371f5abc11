"""How far a party has come through an adventure."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Literal, Self

from ..fights.fight import Fight
from ..rules.rulings import Switches
from .adventure import Scene, Trial, Verdict
from .clocks import Clock

Grade = Literal["", "mixed", "critical"]


class Due(Enum):
    """What a scene needs next."""

    TRIAL = auto()
    FIGHT = auto()
    DEFEAT = auto()
    TRUCE = auto()  # the foes are unbeaten, and may have been talked round
    LOOT = auto()
    REST = auto()
    WAY = auto()


@dataclass(frozen=True)
class Progress:
    """What has been done in one scene. It stays done if the party comes back.

    `losses` counts the times that the party has been beaten here, and has paid for it.
    A test with stakes keeps the key of each attempt that was `tried`, the last one's `cues`, and
    any race's two `clocks`. Its pass has a `grade`, and may have `missed_prize`.
    While a test for everyone is under way, `rolled` says who has passed so far, by id.
    """

    verdict: Verdict = ""
    fight: Literal["", "over", "lost", "parted", "given up"] = ""
    looted: bool = False
    rested: bool = False
    losses: int = 0
    left: bool = False
    tried: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    clocks: tuple[Clock, ...] = ()
    grade: Grade = ""
    missed_prize: bool = False
    rolled: Mapping[str, bool] = field(default_factory=dict, hash=False)

    @property
    def has_won_prize(self) -> bool:
        return self.verdict == "pass" and not self.missed_prize

    def words(self, trial: Trial | None) -> str:
        """What is read aloud, once the test is over."""
        if not (trial and self.verdict == "pass"):
            return trial.failed if trial and self.verdict else ""
        more = {"mixed": trial.mixed, "critical": trial.critical}.get(self.grade)
        return "\n".join(filter(None, [trial.passed, more]))

    @property
    def has_given_up(self) -> bool:
        return self.fight == "given up"

    def due(self, scene: Scene) -> Due:
        trial = scene.trial
        avoided = trial and trial.avoids and self.verdict == "pass"
        steps = {
            Due.TRIAL: trial and not self.verdict,
            Due.FIGHT: scene.has_a_fight and not (self.fight or avoided),
            Due.DEFEAT: self.fight == "lost",
            Due.TRUCE: self.fight == "parted" and trial and trial.avoids and not avoided,
            Due.LOOT: scene.loot and not (self.looted or self.has_given_up),
            Due.REST: scene.rest and not self.rested,
        }
        return next((step for step, waits in steps.items() if waits), Due.WAY)


@dataclass(frozen=True)
class Learning:
    """What a journey has taught so far. Each of these is a tip's id.

    `tip` is on show, and is among those that have been `shown`. `used` are those whose rule has
    come up in play. A trick is hidden until it is `taught`, unless the players want `all_tricks`.
    """

    tip: str = ""
    shown: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()
    all_tricks: bool = False


@dataclass(frozen=True)
class Walk:
    """`adventure` and `at` are ids. `fighting` is the key of this scene's fight, while it is on.

    `set_out_with` are the ids of the members as it began. The words that are `remembered`, the
    `badges` and any `learning` include those of a journey's earlier chapters.
    """

    adventure: str
    at: str
    done: Mapping[str, Progress] = field(default_factory=dict, hash=False)
    fighting: str = ""
    set_out_with: tuple[str, ...] = ()
    remembered: tuple[str, ...] = ()
    badges: tuple[str, ...] = ()
    learning: Learning | None = None
    finished: bool = False

    @property
    def known(self) -> set[str]:
        """The words that a story's conditions go by. A scene's id is one, once it has been left."""
        return {*self.remembered, *(id for id, each in self.done.items() if each.left)}

    @property
    def progress(self) -> Progress:
        return self.done.get(self.at, Progress())

    def having(self, **changes: Any) -> Self:
        """With more of this scene done."""
        return replace(self, done={**self.done, self.at: replace(self.progress, **changes)})

    def trying_again(self) -> Self:
        """A way that leads back to a failed test gives the party another try."""
        return self.having(verdict="", clocks=()) if self.progress.verdict == "fail" else self

    def after(self, fight: Fight[Any, Switches]) -> Self:
        """After any fight that has ended. Only the scene's own counts."""
        stakes, ending = fight.position.stakes, fight.ending
        if not (stakes and ending and stakes.key == self.fighting):
            return self
        ours, theirs = (any(not f.out for f in side.fighters) for side in fight.view().sides)
        result = "lost" if ending.winner == 1 or not ours else "parted" if theirs else "over"
        return replace(self.having(fight=result), fighting="")

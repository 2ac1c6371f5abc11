"""How far a party has come through an adventure."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Literal, Self

from ..fights.fight import Fight
from ..rules.rulings import Switches
from .adventure import Scene, Verdict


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
    """What has been done in one scene. It stays done if the party comes back."""

    verdict: Verdict = ""
    fight: Literal["", "over", "lost", "parted"] = ""
    looted: bool = False
    rested: bool = False

    def due(self, scene: Scene) -> Due:
        trial = scene.trial
        avoided = trial and trial.avoids and self.verdict == "pass"
        steps = {
            Due.TRIAL: trial and not self.verdict,
            Due.FIGHT: scene.foes and not (self.fight or avoided),
            Due.DEFEAT: self.fight == "lost",
            Due.TRUCE: self.fight == "parted" and trial and trial.avoids and not avoided,
            Due.LOOT: scene.loot and not self.looted,
            Due.REST: scene.rest and not self.rested,
        }
        return next((step for step, waits in steps.items() if waits), Due.WAY)


@dataclass(frozen=True)
class Walk:
    """`adventure` and `at` are ids. `fighting` is the key of this scene's fight, while it is on.

    `set_out_with` are the ids of the members as it began.
    """

    adventure: str
    at: str
    done: Mapping[str, Progress] = field(default_factory=dict, hash=False)
    fighting: str = ""
    set_out_with: tuple[str, ...] = ()

    @property
    def progress(self) -> Progress:
        return self.done.get(self.at, Progress())

    def having(self, **changes: Any) -> Self:
        """With more of this scene done."""
        return replace(self, done={**self.done, self.at: replace(self.progress, **changes)})

    def trying_again(self) -> Self:
        """A way that leads back to a failed test gives the party another try."""
        return self.having(verdict="") if self.progress.verdict == "fail" else self

    def after(self, fight: Fight[Any, Switches]) -> Self:
        """After any fight that has ended. Only the scene's own counts."""
        stakes, ending = fight.position.stakes, fight.ending
        if not (stakes and ending and stakes.key == self.fighting):
            return self
        ours, theirs = (any(not f.out for f in side.fighters) for side in fight.view().sides)
        result = "lost" if ending.winner == 1 or not ours else "parted" if theirs else "over"
        return replace(self.having(fight=result), fighting="")

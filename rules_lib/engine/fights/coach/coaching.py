"""What a game tells its coach. It is all data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

BY_TYPE, BY_FIGURES = ("immune", "strong", "weak"), ("surer", "harder", "hardest")  # in any game


class Reason(NamedTuple):
    """Why one choice beats another. Its `words` follow "because", and hold no odds.

    In a game's list, it is for the options whose key or label fits the pattern `keys`. Its words
    may use {who} for the fighter, and {it} for the option's label.
    """

    name: str
    words: str
    keys: str = ""


@dataclass(frozen=True)
class Coaching:
    """`tricks` say why an option is the better one, and `traps` why it is the worse.

    `drills` has the names of the reasons that each kind of drill practises. A forecast takes
    about `effort` microseconds for a die or card, and `effort_each` more for each fighter.
    """

    tricks: Sequence[Reason] = ()
    traps: Sequence[Reason] = ()
    drills: Mapping[str, Sequence[str]] = field(default_factory=dict)
    effort: int = 20
    effort_each: int = 0

    def drill_for(self, reason: Reason) -> str | None:
        return next((kind for kind, names in self.drills.items() if reason.name in names), None)

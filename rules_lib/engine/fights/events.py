"""The log of a fight: facts, and the words that are made from them."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules.steps import Step


class Fact(StrEnum):
    """Every kind of event, for all the games. `amount` and `what` are as each one says."""

    ROUND = "round"  # amount: its number. A trip's day is one too
    ORDER = "order"  # who goes when is being settled
    ATTACK = "attack"  # what: the move
    MISS = "miss"
    DAMAGE = "damage"  # amount: how far the target's meter fell
    HEAL = "heal"  # amount: how far it rose
    OUT = "out"  # the target takes no more part
    STATUS = "status"  # what: the status that the target gains
    CURE = "cure"  # what: the status that it loses
    STAT = "stat"  # what: the stat, and amount: its change
    ITEM = "item"  # what: the item that the actor uses up
    THROW = "throw"  # what: the ball
    CATCH = "catch"
    ENTER = "enter"  # the actor steps up, or joins the fight
    ACT = "act"  # anything else that the actor chooses to do
    SKIP = "skip"  # the actor loses its action
    CHECK = "check"  # the rules make the actor roll
    CARDS = "cards"  # amount: how many were drawn or given up
    AWARD = "award"  # amount: the experience that the target wins
    SCENE = "scene"  # something befalls everyone
    OVERRULE = "overrule"  # how: the game master's touch. Its effects follow as other events
    END = "end"


@dataclass(frozen=True)
class Event:
    """One thing that happened. `actor` did it to `target`, and each is a `Standing.id` or None.

    `how` is the game's own word for this variety of its `kind`. `rolled` is the figure that the
    rules gave, where the meter moved by another `amount`, as when a blow is more than enough.
    """

    kind: Fact
    actor: str | None = None
    target: str | None = None
    amount: int = 0
    what: str = ""
    how: str = ""
    rolled: int | None = None


@dataclass(frozen=True)
class Entry:
    """One deed in the log, with its working. `side` is whose doing it was.

    `events` are its facts, in order. An entry saved before there were any has only its words.
    """

    title: str
    steps: tuple[Step, ...] = ()
    side: int | None = None
    events: tuple[Event, ...] = ()

    def text(self, *, working: bool = True) -> str:
        """In plain words. With no `working`, it has only what follows its last die."""
        steps = [each for each in self.steps if each.text]
        if not working:
            rolled = max((place for place, each in enumerate(steps) if each.dice), default=-1)
            steps = steps[rolled + 1 :] or steps[-1:]
        return " ".join([self.title, *(each.text for each in steps if each.text != self.title)])

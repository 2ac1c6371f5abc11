"""The game master's hand: a change to a running fight that no rule has made."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from ..text.checks import LONGEST_NAME, Checked, Limits, RulesError, quoted
from ..text.words import listed
from .events import Entry, Event, Fact
from .narration import Sentences, worded
from .views import View

CHANGE = Limits(1, 9999)
SIDE = Limits(0, 1)


class Touch(StrEnum):
    HURT = "hurt"  # `target` loses `amount`
    HEAL = "heal"  # it regains `amount`, and so may be back in the fight
    STATUS = "status"  # it gains the status `what`
    CURE = "cure"  # it loses the status `what`
    ADD = "add"  # a newcomer joins `side`, under the id `target`
    REMOVE = "remove"  # `target` leaves the fight unbeaten, as it is
    SKIP = "skip"  # whoever's turn it is loses it
    NEXT = "next"  # `target` is the next to act
    TAKE_OVER = "take over"  # a person now runs `side`
    HAND_BACK = "hand back"  # the computer does
    END = "end"  # `side` has won, if any has. `what` says how


_WITH_A_TARGET = (Touch.HURT, Touch.HEAL, Touch.STATUS, Touch.CURE, Touch.REMOVE, Touch.NEXT)
_NO_NEWS = (Touch.TAKE_OVER, Touch.HAND_BACK, Touch.END)  # the ending speaks for itself
_SENTENCES: Sentences = {
    (Fact.OVERRULE, Touch.HURT): "The game master hurts {target}.",
    (Fact.OVERRULE, Touch.HEAL): "The game master heals {target}.",
    (Fact.OVERRULE, Touch.STATUS): "The game master gives {target} a status.",
    (Fact.OVERRULE, Touch.CURE): "The game master clears a status from {target}.",
    (Fact.OVERRULE, Touch.ADD): "The game master brings {target} into the fight.",
    (Fact.OVERRULE, Touch.REMOVE): "The game master takes {target} out of the fight.",
    (Fact.OVERRULE, Touch.SKIP): "The game master skips this turn.",
    (Fact.OVERRULE, Touch.NEXT): "The game master lets {target} go next.",
    (Fact.OVERRULE, Touch.TAKE_OVER): "A person takes over the {side} side.",
    (Fact.OVERRULE, Touch.HAND_BACK): "The computer takes over the {side} side.",
    (Fact.OVERRULE, Touch.END): "The game master ends the fight.",
}


@dataclass(frozen=True)
class Overruling(Checked):
    """It is one more kind of answer, so a fight is replayed, saved and undone as ever."""

    touch: Touch
    target: str = ""
    amount: int = 0
    what: str = ""
    side: int | None = None

    def __post_init__(self) -> None:
        self._member(Touch, "touch")
        if self.touch in (Touch.HURT, Touch.HEAL):
            self._whole(CHANGE, "amount")
        if self.side is not None or self.touch in (Touch.ADD, Touch.TAKE_OVER, Touch.HAND_BACK):
            self._whole(SIDE, "side")
        if not isinstance(self.what, str) or len(self.what) > 2 * LONGEST_NAME:
            raise RulesError("what", f"must be a few words, not {quoted(self.what)}.")

    @property
    def event(self) -> Event:
        amount = self.amount or self.side or 0
        return Event(Fact.OVERRULE, None, self.target or None, amount, self.what, self.touch.value)

    @property
    def sentence(self) -> str:
        return worded(_SENTENCES, self.event, str, side=("first", "second")[self.side or 0])

    def check(self, view: View, statuses: Collection[str]) -> None:
        """Refuse what makes no sense in any game."""
        if self.touch not in _WITH_A_TARGET:
            return
        fighters = {each.id: each for side in view.sides for each in side.fighters}
        if not isinstance(self.target, str) or not (fighter := fighters.get(self.target)):
            known = listed([repr(each) for each in fighters], "or")
            raise RulesError("target", f"must be {known}, not {quoted(self.target)}.")
        if fighter.out and self.touch is not Touch.HEAL:
            raise RulesError(fighter.name, "is out of the fight already.")
        if self.touch is Touch.STATUS and self.what not in statuses:
            known = listed([repr(each) for each in statuses], "or")
            raise RulesError("status", f"must be {known}, not {quoted(self.what)}.")
        if self.touch is Touch.CURE and self.what not in fighter.statuses:
            raise RulesError(fighter.name, f"does not have the status {quoted(self.what)}.")


def rulings_in(log: Iterable[Entry]) -> Iterator[str]:
    """What the game master ruled in a fight, each with what came of it."""
    for entry in log:
        if any(each.kind is Fact.OVERRULE and each.how not in _NO_NEWS for each in entry.events):
            yield entry.text(working=False)

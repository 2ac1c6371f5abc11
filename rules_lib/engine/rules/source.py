"""What a rule may ask of the dice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Generic, NamedTuple

from .cards import COIN, HEADS, Drawn
from .odds import Odds, Outcome
from .steps import Use

FATE = ("−", "0", "+")  # the sides of a Fate die, which is drawn as a coin is
Marks = tuple[int, ...]
Judge = Callable[["Dice", Any, Any], Marks | None]


class InterruptedRollError(Exception):
    """The dice stop a rule in mid-roll. It is no fault of that rule's."""


class Link(NamedTuple):
    """One link of a chain. A link that calls for another must add at least 1."""

    amount: int
    again: bool


class Playable(ABC, Generic[Outcome]):
    """All that dice need of a rule."""

    @abstractmethod
    def _play(self, dice: "Dice") -> Outcome:
        """Follow the rule, asking `dice` for what it needs and telling each step."""

    def _shortcut(self) -> Odds[Outcome] | None:
        """The odds by a quicker way, for a hot rule. A test holds them equal to `_play`'s."""
        return None


class Dice(ABC):
    """A source of dice: random ones, the ones from a real table, or every one possible.

    Ask for a whole thing in one draw where there is a method for it. Counting then branches
    on that draw's few outcomes and not on every face.
    """

    listening = True  # if not, a hot rule may spare itself the making of its words
    follows_up = True  # if not, only the first dice are wanted, and none that they call for

    def headed(self, heading: str) -> AbstractContextManager[None]:
        """Meanwhile each sentence begins with that, which says whose rule it is."""
        return nullcontext()

    @abstractmethod
    def die(self, name: str, sides: int) -> int:
        """One face."""

    @abstractmethod
    def total(self, name: str, count: int, sides: int) -> int:
        """The sum of `count` dice."""

    @abstractmethod
    def keep(
        self, name: str, count: int, sides: int, *, best: int, lowest: bool = False
    ) -> tuple[int, ...]:
        """The `best` highest (or lowest) of `count` dice, the best first."""

    @abstractmethod
    def draw(
        self,
        name: str,
        among: Sequence[Drawn],
        count: int = 1,
        *,
        alike: Callable[[Drawn], Hashable] | None = None,
    ) -> tuple[Drawn, ...]:
        """So many different cards from those given.

        The caller promises to ignore their order, and to treat cards alike when `alike` gives
        them the same value. Counting then tries one hand of each make-up.
        """

    @abstractmethod
    def turn_up(
        self, name: str, among: Sequence[Drawn], worth: Callable[[Drawn], Outcome | None]
    ) -> Outcome:
        """The worth of the first card drawn that is not worth 0 or None."""

    def heads(self, name: str) -> bool:
        """Flip a coin."""
        return self.draw(name, COIN) == (HEADS,)

    @abstractmethod
    def follow(self, rule: Playable[Outcome]) -> Outcome:
        """The outcome of another rule."""

    @abstractmethod
    def settle(self, rule: Playable[Outcome | None]) -> Outcome:
        """The outcome of another rule, rolled again for as long as it gives None."""

    @abstractmethod
    def repeat(self, rule: Playable[int], times: int) -> int:
        """The sum of another rule's outcomes, rolled `times` times."""

    @abstractmethod
    def oppose(
        self, attack: Playable[Any], defence: Playable[Any], judge: Judge, *, times: int = 1
    ) -> Marks:
        """Roll `attack` so many times, then `defence` once, and add up the marks for each pair.

        `judge` may tell but not draw. When it gives None, both of that pair roll again.
        Each sum must be from 0 to 999.
        """

    @abstractmethod
    def compare(
        self, first: Playable[int], second: Playable[int] | int, say: Callable[[int, int], str]
    ) -> int:
        """1, 0 or −1, as the first total is above, level with or below the second.

        `say` is given both totals, and returns the sentence to tell.
        """

    @abstractmethod
    def chain(self, link: Playable[Link], *, enough: int) -> int:
        """The sum of links, rolled until one ends the chain.

        The caller promises to treat every sum from `enough` upwards alike. That makes the odds
        of an endless chain finite and exact. Real dice still roll the chain to its end.
        """

    def tell(  # noqa: B027 (counting tells nothing)
        self, text: str, use: Use | None = None, *, only: Sequence[int] | None = None
    ) -> None:
        """Explain the dice drawn since the last sentence, and mark how they were used.

        `only` names the kept faces that counted in the end; the others show as dropped.
        """

    def tell_in_turn(self, sentences: Sequence[tuple[str, Sequence[Use]]]) -> None:  # noqa: B027
        """Share the latest dice among sentences. Each takes one die for each use that it gives."""

    def tally(self, name: str, total: int) -> int:
        """Record a total in the result, and hand it back."""
        return total

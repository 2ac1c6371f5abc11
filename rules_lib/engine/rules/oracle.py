"""The oracle, a house rule for any table: ask a question, and the dice say yes or no."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pkgutil import get_data

from ..text.words import when
from .result import Result
from .rule import Rule
from .rulings import Evidence, Ruling
from .source import Dice

ORACLE = Ruling(
    question="Who decides what nobody at the table knows yet?",
    answer="The oracle. Ask a question, say how likely a yes is, and roll two dice. The first says "
    "yes or no. Doubles add a twist, from a table of 36.",
    reason="The text leaves it all to the GM. An oracle helps one who is stuck, or a lone player.",
    evidence=Evidence.GUESS,
)


class Likelihood(StrEnum):
    """How likely a yes is."""

    VERY_LIKELY = "very likely"
    LIKELY = "likely"
    EVEN = "even"
    UNLIKELY = "unlikely"
    VERY_UNLIKELY = "very unlikely"


class Answer(StrEnum):
    """What the oracle says."""

    NO = "no"
    NO_WITH_A_TWIST = "no, with a twist"
    YES_WITH_A_TWIST = "yes, with a twist"
    YES = "yes"


NEEDS = {each: face for face, each in enumerate(Likelihood, 2)}


@cache
def twists() -> dict[tuple[int, int], str]:
    """By the faces of two dice."""
    lines = (get_data(__package__, "twists.txt") or b"").decode().splitlines()
    rows = (each.split(maxsplit=2) for each in lines)
    return {(int(first), int(second)): words for first, second, words in rows}


@dataclass(frozen=True, kw_only=True)
class Oracle(Rule[Answer]):
    """`chance()` is that of a yes. Doubles call for two more dice, which pick the twist.

    >>> Oracle(likelihood="likely").chance(), Oracle().replay(4, 1).outcome.value
    (Fraction(2, 3), 'yes')
    """

    likelihood: Likelihood | str = Likelihood.EVEN

    _named_outcomes = Answer

    def __post_init__(self) -> None:
        self._member(Likelihood, "likelihood")

    def _play(self, dice: Dice) -> Answer:
        needs, face = NEEDS[Likelihood(self.likelihood)], dice.die("the answer", 6)
        yes = face >= needs
        dice.tell(f"A yes needs {needs} or more, so a {face} is a {'yes' if yes else 'no'}.")
        if dice.die("doubles", 6) != face:
            dice.tell("No doubles, so no twist.")
            return Answer.YES if yes else Answer.NO
        dice.tell("Doubles! Roll two more dice for a twist.")
        dice.tell(twists()[dice.die("the twist", 6), dice.die("the twist", 6)])
        return Answer.YES_WITH_A_TWIST if yes else Answer.NO_WITH_A_TWIST

    def succeeds(self, outcome: Answer) -> bool:
        return outcome in (Answer.YES, Answer.YES_WITH_A_TWIST)

    def _headline(self, outcome: Answer) -> str:
        return outcome.capitalize()


def answered(question: str, result: Result[Answer]) -> str:
    """For the journal.

    >>> answered("Is it locked?", Oracle().replay(2, 2, 4, 2))
    '“Is it locked?” The oracle says no, with a twist. Something breaks. What was it?'
    """
    twist = when(result.outcome not in (Answer.YES, Answer.NO), f" {result.steps[-1].text}")
    return f"{when(question, f'“{question}” ')}The oracle says {result.outcome}.{twist}"

"""A question that is made afresh from a rule, and how an answer to it is marked."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeVar

from rules_lib.engine.rules.odds import Outcome
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.rules.steps import Die, Step

_Thing = TypeVar("_Thing")
_MOST_OPTIONS = 4


def plain(answer: object) -> str:
    """
    >>> plain(" Mixed  SUCCESS! "), plain("−3"), plain("×10"), plain("+4")
    ('mixedsuccess', '-3', '10', '4')
    """
    text = unicodedata.normalize("NFKC", str(answer)).casefold().replace("−", "-")
    return re.sub(r"^[x×*+](?=\d)|hp$", "", re.sub(r"[\s!'’]|\.$", "", text))


@dataclass(frozen=True)
class Question:
    """`slips` says what went wrong for some of the wrong `options`."""

    text: str
    dice: tuple[Die, ...]
    answer: str
    options: tuple[str, ...]
    slips: Mapping[str, str]
    working: tuple[Step, ...]

    def understood(self, typed: str) -> str | None:
        """The answer that was meant, or None if it is no answer to this question."""
        text = plain(typed)
        if re.fullmatch(r"-?\d{1,9}", text) and re.fullmatch(r"-?\d+", plain(self.answer)):
            return next((each for each in self.options if int(plain(each)) == int(text)), text)
        exact = [
            each for each in self.options if text in (plain(each), plain(each).removeprefix("d"))
        ]
        begun = [each for each in self.options if len(text) > 2 and plain(each).startswith(text)]
        found = exact or begun
        return found[0] if len(found) == 1 else None


# It takes the game's `Rulings` too. Its words may have blanks, which `ask` fills in.
Drill = Callable[[Random, Any], Question]


def ask(drill: Drill, chance: Random, rulings: Switches) -> Question:
    asked = drill(chance, rulings)
    slips = {wrong: rulings.worded(why) for wrong, why in asked.slips.items()}
    return replace(asked, text=rulings.worded(asked.text), slips=slips)


def between(chance: Random, low: int, high: int) -> int:
    # random() is the one method whose sequence Python promises to keep for a seed.
    return low + int(chance.random() * (high - low + 1))


def one_of(chance: Random, *things: _Thing) -> _Thing:
    return things[between(chance, 0, len(things) - 1)]


def question(
    text: str,
    working: Result[Outcome] | str,
    answer: int | str,
    slips: Iterable[tuple[int | str, str]] = (),
    among: Iterable[str] = (),
) -> Question:
    """A slip that gives the right answer is left out. Near numbers fill up the options."""
    steps = (Step(working),) if isinstance(working, str) else working.steps
    wrong: dict[int | str, str] = {}
    for slip, why in slips:
        if slip != answer:
            wrong.setdefault(slip, why)
    if isinstance(answer, int):
        near = (answer + step for step in (1, -1, 2, 3) if answer + step >= 0)
        numbers = list(dict.fromkeys([answer, *map(int, wrong), *near]))[:_MOST_OPTIONS]
        among = map(str, sorted(numbers))
    # The dice are shown as they fell, with no marks to give the answer away.
    dice = tuple(Die(d.name, d.sides, d.face, drawn=d.drawn) for s in steps for d in s.dice)
    explained = {str(slip): why for slip, why in wrong.items()}
    return Question(text, dice, str(answer), tuple(among), explained, steps)

"""A first adventure: a small map of scenes, which begins at "start"."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from rules_lib.engine.rules.odds import Outcome
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.rulings import Switches

START = "start"
GUESSES = ("Probably not", "About even", "Probably")
_EVEN = Fraction(2, 5), Fraction(3, 5)


class Turn(NamedTuple):
    """What the story says, and the scene that it leads to."""

    text: str
    to: str


@dataclass(frozen=True)
class Fork:
    text: str
    choices: tuple[Turn, ...]


@dataclass(frozen=True)
class RollScene:
    """One roll. `teaches` is its rule in a sentence or two, and `page` is where to read more.

    `results` is by an outcome's name, or else by "win" and "lose".
    """

    text: str
    teaches: str
    page: str
    rule: Rule[Any]
    results: Mapping[str, Turn]

    def after(self, outcome: object) -> Turn:
        plain = "win" if self.rule.succeeds(outcome) else "lose"
        return self.results.get(str(outcome)) or self.results[plain]

    @property
    def best_guess(self) -> str:
        chance = self.rule.chance()
        return GUESSES[(chance >= _EVEN[0]) + (chance > _EVEN[1])]


@dataclass(frozen=True)
class End:
    text: str


Scene = Fork | RollScene | End


@dataclass(frozen=True)
class Lesson:
    """`party` is on the stage throughout, and each of the `others` once the story names them.

    `sheets` takes the reader's name and the scenes visited. It gives the characters to keep, with
    any trainer first.
    """

    title: str
    scenes: Mapping[str, Scene]
    party: Sequence[str]
    others: Sequence[str]
    sheets: Callable[[str, Collection[str]], Sequence[object]]

    def under(self, rulings: Switches) -> "Lesson":
        """With each roll played by those rulings, and each blank in its words filled in."""
        return replace(self, scenes=_under(self.scenes, rulings))


def _under(part: Any, rulings: Switches) -> Any:
    if isinstance(part, Switches):
        return rulings
    if type(part) is str:
        return rulings.worded(part)
    if isinstance(part, Turn):
        return Turn(rulings.worded(part.text), part.to)
    if type(part) is tuple:
        return tuple(_under(each, rulings) for each in part)
    if isinstance(part, dict):
        return {name: _under(each, rulings) for name, each in part.items()}
    if isinstance(part, Scene | Rule) and is_dataclass(part):
        given = (each.name for each in fields(part) if each.init)
        return replace(part, **{name: _under(getattr(part, name), rulings) for name in given})
    return part


def fork(text: str, **choices: str) -> Fork:
    """Each keyword is a scene, and its value is the choice that leads there."""
    return Fork(text, tuple(Turn(label, to) for to, label in choices.items()))


def trial(
    text: str, topic: tuple[str, str], rule: Rule[Outcome], **results: tuple[str, str]
) -> RollScene:
    return RollScene(text, *topic, rule, {name: Turn(*turn) for name, turn in results.items()})


@dataclass(frozen=True)
class Visit:
    """One scene of the story so far. `told` is how the reader left it.

    A first visit is a `replay` if the story has been finished before.
    """

    scene: str
    guess: str = ""
    result: Result[str] | None = None
    told: str = ""
    onward: str = ""
    replay: bool = False
    kept: str = ""  # at an ending, the id of the member who was kept

"""An example of play: a scene and then a round, in the players' voices.

A script gives only the words, the choices and the faces of the dice. The rules do the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple

from rules_lib.engine.fights.decisions import Option
from rules_lib.engine.fights.events import Fact
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.rulings import Switches

Answers = Sequence[str | int]


class Voice(NamedTuple):
    who: str
    words: str


def voices(script: str, **numbers: object) -> list[Voice]:
    """
    >>> voices("Ada: It hits. | Ben: For {damage}!", damage=7)
    [Voice(who='Ada', words='It hits.'), Voice(who='Ben', words='For 7!')]
    """
    lines = (each.strip().partition(": ") for each in script.split("|") if each.strip())
    return [Voice(who, words.format(**numbers)) for who, _, words in lines]


@dataclass(frozen=True)
class Talk:
    """`facing` names whoever the party has before it."""

    said: str
    facing: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Try(Talk):
    """A roll. It has words for either result, as a reader who takes over may get the other.

    `landed` takes their place for the script's own `faces`.
    """

    ask: str = "Will it work?"
    rule: Rule[Any]
    faces: Answers
    passed: str
    failed: str
    landed: str = ""

    @cached_property
    def result(self) -> Result[Any]:
        return self.rule.replay(*self.faces)

    def then(self, result: Result[Any]) -> list[Voice]:
        if self.landed and result is self.result:
            return voices(self.landed)
        return voices(self.passed if result.succeeded else self.failed)


@dataclass(frozen=True)
class Play:
    """A step of the round. The reader is asked between the `choices` and the `dice`.

    The answer is yes if something of the kind that it `expects` happens. `then` may give the
    {damage} that was done, and what the one who took it has {left}.
    """

    said: str
    choices: Answers = ()
    ask: str = ""
    dice: Answers = ()
    then: str = ""
    expects: Fact = Fact.DAMAGE


class Played(NamedTuple):
    """The fight as a step found it, as the dice were picked up, and as they left it."""

    before: Fight[Any, Switches]
    poised: Fight[Any, Switches]
    after: Fight[Any, Switches]
    chosen: Sequence[Option]
    came_true: bool
    then: Sequence[Voice]


def _played(fight: Fight[Any, Switches], step: Play) -> Played:
    poised, chosen = fight, list[Option]()
    for key in step.choices:
        options = poised.pending.options if poised.pending else ()
        chosen += [each for each in options if each.key == key and each.chosen is None]
        poised = poised.choose(key)
    after = reduce(Fight.choose, step.dice, poised)
    seen = sum(len(entry.events) for entry in fight.log)
    events = [event for entry in after.log for event in entry.events][seen:]
    blows = [each for each in events if each.kind is Fact.DAMAGE]
    fighters = {each.id: each for side in after.view().sides for each in side.fighters}
    numbers = {
        "damage": sum(each.amount if each.rolled is None else each.rolled for each in blows),
        "left": fighters[blows[-1].target or ""].left if blows else 0,
    }
    came_true = any(each.kind is step.expects for each in events)
    return Played(fight, poised, after, chosen, came_true, voices(step.then, **numbers))


@dataclass(frozen=True, kw_only=True)
class Example:
    """`players` says whom each one plays, and `party` who is on the stage.

    A game with no fights has no `fight`, and plays its round with ordinary rolls.
    """

    title: str
    players: Mapping[str, str]
    party: Sequence[str]
    scene: Sequence[Talk]
    round: Sequence[Talk | Play]
    fight: Callable[[], Fight[Any, Switches]] | None = None

    @property
    def steps(self) -> Sequence[Talk | Play]:
        return (*self.scene, *self.round)

    @cached_property
    def played(self) -> Mapping[int, Played]:
        """For each step of the fight, by its place among all the steps."""
        fight, found = self.fight() if self.fight else None, {}
        for place, step in enumerate(self.steps):
            if fight and isinstance(step, Play):
                found[place] = _played(fight, step)
                fight = found[place].after
        return found

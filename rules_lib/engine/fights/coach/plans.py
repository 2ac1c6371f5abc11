"""The ways to take a turn: any settings, such as a target, and then one action."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..decisions import Decision, Option
from ..skill import Skill
from .moment import Moment

Allowed = Callable[[Option], bool]
_MOST_SETTINGS = 4


def anything(_option: Option) -> bool:
    return True


def has_a_choice(decision: Decision | None) -> bool:
    """Whether a side has something to weigh. A die, or a card that lies face down, is not that."""
    if not decision or decision.side is None or decision.blind:
        return False
    return len(decision.options) > 1


def _offered(fight: Moment) -> dict[str, Option]:
    return {each.key: each for each in fight.pending.options} if fight.pending else {}


@dataclass(frozen=True)
class Plan:
    """The `steps` to choose. The last is the action, which is taken from the moment `poised`."""

    steps: tuple[Option, ...]
    poised: Moment = field(compare=False, repr=False)

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(each.key for each in self.steps)

    @property
    def options(self) -> tuple[Option, ...]:
        """The settings that are in force by then, and the action."""
        return (*(each for each in _offered(self.poised).values() if each.chosen), self.steps[-1])

    @property
    def gist(self) -> tuple[str, ...]:
        """Equal for two plans that come to the same."""
        return tuple(each.key for each in self.options)


def plan_of(fight: Moment, key: str) -> Plan:
    """One action, with the settings as they are."""
    return Plan((_offered(fight)[key],), fight)


def _computers(fight: Moment, skill: Skill) -> Plan | None:
    steps: list[Option] = []
    while (asked := fight.pending) and len(steps) <= _MOST_SETTINGS:
        key = (skill is Skill.NEWCOMER and asked.plain) or asked.advice
        steps.append(option := _offered(fight)[key])
        if option.chosen is None:
            return Plan(tuple(steps), fight)
        fight = fight.choose(key)
    return None


class Plans:
    """Those `allowed` at one decision. A newcomer's is `plain`, and an expert's is `advised`."""

    def __init__(self, fight: Moment, allowed: Allowed) -> None:
        self._fight, self._allowed = fight, allowed
        self.plain, self.advised = (self._kept(_computers(fight, each)) for each in Skill)

    def _kept(self, plan: Plan | None) -> Plan | None:
        return plan if plan and all(map(self._allowed, plan.steps)) else None

    @property
    def likely(self) -> list[Plan]:
        return list({each.gist: each for each in (self.advised, self.plain) if each}.values())

    def others(self) -> Iterator[Plan]:
        """Each other action, and each other setting with the action that is usual after it."""
        seen = {each.gist for each in self.likely}
        for option in filter(self._allowed, _offered(self._fight).values()):
            plan = self._kept(self._begun_with(option))
            if plan and plan.gist not in seen:
                seen.add(plan.gist)
                yield plan

    def _begun_with(self, option: Option) -> Plan | None:
        if option.chosen is None:
            return Plan((option,), self._fight)
        if option.chosen or not (asked := (poised := self._fight.choose(option)).pending):
            return None
        offered = _offered(poised)
        usual = (offered.get(key) for key in (asked.plain, *(p.keys[-1] for p in self.likely)))
        action = next((each for each in usual if each and each.chosen is None), None)
        return Plan((option, action), poised) if action else None

"""A hint for the decision that a fight waits on."""

from collections.abc import Generator
from dataclasses import dataclass

from ...solvers.work import Work, with_progress
from ..skill import Skill
from .coaching import Reason
from .moment import Moment
from .plans import Allowed, Plan, Plans, anything, has_a_choice
from .racing import raced
from .reasons import name_of, reason_for
from .trials import Budget, Trials

_RACE, _CHECK = 100_000, Budget(300, 70_000, 6)
_SURE, _WORTH_SAYING = 1.65, 0.03  # in standard errors, and in chance to win


@dataclass(frozen=True)
class Hint:
    """A plan, its name and the reason for it. `obvious` names a newcomer's choice, if that differs.

    If the plan clearly wins more often, `chances` has the estimates for both, from `runs`.
    """

    plan: Plan
    label: str
    reason: Reason
    obvious: str = ""
    chances: tuple[float, float] | None = None
    runs: int = 0


def _hint(fight: Moment, skill: Skill, allowed: Allowed) -> Generator[None, None, Hint | None]:
    plans = Plans(fight, allowed)
    yield
    if not (others := list(plans.others())) and not plans.likely:
        return None
    best = yield from raced(plans.likely, others, skill, "hint", _RACE)
    obvious = plans.plain or plans.advised
    if obvious and best.gist != obvious.gist:
        trials = Trials([best, obvious], skill, "hint check")
        yield from _CHECK.spend(trials)
        lead, wins = trials.gap(best, obvious), trials.gap(best, obvious, wins_only=True)
        # The computer's advice needs only to hold its own. Any other plan must prove itself.
        if lead.size > (0 if best == plans.advised else lead.error):
            clear = wins.size > max(_SURE * wins.error, _WORTH_SAYING)
            chances = (trials.chance(best), trials.chance(obvious)) if clear else None
            names, why = (name_of(best, obvious), name_of(obvious, best)), reason_for(best, obvious)
            return Hint(best, names[0], why, names[1], chances, trials.count)
        best = obvious
    return Hint(best, name_of(best), reason_for(best))


def can_be_hinted(fight: Moment) -> bool:
    return fight.is_about_winning and has_a_choice(fight.pending)


def hinting(
    fight: Moment, *, skill: Skill = Skill.EXPERT, allowed: Allowed = anything
) -> Work[Hint | None]:
    """It names only options that are `allowed`, and the first side then plays on with `skill`.

    None if there is nothing to choose. It knows no more than the one who decides.
    """
    if not can_be_hinted(fight):
        return None
    return (yield from with_progress(_hint(fight, skill, allowed), 0.5))

"""Finding the best of several plans with a fixed amount of work."""

from collections.abc import Generator, Sequence
from math import ceil, log2

from ..skill import Skill
from .plans import Plan
from .trials import Trials

_FEWEST_EACH, _MOST_EACH = 3, 80  # runs of a plan in one heat
_CLEAR = 2  # standard errors, as the best of many is partly the luckiest


def raced(
    likely: Sequence[Plan], others: Sequence[Plan], skill: Skill, seed: str, effort: float
) -> Generator[None, None, Plan]:
    """The winner, by successive halving. Its own figures flatter it, so they are not given.

    The `likely` plans, best first, are never dropped, and it takes a clear lead to beat them. If
    there is no time for all the `others`, the last are left out.
    """
    trials = Trials(likely or others[:1], skill, seed)
    if len(likely) + len(others) == 1:
        return trials.ranked()[0]
    yield from trials.run()
    each = trials.effort / len(trials.runs)
    room = int(effort / 3 / _FEWEST_EACH / each) - len(likely)
    field = [*likely, *others[: max(room, not likely)]]
    trials, heats = Trials(field, skill, f"{seed} heats"), max(1, ceil(log2(len(field))) - 1)
    for heat in range(1, heats + 1) if field[1:] else ():
        most = trials.count + _MOST_EACH
        while trials.count < most and trials.effort < effort * heat / heats:
            yield from trials.run()
        ranked = trials.ranked()
        trials.keep([*likely, *ranked[: ceil(len(ranked) / 2)]])
    best = trials.ranked()[0]
    for plan in likely:
        if plan == best or (gap := trials.gap(best, plan)).size <= _CLEAR * gap.error:
            return plan
    return best

"""How much the lab will count at one time."""

from collections.abc import Sequence

from rules_lib.engine.notation.expression import MOST_WORK, Expression
from rules_lib.engine.text.checks import RulesError

MOST_TOTALS = 1_000_000
MOST_MEGABYTES = 200


def check_limits(rolls: Sequence[Expression]) -> None:
    """Refuse before counting. One Python serves all of a reader's tabs, and a phone's is small."""
    totals = sum(each.cost.size for each in rolls)
    megabytes = sum(each.cost.memory for each in rolls) / 10**6
    work = sum(each.cost.work for each in rolls) / (2 * MOST_WORK)
    if totals > MOST_TOTALS:
        fault = f"could have {totals:,} different totals, and the lab holds {MOST_TOTALS:,}"
    elif megabytes > MOST_MEGABYTES:
        fault = f"could need {megabytes:,.0f} MB to count, and the lab has {MOST_MEGABYTES}"
    elif work > 1:
        fault = f"would take {max(1.1, work):.1f} times the most counting that the lab does at once"
    else:
        return
    subject = "these rolls together" if rolls[1:] else "this roll"
    raise RulesError(subject, f"{fault}. Use fewer dice or sides.")

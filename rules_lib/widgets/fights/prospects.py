"""A forecast in words and tables."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.forecast import USUAL_RUNS
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.solvers.solution import Solution
from rules_lib.engine.text.html import Html, join, table, tag
from rules_lib.engine.text.words import count, decimal, when

from ..kit.sentences import sentence

SKILLS = "Newcomers just make their best attack, and experts use every trick."
# By the least percentage. The chances that Prepare suggests lie in the middle of these steps.
_VERDICTS = {
    81: "An easy win",
    60: "A likely win",
    40: "A toss-up",
    20: "A likely loss",
    0: "A very likely loss",
}


def _length(odds: Solution) -> str:
    return "no end" if odds.rounds is None else decimal(odds.rounds, 0)


def doubt(odds: Solution) -> str:
    low, high = odds.interval
    return f"{odds.percent(low if odds.win else 0)} to {odds.percent(high if odds.win < 1 else 1)}"


def _with_margin(odds: Solution) -> str:
    half = (odds.interval[1] - odds.interval[0]) / 2
    margin = when(0.005 <= odds.win < 0.995, f" (±{max(1, round(100 * half))})")
    return odds.percent(odds.win) + margin


def _estimates(caption: str, heads: list[str], rows: list[tuple[str, ...]], who: str) -> Html:
    key = f"“Someone drops” is any of the party being knocked out. {who}"
    key += when(
        any("±" in each for row in rows for each in row), " A ± shows how far off one may be."
    )
    return join(table(caption, ["Fight", *heads], rows), "\n", tag("p.rules-hint", key))


def forecasts(caption: str, fights: Mapping[str, Solution], *, by_habit: bool = False) -> Html:
    """For comparing rules or ways to play. Unless it plays `by_habit`, the party is expert."""
    rows: list[tuple[str, ...]] = [
        (name, _with_margin(odds), odds.percent(odds.someone_drops), _length(odds))
        for name, odds in fights.items()
    ]
    who = "These are estimates for experts, from the computer playing its best on both sides."
    if by_habit:
        who = "These are estimates, from the computer playing as each row says."
    return _estimates(caption, ["Party wins", "Someone drops", "Rounds"], rows, who)


def fairness(
    caption: str, fights: Mapping[str, Fight[Any, Switches]], runs: int = USUAL_RUNS
) -> Html:
    """For fights that a group may play: each one's odds at both skills."""
    rows: list[tuple[str, ...]] = []
    for name, fight in fights.items():
        both = [fight.forecast(runs=runs, skill=each) for each in Skill]
        rows.append((name, *map(_with_margin, both), both[0].percent(both[0].someone_drops)))
    heads = [*(f"{each.players.title()} win" for each in Skill), "Someone drops"]
    who = f"That figure is for newcomers. {SKILLS} All are estimates, from many fights."
    return _estimates(caption, heads, rows, who)


def method(odds: Solution) -> str:
    return f"Estimated from {odds.runs:,} fights. Very likely {doubt(odds)}."


def verdict(odds: Solution) -> str:
    if odds.endless == 1:
        return "This fight never ends. Nobody can win it."
    how_hard = next(text for least, text in _VERDICTS.items() if round(100 * odds.win) >= least)
    return f"{how_hard}: {Skill(odds.skill).players} win {_roughly(odds)} of the time."


def wins(odds: Solution) -> str:
    return f"{Skill(odds.skill).players.title()} win {_roughly(odds)}"


def _roughly(odds: Solution) -> str:
    return when(0.005 <= odds.win < 0.995, "about ") + odds.percent(odds.win)


def shares(odds: Solution) -> Html:
    bar = join(
        tag(
            f"span.rules-{name.lower()}",
            when(share > 0.14, name),
            style=f"flex:{float(share):.3f}",
        )
        for name, share in {"Win": odds.win, "Draw": odds.draw, "Lose": odds.loss}.items()
    )
    return tag("div.rules-shares", bar, aria_hidden=True)


def _usual_lengths(odds: Solution) -> tuple[int, int]:
    """The rounds that leave out the shortest tenth of fights, and the longest."""
    below = dict(zip(odds.lengths, accumulate(odds.lengths.values()), strict=True))
    low, high = (next(n for n, share in below.items() if share >= cut) for cut in (0.1, 0.9))
    return low, high


def course(odds: Solution) -> str:
    """How the fight tends to go."""
    low, high = _usual_lengths(odds)
    length = f"Most fights last {when(low < high, f'{low} to ')}{count(high, 'round')}."
    if odds.endless >= 0.005:
        length = f"It never ends {odds.percent(odds.endless)} of the time. {length}"
    elif odds.draw >= 0.005:
        length = f"It is a draw {odds.percent(odds.draw)} of the time. {length}"
    return f"Someone in the party drops {odds.percent(odds.someone_drops)} of the time. {length}"


def costs(odds: Solution, meter: str) -> Html:
    """What it does to each member, and to their things."""
    rows = [
        (f.name, odds.percent(f.drops), f"{decimal(f.left)} of {f.full}") for f in odds.fighters
    ]
    things = [f"{name}, {decimal(left)} of {had}" for name, (left, had) in odds.supplies.items()]
    bag = when(things, f"Left in the end, on average: {'; '.join(things)}.")
    members = table("What it costs", ["Who", "Drops", f"{meter} left, on average"], rows)
    return members + sentence(bag, "rules-hint")


def spread_of_rounds(odds: Solution) -> Html:
    """In at most ten rows, the last of which takes in every longer fight."""
    first, last = min(odds.lengths), max(odds.lengths)
    width = max(1, -(-(_usual_lengths(odds)[1] - first + 1) // 9))
    rows = []
    for place, start in enumerate(range(first, last + 1, width)[:10]):
        end = last if place == 9 else min(last, start + width - 1)
        share = sum(odds.lengths.get(each, 0) for each in range(start, end + 1))
        bar = tag("span.rules-meter", style=f"--left:{round(100 * share)};--pips:1")
        rows.append((f"{start}{when(end > start, f' to {end}')}", odds.percent(share) + bar))
    return table("When it ends", ["Round", "Chance"], rows)

"""The rules that a journey teaches, each in two sentences, and which one to show next.

A *cue* is a few words for something that is happening, such as "offer split Tackle", "we damage"
or "step trial". A tip names its cues by patterns, in which * stands for anything.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..adventures.steps import Steps
from ..adventures.walk import Learning
from ..fights.fight import Fight
from ..fights.tricks import matches, without_tricks
from ..parties.party import Party
from ..rules.rulings import Evidence, Switches
from ..text.checks import one_of
from ..text.sections import ALOUD, Section, at_line, sections

_SIDES = {0: "we", 1: "they", None: "all"}
_LISTS = ("when", "used", "hides")


@dataclass(frozen=True, kw_only=True)
class Tip:
    """It is shown `when` a cue matches, and its rule has been `used` when one of those does.

    Until a scene teaches it, it `hides` the options whose keys match. It stands for the lines of
    the one-sheet summary that begin as those of its `sheet`. `page` has the whole rule, and may end
    in an anchor. One with `evidence` is our ruling or house rule. `text` may have blanks for those.
    """

    id: str
    title: str
    text: str
    page: str
    evidence: Evidence | None = None
    when: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    hides: tuple[str, ...] = ()
    sheet: tuple[str, ...] = ()


class Moment(NamedTuple):
    """`fight` is the one on the table, whether or not it has ended."""

    party: Party[Any]
    steps: Steps[Any]
    fight: Fight[Any, Switches] | None


def _tip(section: Section) -> Tip:
    section.check_keys(["id", "page", "ours", "sheet", ALOUD, *_LISTS])

    def values(key: str) -> list[str]:
        return [each.value for each in section.entries if each.key == key]

    lists = {k: tuple(p.strip() for v in values(k) for p in v.split(",")) for k in _LISTS}
    with at_line(section.line):
        return Tip(
            id="".join(values("id")),
            title=section.title,
            text=" ".join(values(ALOUD)),
            page="".join(values("page")),
            evidence=next((one_of("ours", each, Evidence) for each in values("ours")), None),
            when=lists["when"],
            used=lists["used"] or lists["when"],
            hides=lists["hides"],
            sheet=tuple(values("sheet")),
        )


def read_tips(text: str) -> dict[str, Tip]:
    """By id. When two are due at once, the earlier comes first."""
    return {tip.id: tip for tip in map(_tip, sections(text)[1:])}


def fight_cues(fight: Fight[Any, Switches], hidden: tuple[str, ...]) -> Iterator[str]:
    yield "fight"
    for entry in fight.log:
        for event in entry.events:
            yield f"{_SIDES[entry.side]} {event.kind} {event.how} {event.what}".strip()
    if (asked := fight.pending) and asked.side == 0:
        yield from (f"offer {each.key}" for each in without_tricks(asked, hidden).options)
    if ending := fight.ending:
        yield {0: "won", 1: "lost"}.get(-1 if ending.winner is None else ending.winner, "drawn")


def scene_cues(steps: Steps[Any]) -> Iterator[str]:
    scene, verdict = steps.scene, steps.walk.progress.verdict
    yield f"step {steps.due.name.lower()}"
    yield from (f"teach {each}" for each in scene.teaches)
    if scene.town:
        yield "town"
    if trial := scene.trial:
        how = " everyone" * trial.everyone
        yield f"{'tried' if verdict else 'test'} {trial.skill}{how} {verdict}".strip()
    if trial and trial.has_stakes:
        yield from (f"rolled {each}" for each in steps.walk.progress.cues)
        attempts = steps.attempts() if not verdict else []
        yield from (f"offer {cue}" for each in attempts for cue in each.cues)
    if scene.challenge and scene.challenge.style:
        yield f"style {scene.challenge.style}"


def hidden_by(tips: Collection[Tip], learning: Learning | None) -> tuple[str, ...]:
    if not learning or learning.all_tricks:
        return ()
    return tuple(p for each in tips if each.id not in learning.taught for p in each.hides)


def learnt(tips: Sequence[Tip], learning: Learning, cues: Collection[str]) -> Learning:
    """With the next tip on show: for what has just happened, or what is on offer, or a late one."""
    fresh = [each for each in tips if each.id not in learning.used and matches(each.used, cues)]
    waiting = [each for each in tips if each.id not in learning.shown]
    due = [each for each in waiting if matches(each.when, cues)]
    ahead = [each for each in due if each.id not in learning.used]
    late = [each for each in waiting if each.id in learning.used]
    tip = next((each.id for each in (*(t for t in waiting if t in fresh), *ahead, *due, *late)), "")
    used = (*learning.used, *(each.id for each in fresh))
    return replace(learning, tip=tip, shown=(*learning.shown, *[tip] * bool(tip)), used=used)

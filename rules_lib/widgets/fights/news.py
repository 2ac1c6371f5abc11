"""What has just happened in a fight, and its whole log."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from html import escape

from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.html import Html, markup
from rules_lib.engine.text.words import when

from .terms import Terms

_ACTED_OUT = (
    Fact.ATTACK,
    Fact.MISS,
    Fact.DAMAGE,
    Fact.HEAL,
    Fact.OUT,
    Fact.THROW,
    Fact.CATCH,
    Fact.STATUS,
)
_MOST_DICE = 4


def log_html(log: Iterable[Entry], terms: Terms) -> str:
    lines = (
        f"<li><strong>{terms.mark(entry.title, entry)}</strong> "
        f"{terms.mark(' '.join(step.text for step in entry.steps), entry)}</li>"
        for entry in log
    )
    return f'<ul class="rules-log">{"".join(lines)}</ul>'


def changes_in(entries: Iterable[Entry], *, as_rolled: bool = False) -> Mapping[str, int]:
    """How far each fighter's meter has moved, or else the damage and healing that were rolled."""
    moved = Counter[str]()
    for event in (each for entry in entries for each in entry.events):
        if event.target and event.kind in (Fact.DAMAGE, Fact.HEAL):
            amount = event.rolled or 0 if as_rolled else event.amount
            moved[event.target] += amount if event.kind is Fact.HEAL else -amount
    return moved


def _told(entry: Entry, ending: str, terms: Terms | None, *, rolling: bool) -> str:
    """How it ended, with its dice. The working opens beneath, and stays open while it is rolled."""

    def marked(text: str) -> str:
        return terms.mark(text, entry) if terms else markup(text)

    def worked(steps: Sequence[Step]) -> str:
        return steps_html(replace(each, text=Html(marked(each.text))) for each in steps)

    steps = [each for each in entry.steps if each.text != ending]
    title = when(entry.title != ending, f"<strong>{marked(entry.title)}</strong> ")
    dice = [die for step in steps for die in step.dice]
    if len(steps) < 2 and len(dice) <= _MOST_DICE:
        last, working = steps, []
    elif rolling:
        return title + worked(steps)
    else:
        last, working = steps[-1:], steps if steps[-1].dice else steps[:-1]
    shown = "".join(map(die_svg, dice[:_MOST_DICE] if len(dice) <= 2 * _MOST_DICE else ()))
    said = when(shown, f'<span class="rules-dice">{shown}</span>')
    said += f"<span>{title}{marked(''.join(each.text for each in last))}"
    if not working:
        return when(title or last, f'<p class="rules-said">{said}</span></p>')
    summary = f'<summary class="rules-said">{said} <u>How?</u></span></summary>'
    return f"<details>{summary}{worked(working)}</details>"


def news_html(
    entries: Sequence[Entry], ending: str = "", terms: Terms | None = None, *, rolling: bool = False
) -> str:
    """The stage shows the round and the `ending` itself. front/stage.js acts out the events."""
    events = []
    for entry in entries:
        if not entry.steps and [each.kind for each in entry.events] == [Fact.ROUND]:
            continue
        side = "" if entry.side is None else f" rules-side-{entry.side}"
        acts = [(e.kind, e.actor, e.target, e.amount) for e in entry.events if e.kind in _ACTED_OUT]
        if told := _told(entry, ending, terms, rolling=rolling and entry is entries[-1]):
            events.append(
                f'<div class="rules-result rules-event{side}" '
                f'data-events="{escape(json.dumps(acts, ensure_ascii=False))}">{told}</div>'
            )
    return "".join(events)

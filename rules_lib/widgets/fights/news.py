"""What has just happened in a fight, and its whole log."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rules_lib.engine.fights.events import Entry, Fact
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.html import Html, join, tag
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


def log_html(log: Iterable[Entry], terms: Terms) -> Html:
    def line(entry: Entry) -> Html:
        title = tag("strong", terms.mark(entry.title, entry))
        return tag("li", title, " ", terms.mark(" ".join(step.text for step in entry.steps), entry))

    return tag("ul.rules-log", map(line, log))


def changes_in(entries: Iterable[Entry], *, as_rolled: bool = False) -> Mapping[str, int]:
    """How far each fighter's meter has moved, or else the damage and healing that were rolled."""
    moved = Counter[str]()
    for event in (each for entry in entries for each in entry.events):
        if event.target and event.kind in (Fact.DAMAGE, Fact.HEAL):
            amount = event.rolled or 0 if as_rolled else event.amount
            moved[event.target] += amount if event.kind is Fact.HEAL else -amount
    return moved


def _told(entry: Entry, ending: str, terms: Terms | None, *, rolling: bool) -> Html:
    """How it ended, with its dice. The working opens beneath, and stays open while it is rolled."""

    def marked(text: str) -> Html:
        return terms.mark(text, entry) if terms else join(text)

    def worked(steps: Sequence[Step]) -> Html:
        return steps_html(replace(each, text=marked(each.text)) for each in steps)

    steps = [each for each in entry.steps if each.text != ending]
    title = when(entry.title != ending, join(tag("strong", marked(entry.title)), " "))
    dice = [die for step in steps for die in step.dice]
    if len(steps) < 2 and len(dice) <= _MOST_DICE:
        last, working = steps, []
    elif rolling:
        return title + worked(steps)
    else:
        last, working = steps[-1:], steps if steps[-1].dice else steps[:-1]
    shown = join(map(die_svg, dice[:_MOST_DICE] if len(dice) <= 2 * _MOST_DICE else ()))
    said = when(shown, tag("span.rules-dice", shown))
    words = title + marked("".join(each.text for each in last))
    if not working:
        return when(title or last, tag("p.rules-said", said, tag("span", words)))
    summary = tag("summary.rules-said", said, tag("span", words, " ", tag("u", "How?")))
    return tag("details", summary, worked(working))


def news_box(news: Html, key: str, label: str) -> Html:
    """It scrolls, so the keyboard must be able to reach it."""
    inside = tag("div", news)
    return tag("div.rules-news", inside, data_key=key, role="group", aria_label=label, tabindex=0)


def news_html(
    entries: Sequence[Entry], ending: str = "", terms: Terms | None = None, *, rolling: bool = False
) -> Html:
    """The stage shows the round and the `ending` itself. front/stage.js acts out the events."""
    events = []
    for entry in entries:
        if not entry.steps and [each.kind for each in entry.events] == [Fact.ROUND]:
            continue
        side = "" if entry.side is None else f" rules-side-{entry.side}"
        acts = [(e.kind, e.actor, e.target, e.amount) for e in entry.events if e.kind in _ACTED_OUT]
        if told := _told(entry, ending, terms, rolling=rolling and entry is entries[-1]):
            acted = json.dumps(acts, ensure_ascii=False)
            events.append(tag(f"div.rules-result rules-event{side}", told, data_events=acted))
    return join(events)

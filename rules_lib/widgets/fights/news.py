"""What has just happened in a fight, and its whole log."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from rules_lib.engine.fights.events import Entry, Event, Fact
from rules_lib.engine.rules.drawing import die_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import when

from ..kit.buttons import fold, while_open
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
NEWS = "news-"  # how the name of its fold begins
_HIGHLIGHTS = 4  # entries. A phone has room for one fewer
_WEIGHTS = (
    dict.fromkeys((Fact.OUT, Fact.CATCH, Fact.OVERRULE), 3)
    | dict.fromkeys((Fact.DAMAGE, Fact.HEAL, Fact.STATUS, Fact.AWARD), 2)
    | dict.fromkeys((Fact.ROUND, Fact.ORDER, Fact.CHECK, Fact.CARDS), 0)
)
_OWN_MOVE, _HALF_ROLLED = 4, 5


def log_html(log: Iterable[Entry], terms: Terms) -> Html:
    def line(entry: Entry) -> Html:
        title = tag("strong", terms.mark(entry.title, entry))
        return tag("li", title, " ", terms.mark(" ".join(step.text for step in entry.steps), entry))

    return tag("ul.rules-log", map(line, log))


def _moved(event: Event, *, as_rolled: bool = False) -> int:
    """How far the target's meter has moved, or else the damage or healing that was rolled."""
    sign = {Fact.DAMAGE: -1, Fact.HEAL: 1}.get(event.kind, 0)
    return sign * (event.rolled or 0 if as_rolled else event.amount)


def changes_in(entries: Iterable[Entry], *, as_rolled: bool = False) -> Mapping[str, int]:
    moved = Counter[str]()
    for event in (each for entry in entries for each in entry.events):
        if event.target:
            moved[event.target] += _moved(event, as_rolled=as_rolled)
    return moved


def _told(entry: Entry, ending: str, terms: Terms | None, *, rolling: bool, folds: bool) -> Html:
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
    if not (working and folds):
        return when(title or last, tag("p.rules-said", said, tag("span", words)))
    summary = tag("summary.rules-said", said, tag("span", words, " ", tag("u", "How?")))
    return tag("details", summary, worked(working))


def _highlights(entries: Sequence[Entry], *, rolling: bool) -> list[int]:
    """The places of those that matter most, the weightiest first. A short run is told whole."""
    weights = [max((_WEIGHTS.get(e.kind, 1) for e in each.events), default=1) for each in entries]
    if ours := [place for place, each in enumerate(entries) if each.side == 0 and weights[place]]:
        weights[ours[0]] = _OWN_MOVE
    if rolling:
        weights[-1] = _HALF_ROLLED
    sizes = [sum(abs(_moved(event)) for event in each.events) for each in entries]
    places = sorted(range(len(entries)), key=lambda n: (weights[n], sizes[n], n), reverse=True)
    deeds = [place for place in places if weights[place] or len(entries) < _HIGHLIGHTS]
    return deeds[:_HIGHLIGHTS] or places[:1]


def _acts(entry: Entry, *, counts_damage: bool) -> list[object]:
    """Each ends with how far its target's meter moves, and then the figure that is beside that."""

    def act(event: Event) -> object:
        figure = -_moved(event, as_rolled=True) if counts_damage else _moved(event)
        return event.kind, event.actor, event.target, _moved(event), figure

    return [act(each) for each in entry.events if each.kind in _ACTED_OUT]


def news_html(
    entries: Sequence[Entry],
    ending: str = "",
    terms: Terms | None = None,
    *,
    key: str = "",
    since: int | None = None,
    rolling: bool = False,
    counts_damage: bool = False,
    folds: bool = True,
    unfolded: str | None = None,
) -> Html:
    """The highlights, and a fold with everything. The stage shows the round and the `ending`.

    Whenever the `key` changes, front/stage.js acts out the events. `since` is where in the log
    they begin. With no `folds`, there is nothing to press. If `unfolded` is given, the fold is
    filled only while that is its name, as a big round is most of what a phone is sent.
    """
    say = partial(_told, ending=ending, terms=terms, folds=folds)
    lines = [
        (entry, line)
        for entry in entries
        if entry.steps or [each.kind for each in entry.events] != [Fact.ROUND]
        if (line := say(entry, rolling=rolling and entry is entries[-1]))
    ]
    if not lines:
        return Html()

    def told(place: int, style: str = "", **attributes: object) -> Html:
        entry, line = lines[place]
        side = when(entry.side is not None, f".rules-side-{entry.side}")
        return tag(f"div.rules-result.rules-event{side}{style}", line, **attributes)

    best = _highlights([entry for entry, _ in lines], rolling=rolling)
    spare = best[_HIGHLIGHTS - 1 :]
    news = join(told(n, when(n in spare, ".rules-spare"), data_beat=n) for n in sorted(best))
    if folds and (spare or len(best) < len(lines)):
        name = f"{NEWS}{key}"
        inside = join(map(told, range(len(lines)))) if unfolded in (None, name) else Html()
        whole = tag("div", inside) if unfolded is None else while_open("div", name, inside)
        news += fold(f"All {len(lines)} things that happened", whole, key="all")
    beats = [_acts(entry, counts_damage=counts_damage) for entry, _ in lines]
    return tag(
        f"div.rules-news{when(len(best) == len(lines), '.rules-whole')}",
        news,
        data_key=f"news-{key}",
        data_since=since,
        data_beats=json.dumps(beats, ensure_ascii=False),
        role="group",
        aria_label="What happened",
    )

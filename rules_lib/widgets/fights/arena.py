"""The fighters and the events of a fight, as HTML."""

from collections.abc import Iterable, Sequence

from rules_lib.engine.fights.events import Entry
from rules_lib.engine.fights.views import Pile, SideView, Standing
from rules_lib.engine.parties.members import Meter
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.rules.result import steps_html
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import count, when

_PIPS = 12
_STEPS_AT_ONCE = 14


def log_html(log: Iterable[Entry]) -> str:
    lines = (
        f"<li><strong>{markup(entry.title)}</strong> "
        f"{markup(' '.join(step.text for step in entry.steps))}</li>"
        for entry in log
    )
    return f'<ul class="rules-log">{"".join(lines)}</ul>'


def news_html(entries: Sequence[Entry]) -> str:
    """When much has happened, each event shows only how it ended, and opens to its working."""
    brief = sum(len(entry.steps) for entry in entries) > _STEPS_AT_ONCE
    events = []
    for entry in entries:
        side = "" if entry.side is None else f" rules-side-{entry.side}"
        told = f"<strong>{markup(entry.title)}</strong>"
        if brief and len(entry.steps) > 1:
            *working, last = entry.steps
            summary = f"<summary>{told} {markup(last.text)}</summary>"
            told = (
                f"<details>{summary}{steps_html(entry.steps if last.dice else working)}</details>"
            )
        elif entry.steps:
            told += steps_html(entry.steps)
        events.append(f'<div class="rules-result rules-event{side}">{told}</div>')
    return "".join(events)


def glance(name: str, meter: Meter | None, notes: Iterable[str], about: str) -> str:
    """The inside of a `.rules-fighter`. `about` is HTML."""
    marks = "".join(f'<span class="rules-note">{markup(note)}</span> ' for note in notes)
    bar = ""
    if meter:
        share, pips = round(100 * meter.left / meter.full), meter.full if meter.full <= _PIPS else 1
        bar = (
            f"<span>{markup(meter.text)}</span>"
            f'<span class="rules-meter" style="--left:{share};--pips:{pips}"></span>'
        )
    return f'<strong>{markup(name)}</strong> {bar}<span class="rules-hint">{marks}{about}</span>'


def _fighter(fighter: Standing) -> str:
    state = when(fighter.acting, " rules-acting") + when(fighter.out, " rules-out")
    sheet = " · ".join(markup(fact).replace(" ", "&nbsp;") for fact in fighter.sheet)
    current = when(fighter.acting, ' aria-current="true"')
    meter = Meter(fighter.meter, fighter.left, fighter.full)
    inside = glance(fighter.name, meter, fighter.notes, sheet)
    return f'<li class="rules-fighter{state}"{current}>{inside}</li>'


def _pile(pile: Pile) -> str:
    held = count(len(pile.cards), "card")
    cards = "".join(map(card_svg, pile.cards))
    if not any(pile.cards):  # so that a screen reader counts the backs, and does not list them
        cards = f'<span role="img" aria-label="{held}">{cards}</span>' if cards else "no cards"
    return (
        f'<p class="rules-pile"><span class="rules-hint">{markup(pile.label)}:</span> {cards}</p>'
    )


def side_html(side: SideView, number: int) -> str:
    return (
        f'<div class="rules-side rules-side-{number}">'
        f'<p class="rules-label">{markup(side.name)}</p>'
        f"<ul>{''.join(map(_fighter, side.fighters))}</ul>{''.join(map(_pile, side.piles))}"
        f'<p class="rules-hint">{markup(side.note)}</p></div>'
    )

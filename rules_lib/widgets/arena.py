"""The fighters and the events of a fight, as HTML."""

from collections.abc import Iterable

from ..dice.display import markup, steps_html
from ..dice.fight import Entry, SideView, Standing

_PIPS = 12


def log_html(log: Iterable[Entry]) -> str:
    lines = (
        f"<li><strong>{markup(entry.title)}</strong> "
        f"{markup(' '.join(step.text for step in entry.steps))}</li>"
        for entry in log
    )
    return f'<ul class="rules-log">{"".join(lines)}</ul>'


def entry_html(entry: Entry) -> str:
    side = "" if entry.side is None else f" rules-side-{entry.side}"
    steps = steps_html(entry.steps) if entry.steps else ""
    return (
        f'<div class="rules-result rules-event{side}"><strong>{markup(entry.title)}</strong>'
        f"{steps}</div>"
    )


def _fighter(fighter: Standing) -> str:
    share = round(100 * fighter.left / fighter.full)
    pips = fighter.full if fighter.full <= _PIPS else 1
    notes = "".join(f'<span class="rules-note">{markup(note)}</span> ' for note in fighter.notes)
    state = " rules-acting" * fighter.acting + " rules-out" * fighter.out
    sheet = " · ".join(markup(fact).replace(" ", "&nbsp;") for fact in fighter.sheet)
    current = ' aria-current="true"' * fighter.acting
    return (
        f'<li class="rules-fighter{state}"{current}>'
        f"<strong>{markup(fighter.name)}</strong> <span>{markup(fighter.meter)}</span>"
        f'<span class="rules-meter" style="--left:{share};--pips:{pips}"></span>'
        f'<span class="rules-hint">{notes}{sheet}</span></li>'
    )


def side_html(side: SideView, number: int) -> str:
    return (
        f'<div class="rules-side rules-side-{number}">'
        f'<p class="rules-label">{markup(side.name)}</p>'
        f"<ul>{''.join(map(_fighter, side.fighters))}</ul>"
        f'<p class="rules-hint">{markup(side.note)}</p></div>'
    )

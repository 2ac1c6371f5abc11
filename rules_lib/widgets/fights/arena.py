"""The fighters of a fight, as tokens on a stage."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple

from rules_lib.engine.fights.views import Pile, SideView, Standing, View
from rules_lib.engine.parties.members import Meter
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.text.html import markup
from rules_lib.engine.text.words import count, signed, when

from ..kit.sheets import facts
from ..kit.tokens import Look, status_icon, token

_PIPS = 12
_TWO_ROWS = 8  # fighters, on a phone
_LOW, _VERY_LOW = 50, 25  # per cent of a meter


class Staging(NamedTuple):
    """Each part is by a fighter's id. `aims` hold the attributes of a button that targets it."""

    looks: Mapping[str, Look]
    changes: Mapping[str, int]
    aims: Mapping[str, str]


def meter_html(meter: Meter) -> str:
    share, pips = round(100 * meter.left / meter.full), meter.full if meter.full <= _PIPS else 1
    health = "very-low" if share <= _VERY_LOW else "low" if share <= _LOW else "well"
    return (
        f'<span class="rules-health rules-{health}" style="--pips:{pips}" '
        f'data-left="{meter.left}" data-full="{meter.full}"><i style="width:{share}%"></i></span>'
    )


def notes_html(notes: Iterable[str]) -> str:
    return "".join(f'<span class="rules-note">{status_icon(n)}{markup(n)}</span> ' for n in notes)


def _fighter(fighter: Standing, staging: Staging) -> str:
    state = when(fighter.acting, " rules-acting") + when(fighter.out, " rules-out")
    change = staging.changes.get(fighter.id, 0)
    gain = when(change > 0, " rules-gain")
    pop = f'<b class="rules-pop{gain}" aria-hidden="true">{signed(change)}</b>'
    inside = (
        f'<span class="rules-figure">{token(staging.looks[fighter.id])}{when(change, pop)}</span>'
        f"<strong>{markup(fighter.name)}</strong> "
        f"{meter_html(Meter(fighter.meter, fighter.left, fighter.full))}"
        f'<span class="rules-left">{markup(fighter.meter)}</span> {notes_html(fighter.notes)}'
    )
    if aim := staging.aims.get(fighter.id):
        inside = f'<button type="button" class="rules-aim" {aim}>{inside}</button>'
    current = when(fighter.acting, ' aria-current="true"')
    return (
        f'<li class="rules-fighter{state}" data-key="{escape(fighter.id)}"{current}>{inside}</li>'
    )


def _pile(pile: Pile) -> str:
    held = count(len(pile.cards), "card")
    cards = "".join(map(card_svg, pile.cards))
    if not any(pile.cards):  # so that a screen reader counts the backs, and does not list them
        cards = f'<span role="img" aria-label="{held}">{cards}</span>' if cards else "no cards"
    return f'<p class="rules-pile"><span>{markup(pile.label)}:</span> {cards}</p>'


def side_html(side: SideView, number: int, staging: Staging) -> str:
    fighters = "".join(_fighter(each, staging) for each in side.fighters)
    crowd = when(len(side.fighters) > 3, " rules-crowd")
    scrolls = when(len(side.fighters) > _TWO_ROWS, ' tabindex="0"')
    things = "".join(map(_pile, side.piles)) + when(side.note, f"<p>{markup(side.note)}</p>")
    return (
        f'<div class="rules-side rules-side-{number}{crowd}" data-key="side-{number}" role="group" '
        f'aria-label="{escape(side.name)}"{scrolls}>{when(fighters, f"<ul>{fighters}</ul>")}'
        f'<div class="rules-things">{things}</div></div>'
    )


def figures_html(view: View) -> str:
    """What each fighter rolls."""
    everyone = (each for side in view.sides for each in side.fighters)
    return facts({each.name: " · ".join(each.sheet) for each in everyone})

"""The fighters of a fight, as tokens on a stage."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_lib.engine.fights.views import Pile, SideView, Standing, View
from rules_lib.engine.parties.members import Meter
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.text.html import Attributes, Html, join, tag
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
    aims: Mapping[str, Attributes]


def meter_html(meter: Meter) -> Html:
    share, pips = round(100 * meter.left / meter.full), meter.full if meter.full <= _PIPS else 1
    health = "very-low" if share <= _VERY_LOW else "low" if share <= _LOW else "well"
    bar = tag("i", style=f"width:{share}%")
    figures = {"style": f"--pips:{pips}", "data_left": meter.left, "data_full": meter.full}
    return tag(f"span.rules-health rules-{health}", bar, **figures)


def notes_html(notes: Iterable[str]) -> Html:
    return join(join(tag("span.rules-note", status_icon(n), n), " ") for n in notes)


def _fighter(fighter: Standing, staging: Staging) -> Html:
    state = when(fighter.acting, " rules-acting") + when(fighter.out, " rules-out")
    change = staging.changes.get(fighter.id, 0)
    gain = when(change > 0, " rules-gain")
    pop = tag(f"b.rules-pop{gain}", signed(change), aria_hidden=True)
    figure = tag("span.rules-figure", token(staging.looks[fighter.id]), when(change, pop))
    meter = meter_html(Meter(fighter.meter, fighter.left, fighter.full))
    meter += tag("span.rules-left", fighter.meter)
    inside = figure + join(tag("strong", fighter.name), meter, notes_html(fighter.notes), by=" ")
    if aim := staging.aims.get(fighter.id):
        inside = tag("button.rules-aim", inside, **aim)
    return tag(
        f"li.rules-fighter{state}", inside, data_key=fighter.id, aria_current=fighter.acting or None
    )


def _pile(pile: Pile) -> Html:
    held = count(len(pile.cards), "card")
    cards = join(map(card_svg, pile.cards))
    if not any(pile.cards):  # so that a screen reader counts the backs, and does not list them
        cards = tag("span", cards, role="img", aria_label=held) if cards else join("no cards")
    return tag("p.rules-pile", tag("span", pile.label, ":"), " ", cards)


def side_html(side: SideView, number: int, staging: Staging) -> Html:
    fighters = join(_fighter(each, staging) for each in side.fighters)
    crowd = when(len(side.fighters) > 3, " rules-crowd")
    things = join(map(_pile, side.piles)) + when(side.note, tag("p", side.note))
    return tag(
        f"div.rules-side rules-side-{number}{crowd}",
        when(fighters, tag("ul", fighters)),
        tag("div.rules-things", things),
        data_key=f"side-{number}",
        role="group",
        aria_label=side.name,
        tabindex=0 if len(side.fighters) > _TWO_ROWS else None,
    )


def figures_html(view: View) -> Html:
    """What each fighter rolls."""
    everyone = (each for side in view.sides for each in side.fighters)
    return facts({each.name: " · ".join(each.sheet) for each in everyone})

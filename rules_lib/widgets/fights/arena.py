"""The scene of a fight: its backdrop, its fighters as tokens, and the order of their turns."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rules_lib.engine.fights.views import Pile, SideView, Standing, View
from rules_lib.engine.parties.members import Meter
from rules_lib.engine.rules.drawing import card_svg
from rules_lib.engine.text.html import Attributes, Html, join, stack, tag
from rules_lib.engine.text.words import count, signed, when

from ..kit.sheets import facts
from ..kit.tokens import Look, status_icon, token

_PIPS = 12
_CROWD, _THRONG = 4, 6  # more fighters than this do not fit in a row: on a phone, and on a laptop
_LOW, _VERY_LOW = 50, 25  # per cent of a meter


class Staging(NamedTuple):
    """Each part is by a fighter's id. `aims` hold the attributes of a button that targets it.

    `turn` is the id of the one whose turn it is.
    """

    looks: Mapping[str, Look]
    changes: Mapping[str, int]
    aims: Mapping[str, Attributes]
    players: Mapping[str, str]
    turn: str


def meter_html(meter: Meter) -> Html:
    share, pips = round(100 * meter.left / meter.full), meter.full if meter.full <= _PIPS else 1
    health = "very-low" if share <= _VERY_LOW else "low" if share <= _LOW else "well"
    bar = tag("i", style=f"width:{share}%")
    figures = {"style": f"--pips:{pips}", "data_left": meter.left, "data_full": meter.full}
    return tag(f"span.rules-health rules-{health}", bar, **figures)


def notes_html(notes: Iterable[str]) -> Html:
    return join(join(tag("span.rules-note", status_icon(n), n, data_key=n), " ") for n in notes)


def figure_html(look: Look, name: str, *facts: Html, change: int = 0) -> Html:
    """A token, with a plate that keeps its words readable on any backdrop."""
    pop = tag(f"b.rules-pop{when(change > 0, ' rules-gain')}", signed(change), aria_hidden=True)
    plate = tag("span.rules-plate", join(tag("strong", name), *filter(None, facts), by=" "))
    return tag("span.rules-figure", token(look), when(change, pop)) + plate


def _cards(pile: Pile, named: str = "") -> Html:
    cards, held = join(map(card_svg, pile.cards)), count(len(pile.cards), "card")
    if any(pile.cards):
        return cards
    # A screen reader counts the backs, and does not list them.
    return tag("span", cards, role="img", aria_label=named + held) if cards else join("no cards")


def _fighter(fighter: Standing, piles: Sequence[Pile], staging: Staging) -> Html:
    id, player = fighter.id, staging.players.get(fighter.id)
    acting = id == staging.turn
    states = {"acting": acting, "out": fighter.out, "benched": fighter.benched}
    inside = figure_html(
        staging.looks[id],
        fighter.name,
        meter_html(Meter(fighter.meter, fighter.left, fighter.full)),
        tag("span.rules-left", fighter.meter),
        *(tag("span.rules-pile", _cards(p, f"{p.label}: ")) for p in piles if p.holder == id),
        notes_html(fighter.notes),
        when(player and player != fighter.name, tag("span.rules-player", player)),
        change=staging.changes.get(id, 0),
    )
    aim = staging.aims.get(id)
    return tag(
        "li.rules-fighter" + "".join(f".rules-{state}" for state in states if states[state]),
        tag("button.rules-aim", inside, **aim) if aim else tag("div", inside),
        data_key=id,
        aria_current=acting or None,
    )


def line_up(fighters: Sequence[Html]) -> Html:
    size = when(len(fighters) <= 2, ".rules-pair")
    size += when(fighters[_CROWD:], ".rules-crowd") + when(fighters[_THRONG:], ".rules-throng")
    return when(fighters, tag(f"ul{size}", fighters))


def side_html(side: SideView, number: int, staging: Staging) -> Html:
    loose = (each for each in side.piles if not each.holder)
    things = join(tag("p.rules-pile", tag("span", p.label, ":"), " ", _cards(p)) for p in loose)
    things += when(side.note, tag("p", side.note))
    return tag(
        f"div.rules-side rules-side-{number}",
        line_up([_fighter(each, side.piles, staging) for each in side.fighters]),
        when(things, tag("div.rules-things", things)),
        data_key=f"side-{number}",
        role="group",
        aria_label=side.name,
    )


def still_to_play(view: View) -> list[Standing]:
    """The round's order, less those who are out."""
    standing = {f.id: f for side in view.sides for f in side.fighters if not f.out}
    return [standing[id] for id in view.order if id in standing]


def order_html(period: str, view: View, staging: Staging) -> Html:
    ours = {each.id for each in view.sides[0].fighters}
    places = join(
        tag(
            f"li{when(each.id not in ours, '.rules-foe')}",
            tag("span", token(staging.looks[each.id], "tiny"), role="img", aria_label=each.name),
            title=each.name,
            aria_current=each.id == staging.turn or None,
        )
        for each in still_to_play(view)
    )
    order = when(places, tag("ol", places, aria_label="Turn order"))
    note = when(places and view.order_note, tag("small", view.order_note))
    return tag("div.rules-order", join(tag("strong", period), order, note, by=" "))


def arena_html(place: str, label: str, *parts: Html) -> Html:
    """It scales with whatever holds it. `place` is one of the Pokédex's."""
    scene = tag("div.rules-field", stack(parts), data_place=place)
    return tag("div.rules-arena", scene, role="group", aria_label=label)


def figures_html(view: View) -> Html:
    """What each fighter rolls."""
    everyone = (each for side in view.sides for each in side.fighters)
    return facts({each.name: " · ".join(each.sheet) for each in everyone})

"""The pieces of a quick reference."""

from collections.abc import Iterable, Sequence

from rules_lib.engine.text.html import Html, stack, table, tag
from rules_lib.engine.text.words import listed
from rules_lib.pokedex import Type, effectiveness

OURS = "\N{NO-BREAK SPACE}†"


def block(title: str, *lines: str) -> Html:
    items = stack(tag("li", line) for line in lines)
    return tag("div", tag("p.rules-label", title), tag("ul", "\n", items))


def across(caption: str, headings: Sequence[object], *rows: Iterable[object]) -> Html:
    return table(caption, list(map(str, headings)), map(list, rows))


def immunities() -> str:
    """Each type of foe, and the attacks that cannot touch it."""
    ignored = {
        foe: [attack.title() for attack in Type if not effectiveness(attack, (foe,))]
        for foe in Type
    }
    pairs = (f"{foe.title()} to {listed(attacks)}" for foe, attacks in ignored.items() if attacks)
    return f"{', '.join(pairs)}.".replace(" to ", " is immune to ", 1)

"""The type chart."""

from rules_lib.engine.text.html import Html, table
from rules_lib.pokedex import Type, effectiveness

from ..kit.picker import badges


def type_chart() -> Html:
    rows = (
        (
            badges([attack]),
            *(
                badges(t for t in Type if effectiveness(attack, t) == times)
                for times in (2, 0.5, 0)
            ),
        )
        for attack in Type
    )
    return table("What each type of attack does", ["Attack", "2× on", "½× on", "0× on"], rows)

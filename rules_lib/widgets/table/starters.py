"""The Pokémon that a new player chooses from, and what each is good at."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rules_lib.engine.text.html import Attributes, Html, join, tag

from ..kit.controls import Choice
from ..kit.looks import look_from
from ..kit.tokens import token

GOOD_AT = {
    "hp": "Takes a lot of hits",
    "attack": "Lands its blows",
    "defense": "Shrugs off blows",
    "special_attack": "Lands special moves",
    "special_defense": "Shrugs off special moves",
    "speed": "Quick on its feet",
}


class Starter(NamedTuple):
    """`team` is a trainer, if the game has them, and then the Pokémon.

    `because` is the number or the rule that makes `good_at` true.
    """

    team: Sequence[Any]
    good_at: str
    because: str

    def played_by(self, name: str) -> list[object]:
        """The first of the team takes the player's name."""
        return [replace(self.team[0], name=name), *self.team[1:]]


def at_their_best(
    teams: Sequence[Sequence[object]],
    stats: Callable[[Any], Mapping[str, int]],
    good_at: Mapping[str, str],
    because: str = "{stat} {n}",
) -> list[Starter]:
    """Each is said to be good at a stat in which it stands above the others.

    The clearest cases choose first, and the rest avoid repeating them if they truly can.
    """
    everyone = [stats(team[-1]) for team in teams]

    def lead(own: Mapping[str, int], stat: str) -> float:
        figures = [each[stat] for each in everyone]
        return (own[stat] - sum(figures) / len(figures)) / (max(figures) - min(figures) or 1)

    leads = [{stat: lead(own, stat) for stat in good_at} for own in everyone]
    starters, said = {}, Counter[str]()
    for n in sorted(range(len(teams)), key=lambda n: -max(leads[n].values())):
        *_, best = max((by > 0, -said[stat] * (by > 0), by, stat) for stat, by in leads[n].items())
        said[best] += 1
        label = "HP" if best == "hp" else best.replace("_", " ").title()
        reason = because.format(stat=label, n=everyone[n][best])
        starters[n] = Starter(teams[n], good_at[best], reason)
    return [starters[n] for n in range(len(teams))]


@dataclass(frozen=True)
class StarterGallery(Choice):
    """Its `options` are names, and each has its place in `starters`. It begins on none, as ""."""

    starters: Mapping[str, Starter]

    def read(self, entry: object) -> str:
        return "" if entry == "" else str(super().read(entry))

    def _inner(self, shown: object, attributes: Attributes) -> Html:
        def card(name: str, starter: Starter) -> Html:
            own = {"name": f"one-of.{self.name}", "value": name, "checked": name == shown}
            words = tag("strong", name), tag("span", starter.good_at), tag("small", starter.because)
            return tag(
                "label.rules-starter",
                tag("input", type="radio", **attributes, **own),
                token(look_from(vars(starter.team[-1]))),
                tag("span", join(words, by=" ")),
            )

        cards = tag("div.rules-starters", (card(*each) for each in self.starters.items()))
        return tag("fieldset", self._label("legend"), cards)

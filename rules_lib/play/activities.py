"""What a game offers at its table: deeds, and the dice that they roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.house import HouseRule, under
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rolling import first_dice
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.rulings import Switches
from rules_lib.store.campaign import Campaign

from .job import Job

_Outcome = TypeVar("_Outcome")


class DiceWantedError(Exception):
    """The table rolls real dice, and has yet to say what they show for this rule."""

    def __init__(self, rule: Rule[Any]) -> None:
        self.rule = rule


class Roller:
    """Rolls each rule that a deed asks for, or reads it from the next of the `real` faces."""

    def __init__(
        self,
        real: Sequence[Sequence[int | str] | None] | None = None,
        house_rules: Sequence[HouseRule] = (),
    ) -> None:
        self._house_rules = house_rules
        self._real = real  # None in place of some faces leaves that roll to the book
        self.results: list[Result[object]] = []

    def __call__(self, rule: Rule[_Outcome]) -> Result[_Outcome]:
        place, rule = len(self.results), under(rule, self._house_rules)
        if self._real is not None and place >= len(self._real) and first_dice(rule):
            raise DiceWantedError(rule)
        faces = self._real[place] if self._real and place < len(self._real) else None
        self.results.append(result := rule.roll() if faces is None else rule.replay(*faces))
        return result


@dataclass(frozen=True)
class Deed:
    """A button. `do` gives the next party or campaign, a fight to start, or just a roll.

    Deeds with one `group` stand together, and a `primary` one stands out. One for a `thing`
    shows its picture. One that is labelled with a name, which may change, has the `id` behind it.
    One that `needs` some long work is done once that is. One with a `picture`, which is HTML, is
    drawn big.

    It is the game master's alone, unless its activity is shared, or shares those that name their
    `player`. The players vote on one that `is_a_way`, and a desk draws it with its `voters`.
    """

    label: str
    do: Callable[[Roller], Party[Any] | Fight[Any, Switches] | Result[object] | Campaign]
    detail: str = ""
    group: str = ""
    primary: bool = False
    thing: str = ""
    id: str = ""
    needs: Job[object] | None = None
    picture: str = ""
    player: str = ""
    is_a_way: bool = False
    voters: str = ""
    pressed: bool | None = None  # whether whoever is looking has voted for it

    @property
    def key(self) -> str:
        """A way's is the same for every viewer, whatever each is told of it."""
        return f"{'' if self.is_a_way else self.group}: {self.id or self.label}"

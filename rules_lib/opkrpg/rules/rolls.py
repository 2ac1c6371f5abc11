"""The D100 rolls of a fight that are not tests: initiative, hit, dodge and knockback."""

from dataclasses import dataclass
from functools import cached_property

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.words import capitalised, decimal

from ..rulings import Rulings
from .tests import Terms, added, halve
from .wild_die import go_wild


@dataclass(frozen=True)
class CombatRoll(Rule[int]):
    name: str
    terms: Terms
    wild_die: bool
    paralysed: bool = False

    @cached_property
    def _added(self) -> tuple[int, str, str]:
        return *added(self.terms), capitalised(self.name)

    @property
    def bonus(self) -> int:
        return self._added[0]

    def _play(self, dice: Dice) -> int:
        bonus, working, title = self._added
        face = dice.die(self.name, 100)
        total = face + bonus
        if dice.listening:
            dice.tell(f"{title}: die {face}{working and f'{working} = {decimal(total)}'}.")
        if self.wild_die and (total := go_wild(dice, face, total)) < 1:
            total = 1
            dice.tell("A total never drops below 1, so it is 1.")
        if self.paralysed:
            total = halve(total)
            dice.tell(f"Paralysis halves it to {decimal(total)}.")
        return total


def counting(terms: dict[str, int]) -> Terms:
    """The terms that change anything."""
    return tuple((name, number) for name, number in terms.items() if number)


def goes_wild(wild_die: bool, rulings: Rulings) -> bool:
    return wild_die and rulings.wild_rolls == "all"

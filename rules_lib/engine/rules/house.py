"""A table's own rule: one more step, after one of the book's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..text.checks import Checked, RulesError, public_name, quoted
from .rule import Rule, call
from .source import Dice


@dataclass(frozen=True)
class HouseRule(Checked):
    """A change to what comes of every roll of one `kind`, such as `poketopia.Capture`.

    `change(outcome, rule, dice)` is given what the book's rule came to, and returns what counts
    instead. For an attack, in any game, that is the damage, with 0 for a miss. It may use

    - `dice.die(name, sides)` and `dice.total(name, count, sides)` for more dice,
    - `dice.follow(rule)` to roll a rule afresh, and
    - `dice.tell(text)` to explain itself.

    It must take all its luck from `dice`, which is how its odds can be counted exactly.
    Pass it as `house_rule` to a party's or a fight's `forecast`.

    >>> from rules_lib import poketopia
    >>> graze = HouseRule("Graze", poketopia.Attack, lambda damage, rule, dice: damage or 1)
    >>> graze.of(poketopia.Attack(attack=3, defense=3)).chance()
    Fraction(1, 1)
    """

    name: str
    kind: type[Rule[Any]]
    change: Callable[[Any, Any, Dice], object]

    def __post_init__(self) -> None:
        self._text("name")
        if not (isinstance(self.kind, type) and issubclass(self.kind, Rule)):
            wanted = "a kind of rule, such as a game's Attack"
            raise RulesError("kind", f"must be {wanted}, not {quoted(self.kind)}.")
        if not callable(self.change):
            raise RulesError("change", f"must be a function, not {quoted(self.change)}.")

    def of(self, rule: Rule[Any]) -> Rule[Any]:
        """That roll under this house rule. Roll it, replay it or count it like any other."""
        if not isinstance(rule, self.kind):
            raise RulesError("rule", f"must be a {public_name(self.kind)}, not {quoted(rule)}.")
        return Amended(self, rule)

    def _amend(self, outcome: object, rule: Rule[Any], dice: Dice) -> Any:
        changed = self.change(outcome, rule, dice)
        try:
            return rule._open_to_change()._allowed(changed)
        except RulesError as error:
            raise RulesError(f"What “{self.name}” returns", error.problem) from None


@dataclass(frozen=True, repr=False)
class Amended(Rule[Any]):
    house_rule: HouseRule
    rule: Rule[Any]

    @property
    def book(self) -> Rule[Any]:
        """The same roll without the house rule."""
        return self.rule._open_to_change()

    def _play(self, dice: Dice) -> object:
        return self.house_rule._amend(dice.follow(self.book), self.rule, dice)

    def succeeds(self, outcome: object) -> bool:
        return self.book.succeeds(outcome)

    def _headline(self, outcome: object) -> str:
        return self.book._headline(outcome)

    def _known(self, outcome: object) -> object:
        return self.book._known(outcome)

    def _with(self, name: str, value: object) -> "Amended":
        return Amended(self.house_rule, self.rule._with(name, value))

    def _caption(self) -> str:
        return f"{call(self.rule)}, with the house rule “{self.house_rule.name}”"

    def __repr__(self) -> str:
        return f"<{self._caption()}>"

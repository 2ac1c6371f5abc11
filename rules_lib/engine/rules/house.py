"""A table's own rule: one more step, after one of the book's."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, TypeVar

from ..text.checks import Checked, RulesError, public_name, quoted
from ..text.words import listed
from .counting import TooManyDiceError, bounded_odds
from .odds import Odds, Outcome
from .rolling import RandomDice
from .rule import Rule, call
from .rulings import Switches
from .source import Dice, InterruptedRollError

_Rulings = TypeVar("_Rulings", bound=Switches)
MOST_HOUSE_RULES = 20
# For each outcome of the book's: the draws that are counted, and the rolls that stand in for more
_MOST_DRAWS, _MOST_WEIGHED, _SAMPLES = 1_000_000, 5000, 500


class HouseRuleError(RulesError):
    """A house rule has failed, or is not here to be played by."""


@dataclass(frozen=True)
class HouseRule(Checked):
    """A change to what comes of every roll of one `kind`, such as `poketopia.Capture`.

    `change(outcome, rule, dice)` is given what the book's rule came to, and returns what counts
    instead. For an attack, in any game, that is the damage, with 0 for a miss. It may use

    - `dice.die(name, sides)` and `dice.total(name, count, sides)` for more dice,
    - `dice.follow(rule)` to roll a rule afresh, by the book, and
    - `dice.tell(text)` to explain itself.

    It must go only by what it is given, and take all its luck from `dice`. That is how its odds
    can be counted, and a turn played again. Pass a list as `house_rules` to a party, a fight, a
    journey or a table. A saved fight knows it by its `name`.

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
        if not (callable(self.change) and isinstance(self.change, Hashable)):
            raise RulesError("change", f"must be a function, not {quoted(self.change)}.")

    def of(self, rule: Rule[Any]) -> Rule[Any]:
        """That roll under this house rule. Roll it, replay it or count it like any other."""
        if isinstance(rule, Amended) and rule.rule._is_a(self.kind):
            return replace(rule, house_rules=(*rule.house_rules, self))
        if not (isinstance(rule, Rule) and rule._is_a(self.kind)):
            raise RulesError("rule", f"must be a {public_name(self.kind)}, not {quoted(rule)}.")
        return Amended((self,), rule)

    def _amend(self, outcome: object, rule: Rule[Any], dice: Dice) -> Any:
        book, title = rule._open_to_change(), f"The house rule “{self.name}”"
        try:
            with dice.headed(f"House rule “{self.name}”: "):
                changed = self.change(outcome, rule._as_written(), dice)
        except (InterruptedRollError, HouseRuleError):
            raise
        except Exception as error:
            problem = f"failed with {type(error).__name__}: {error}"
            raise HouseRuleError(title, problem.rstrip(".") + ".") from error
        try:
            changed = book._allowed(changed, outcome)
        except RulesError as error:
            raise HouseRuleError(f"What “{self.name}” returns", error.problem) from None
        if dice.listening and changed != outcome:
            was, now = (book._headline(each).rstrip(".!") for each in (outcome, changed))
            dice.tell(f"{title} makes it “{now}”, instead of “{was}”.")
        return changed


def _is_not_here(*_: object) -> object:
    raise HouseRuleError("A house rule", "that this fight was saved under is missing.")


def stand_in(name: str) -> HouseRule:
    """For one that a save names. It is code, so the save cannot hold it."""
    return HouseRule(name, Rule, _is_not_here)  # type: ignore[type-abstract]


def missing(rulings: Switches) -> list[HouseRule]:
    return [each for each in rulings.house_rules if each.change is _is_not_here]


def checked(
    field: str, given: object, kinds: Collection[type], where: str
) -> tuple[HouseRule, ...]:
    """One for a kind of rule that is never asked about would seem to change nothing."""
    if not isinstance(given, list | tuple):
        raise RulesError(field, f"must be a list of HouseRules, not {quoted(given)}.")
    if len(given) > MOST_HOUSE_RULES:
        raise RulesError(field, f"must be at most {MOST_HOUSE_RULES}, not {len(given)}.")
    for each in given:
        if not isinstance(each, HouseRule):
            raise RulesError(field, f"must be made with HouseRule(…), not {quoted(each)}.")
        if each.kind not in kinds:
            known = listed(sorted(map(public_name, kinds)) or ["no rule"], "or")
            refusal = f"“{each.name}” is for {public_name(each.kind)}, which is never used {where}."
            raise RulesError(field, f"cannot be played: {refusal} One can change {known}.")
    for name, times in Counter(each.name for each in given).items():
        if times > 1:
            raise RulesError(field, f"must each have its own name, but “{name}” is repeated.")
    return tuple(given)


def named(house_rules: Sequence[HouseRule]) -> str:
    names = listed([f"“{each.name}”" for each in house_rules])
    return f"the house {'rules' if house_rules[1:] else 'rule'} {names}"


def carrying(rulings: _Rulings, house_rules: Sequence[HouseRule]) -> _Rulings:
    """A fight's rulings carry its house rules, so whatever is remembered by them minds those."""
    if rulings.house_rules == tuple(house_rules):
        return rulings
    carrier: _Rulings = _carrier(rulings, tuple(house_rules))
    return carrier


@lru_cache(64)  # some of the computer's plans are kept by the identity of their rulings
def _carrier(rulings: Any, house_rules: tuple[HouseRule, ...]) -> Any:
    return replace(rulings, house_rules=house_rules)


def changing(rule: Rule[Any], house_rules: Sequence[HouseRule]) -> tuple[HouseRule, ...]:
    return tuple(each for each in house_rules if rule._is_a(each.kind))


def under(rule: Rule[Outcome], house_rules: Sequence[HouseRule]) -> Rule[Outcome]:
    """That roll in play. Its odds are estimated if the house rules' dice are too many to count."""
    if house_rules and (own := changing(rule, house_rules)):
        return Amended(own, rule, exact=False)
    return rule


@dataclass(frozen=True)
class Amending(Rule[Any]):
    """What those house rules make of one `outcome` of the book's `rule`, each in its turn."""

    house_rules: tuple[HouseRule, ...]
    rule: Rule[Any]
    outcome: object
    exact: bool = False

    def _play(self, dice: Dice) -> object:
        outcome = self.outcome
        for each in changing(self.rule, self.house_rules):
            outcome = each._amend(outcome, self.rule, dice)
        return outcome

    def _shortcut(self) -> Odds[Any]:
        try:
            return bounded_odds(self, _MOST_DRAWS if self.exact else _MOST_WEIGHED)
        except TooManyDiceError:
            if self.exact:
                too_many = f"cannot be counted exactly: {named(self.house_rules)} may roll too many"
                raise HouseRuleError("The odds", f"{too_many} dice.") from None
        chance = Random(0)
        return Odds(Counter(self._play(RandomDice(chance)) for _ in range(_SAMPLES)))


@dataclass(frozen=True, repr=False)
class Amended(Rule[Any]):
    house_rules: tuple[HouseRule, ...]
    rule: Rule[Any]
    exact: bool = True

    @property
    def book(self) -> Rule[Any]:
        """The same roll without the house rules."""
        return self.rule._open_to_change()

    def _play(self, dice: Dice) -> object:
        outcome = dice.follow(self.book)
        return dice.follow(Amending(self.house_rules, self.rule, outcome, self.exact))

    def succeeds(self, outcome: object) -> bool:
        return self.book.succeeds(outcome)

    def _headline(self, outcome: object) -> str:
        return self.book._headline(outcome)

    def _known(self, outcome: object) -> object:
        return self.book._known(outcome)

    def _with(self, name: str, value: object) -> "Amended":
        return replace(self, rule=self.rule._with(name, value))

    def _caption(self) -> str:
        return f"{call(self.rule)}, with {named(self.house_rules)}"

    def __repr__(self) -> str:
        return f"<{self._caption()}>"

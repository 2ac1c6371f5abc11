"""An exploration check: your skill and card against the difficulty and the GM's card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

from rules_lib.engine.rules.cards import ACE, FULL_DECK, KING, Card, from_one_deck, one_card
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.words import when

from ..rulings import BOOK, DIFFICULTY, Rulings

SKILL = Limits(0, 30)
CARD_VALUE = Limits(1, KING + 1)


def value(card: Card, rulings: Rulings) -> int:
    """What a card is worth in a check. One that is worth 0 is drawn again."""
    if card.is_number or not card.suit:
        return card.rank
    match rulings.card_values:
        case "nothing":
            return 0
        case "tens":
            return min(card.rank, 10)
        case "ace_high" if card.rank == ACE:
            return CARD_VALUE.high
    return card.rank


def defence_value(card: Card, rulings: Rulings) -> int:
    """What a card is worth against an attack. One that is worth 0 cannot defend."""
    return value(card, rulings) if card.is_number or rulings.card_values != "ranks" else 0


@cache
def shields(card_values: str) -> Mapping[Card, int]:
    """The cards that can defend by that reading, and what each is worth."""
    rulings = Rulings(card_values=card_values)
    return {card: worth for card in FULL_DECK if (worth := defence_value(card, rulings))}


def card_value(field: str, given: object, rulings: Rulings) -> int:
    """The value of a card that is given by its value or its name."""
    if not isinstance(given, str):
        return CARD_VALUE.check(field, given)
    if not (worth := value(card := one_card(field, given), rulings)):
        raise RulesError(field, f"must have a value. Discard the {card} and draw again.")
    return worth


def beats(dice: Dice, skill: int, card: int, difficulty: int, against: int) -> bool:
    mine, theirs = dice.tally("player", skill + card), dice.tally("gm", difficulty + against)
    dice.tell(
        f"Skill {skill} + card {card} = {mine}, against difficulty {difficulty} + the GM's "
        f"{against} = {theirs}." + when(mine == theirs, " A tie is not enough.")
    )
    return mine > theirs


@dataclass(frozen=True, kw_only=True)
class Check(Rule[bool]):
    """`card` is a value or a name, or None to draw yours blind too.

    The GM's card is any one of the GM's deck that has not been `seen` since its last shuffle.

    >>> Check(skill=2, card=7, difficulty=2).chance()
    Fraction(6, 13)
    >>> Check(skill=2, card="7h", difficulty=2, seen="Ks, Kh").chance()
    Fraction(12, 25)
    >>> Check(skill=2, card=7, difficulty=2).replay("six of clubs").outcome
    True
    """

    skill: int
    card: int | str | None
    difficulty: int
    seen: Sequence[str] = ()
    rulings: Rulings = BOOK

    def __post_init__(self) -> None:
        self._instance(Rulings, "rulings")
        self._whole(SKILL, "skill")
        self._whole(DIFFICULTY, "difficulty")
        if self.card is not None:
            self._set("card", card_value("card", self.card, self.rulings))
        self._set("seen", from_one_deck("seen", self.seen))
        if not any(value(card, self.rulings) for card in self._unseen):
            raise RulesError("seen", "must leave the GM a card. An empty deck is shuffled afresh.")

    @cached_property
    def _unseen(self) -> Sequence[Card]:
        return [card for card in FULL_DECK if card not in self.seen] if self.seen else FULL_DECK

    def _play(self, dice: Dice) -> bool:
        return bool(self._won_with(dice))

    def _won_with(self, dice: Dice) -> int:
        worth = partial(value, rulings=self.rulings)
        card = int(self.card or dice.turn_up("you", FULL_DECK, worth))
        against = dice.turn_up("the GM", self._unseen, worth)
        return card * beats(dice, self.skill, card, self.difficulty, against)

    def _headline(self, outcome: bool) -> str:
        return "You win the check!" if outcome else "You lose the check."


@dataclass(frozen=True)
class WinningCard(Rule[int]):
    """The value of the card that wins a check, or 0 if the check is lost."""

    check: Check

    def _play(self, dice: Dice) -> int:
        return self.check._won_with(dice)

    def _headline(self, outcome: int) -> str:
        return self.check._headline(bool(outcome))

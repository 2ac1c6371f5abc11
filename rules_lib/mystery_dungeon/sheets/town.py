"""The town's shops and services. Each function returns the changed explorer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.source import Dice
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.words import count

from ..rules.items import MONEY, TM_PRICE, Item, Power, item, without
from ..rules.moves import LINK_SAVES, MOST_MOVES
from ..rules.skills import SkillTest
from .explorer import Explorer
from .growth import different_stats, gain, learn, own_move

LINK_FEE = 200
LINK_SIZE = Limits(min(LINK_SAVES), MOST_MOVES)
TICKET_ITEMS = 6


def pay(explorer: Explorer, cost: int) -> Explorer:
    if explorer.money < cost:
        raise RulesError("money", f"is too low: that costs {cost}, and you carry {explorer.money}.")
    return replace(explorer, money=explorer.money - cost)


def give_up(explorer: Explorer, *things: Item | str) -> Explorer:
    for thing in things:
        explorer = replace(explorer, bag=explorer.bag.remove(thing))
    return explorer


def receive(explorer: Explorer, *things: Item | str, money: int = 0) -> Explorer:
    """A reward, or what was in a chest."""
    for thing in things:
        explorer = replace(explorer, bag=explorer.bag.add(thing))
    return replace(explorer, money=explorer.money + MONEY.check("money", money))


def drop(explorer: Explorer, thing: Item | str) -> Explorer:
    return give_up(explorer, thing)


def hold(explorer: Explorer, thing: Item | str) -> Explorer:
    """From the bag to a hand."""
    return replace(explorer, bag=explorer.bag.hold(thing))


def stow(explorer: Explorer, thing: Item | str) -> Explorer:
    """From a hand to the bag."""
    return replace(explorer, bag=explorer.bag.stow(thing))


def price_of(thing: Item) -> int | None:
    return TM_PRICE if thing.price is None and thing.power is Power.TEACHES else thing.price


def _price(thing: Item) -> int:
    if (price := price_of(thing)) is None:
        raise RulesError("item", f"needs a price from the DM, as in “{thing.name} (price 500)”.")
    return price


def buy(explorer: Explorer, thing: Item | str) -> Explorer:
    """The explorer after buying from the shop.

    >>> buy(receive(Explorer.quick("Eevee"), money=150), "oran berry").money
    50
    """
    thing = item(thing)
    return receive(pay(explorer, _price(thing)), thing)


def sale_price(explorer: Explorer, thing: Item | str) -> int:
    return _price(item(thing)) * explorer.rulings.sale_percent // 100


def sell(explorer: Explorer, thing: Item | str) -> Explorer:
    """The explorer after selling an item."""
    return receive(give_up(explorer, thing), money=sale_price(explorer, thing))


def deposit(explorer: Explorer, amount: int) -> Explorer:
    """The explorer after putting money in the bank."""
    paid = pay(explorer, amount := MONEY.check("amount", amount))
    return replace(paid, banked=paid.banked + amount)


def withdraw(explorer: Explorer, amount: int) -> Explorer:
    """The explorer after taking money from the bank."""
    if (amount := MONEY.check("amount", amount)) > explorer.banked:
        raise RulesError("amount", f"is too high: the bank holds {explorer.banked} of yours.")
    return receive(replace(explorer, banked=explorer.banked - amount), money=amount)


def store(explorer: Explorer, thing: Item | str) -> Explorer:
    """The explorer after leaving an item in the storeroom."""
    return replace(give_up(explorer, thing), stored=(*explorer.stored, item(thing)))


def fetch(explorer: Explorer, thing: Item | str) -> Explorer:
    """The explorer after taking an item from the storeroom."""
    return receive(replace(explorer, stored=without(explorer.stored, item(thing))), thing)


@dataclass(frozen=True, kw_only=True)
class Juice(Rule[int]):
    """A gummi at Spinda's. Its outcome is the points gained. It succeeds by beating a plain one.

    >>> Juice().odds().mean()
    Fraction(11, 6)
    """

    matching_type: bool = False

    def __post_init__(self) -> None:
        self._flags("matching_type")

    def _play(self, dice: Dice) -> int:
        face, each = dice.die("the juice", 6), 1 + self.matching_type
        stats = dice.tally("stats", 1 if face <= 2 else 2 if face <= 5 else 3)
        dice.tell(f"A {face} gives +{each} to {count(stats, 'combat stat')}.")
        return stats * each

    def succeeds(self, outcome: int) -> bool:
        return outcome > 1 + self.matching_type

    def _headline(self, outcome: int) -> str:
        return count(outcome, "point")


def drink_juice(
    explorer: Explorer, *, face: int, stats: Sequence[str], gummi: Item | str | None = None
) -> Explorer:
    """`face` is the D6. The DM lists three `stats`, and it raises as many as the die allows.

    Spinda takes the first gummi in the bag, unless another is named.
    """
    among = [item(gummi)] if gummi else explorer.bag.everything
    gummi = next((each for each in among if each.power is Power.GUMMI), None)
    if gummi is None:
        raise RulesError("bag", "has no gummi for Spinda to mix.")
    lucky = Juice().replay(face).totals["stats"]
    return gain(give_up(explorer, gummi), gummi, different_stats(stats, 3)[:lucky])


def exchange(explorer: Explorer, things: Sequence[Item | str]) -> Explorer:
    """Two Escape Balls for a Resurrect Seed, or any six items for a Silver Ticket."""
    names = [item(each).kind for each in things]
    if names != ["Escape Ball"] * 2 and len(names) != TICKET_ITEMS:
        raise RulesError(
            "exchange",
            f"takes two Escape Balls, or any six items, not {count(len(names), 'item')}.",
        )
    return receive(give_up(explorer, *things), "Silver Ticket" if names[2:] else "Resurrect Seed")


def play_lottery(explorer: Explorer, prize: Item | str) -> Explorer:
    """The DM picks the prize."""
    tickets = (each for each in explorer.bag.everything if each.kind == "Silver Ticket")
    return receive(give_up(explorer, next(tickets, "Silver Ticket")), prize)


def relearn(
    explorer: Explorer, move: str, *, forget: str | None = None, damage_dice: int | None = None
) -> Explorer:
    """The explorer after learning a forgotten move again."""
    if (wanted := explorer.entry.move(move)) not in explorer.learnable:
        raise RulesError(
            "move", f"must be one that it could have learnt by now, and {wanted.name} is not."
        )
    return learn(pay(explorer, LINK_FEE), wanted.name, forget=forget, damage_dice=damage_dice)


def link(explorer: Explorer, moves: Sequence[str]) -> Explorer:
    """The explorer after having moves linked."""
    return replace(pay(explorer, LINK_FEE), links=[*explorer.links, moves])


def unlink(explorer: Explorer, move: str) -> Explorer:
    """Undo the link that holds this move."""
    name = own_move(explorer, move).name
    kept = [each for each in explorer.links if name not in each]
    if len(kept) == len(explorer.links):
        raise RulesError("move", f"must be a linked one, and {name} is not.")
    return replace(pay(explorer, LINK_FEE), links=kept)


def link_save(*, moves: int, save: int) -> SkillTest:
    return SkillTest(bonus=save, difficulty=LINK_SAVES[LINK_SIZE.check("moves", moves)])


def moves_a_turn(*, moves: int, save: int) -> Fraction:
    """In the long run: each use takes a turn, and a failed Save takes another."""
    return moves / (2 - link_save(moves=moves, save=save).chance())

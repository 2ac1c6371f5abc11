"""Activities that most games have, for each to offer or leave out."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ParamSpec, TypeVar

from rules_lib.engine.fights.overruling import CHANGE
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import PURSE, STOCK, Party
from rules_lib.engine.parties.teams import given_to, without_member
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.rulings import Evidence
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, join
from rules_lib.engine.text.words import coins, some, when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..kit.controls import Name, Number
from ..kit.picks import Picks
from ..switches import badge
from .host import Activity

_Given = ParamSpec("_Given")
_Made = TypeVar("_Made")


def marked(evidence: Evidence, text: str) -> Html:
    """An activity's `about`, for one that is our ruling or a house rule."""
    return join(badge(evidence), " ", text)


def giving(
    change: Callable[_Given, _Made], *arguments: _Given.args, **options: _Given.kwargs
) -> Callable[[Roller], _Made]:
    """A deed's `do`, for one that rolls nothing."""
    return lambda _roll: change(*arguments, **options)


def rolling(rule: Rule[Any]) -> Callable[[Roller], Result[object]]:
    """A deed's `do`, for one that only rolls."""
    return lambda roll: roll(rule)


def who_takes_part(
    party: Party[Any], label: str, members: Sequence[Member[object]] | None = None
) -> Picks:
    """A control called "who". Those who are not benched are ticked, afresh after each fight."""
    members = party.members if members is None else members
    fights, going = 0, {each.id for each in members if not each.benched}
    if isinstance(party, FightingParty):
        fights, going = len(party.settled), going | {each.id for each in party.going()}
    ticked = [each.id for each in members if each.id in going]
    return Picks("who", label, ticked, {each.id: party.names[each.id] for each in members}, fights)


def dose(party: Party[Any], ware: str, give: Callable[[Roller], Party[Any]]) -> Deed:
    """For one of the shop's things that a member takes between fights."""
    detail = f"{party.does(ware).removesuffix('.')}. You have {party.bag.get(ware, 0)}."
    return Deed(ware, give, detail, thing=party.like(ware))


def finds(party: Party[Any], thing: str, number: int = 1, price: int = 0) -> Iterator[Deed]:
    """Ways to put it in the bag. A name that may be a slip gets one for each thing it may mean."""
    verb, total = "Buy" if price else "Put in the bag", when(price, f"for {number * price:,}")
    gain = partial(party.gained, number=number, price=price)
    if thing in party.bag or not (near := party.mistaken_for(thing)):
        yield Deed(verb, giving(gain, thing), total, primary=True)
        return
    for each in near:
        yield Deed(
            each, giving(gain, each), total or verb, "Did you mean this?", thing=party.like(each)
        )
    yield Deed(f"No, “{thing}”", giving(gain, thing), "It is only for the story")


def made_up_finds(party: Party[Any], number: int = 1, price: int = 0) -> Iterator[Deed]:
    """One tap for each made-up item, as no shop may have it."""
    group = "Buy a made-up item" if price else "Put a made-up item in the bag"
    for each in party.offered:
        gain = giving(party.gained, each.name, number, price=price)
        yield Deed(each.name, gain, party.does(each.name), group, thing=each.like)


def partings(party: Party[Any], number: int = 1, price: int = 0) -> Iterator[Deed]:
    """Ways to take something out of the bag."""

    def part(thing: str) -> Party[Any]:
        things, pay = some(thing, number), number * price
        deed = f"sells {things} for {coins(pay)}" if price else f"uses {things}"
        return party.stocked(thing, -number).paid(-pay).told(f"The party {deed}.")

    group = "Sell" if price else "Use up"
    for each, have in party.bag.items():
        yield Deed(each, giving(part, each), f"you have {have}", group, thing=party.like(each))


def bag(party: Party[Any], about: str = "", *, priced: bool = True) -> Activity:
    """The game master hands out anything by name. If it is `priced`, they may also sell it."""
    asks = (
        Name("thing", "What", "Potion" if priced else "Old map"),
        Number("number", "How many", 1, Limits(1, STOCK.high)),
        *[Number("price", "Price of each", 0, PURSE)] * priced,
    )

    def deeds(asked: Inputs) -> Iterator[Deed]:
        number, price = asked["number"], asked.get("price", 0)
        yield from finds(party, asked["thing"], number, price)
        yield from made_up_finds(party, number, price)
        yield from partings(party, number, price)

    return Activity("Bag", deeds, asks, about or "Name anything, such as a Rusty key.")


def money(party: Party[Any], about: str = "") -> Activity:
    def change(cost: int) -> Party[Any]:
        deed = "pays" if cost > 0 else "earns"
        return party.paid(cost).told(f"The party {deed} {coins(abs(cost))}.")

    def deeds(asked: Inputs) -> Iterator[Deed]:
        yield Deed("Get it", giving(change, -asked["amount"]))
        yield Deed("Pay it", giving(change, asked["amount"]))

    return Activity(
        "Money", deeds, [Number("amount", "How much", 100, Limits(1, PURSE.high))], about
    )


def condition(party: Party[Any], member: Member[object], harm: str) -> Activity:
    """Wounds and statuses, between fights."""

    def deeds(asked: Inputs) -> Iterator[Deed]:
        if party.meter(member):
            yield Deed("Hurt", giving(party.hurt, member, asked["amount"]))
            yield Deed("Heal", giving(party.healed, member, asked["amount"]))
        for status, word in party.STATUSES.items():
            others = [each for each in member.statuses if each != status]
            has = status in member.statuses
            change = giving(party.left_with, member, statuses=others if has else [*others, status])
            yield Deed(f"Not {word}" if has else word.capitalize(), change, group="Make it")

    asks = [Number("amount", f"How much {harm}", 1, CHANGE)] if party.meter(member) else []
    return Activity("Health", deeds, asks)


def membership(party: Party[Any], member: Member[object]) -> Activity:
    name, player = party.name(member), party.player_of(member)

    def change(line: str, *, benched: bool) -> Callable[[Roller], Party[Any]]:
        return lambda _roll: party.changed(member, benched=benched).told(line)

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        if member.benched:
            extra = when(player and not party.has_room(player, member), "as an extra")
            yield Deed("Bring along", change(f"{name} comes along.", benched=False), extra)
        else:
            yield Deed("Put in reserve", change(f"{name} waits in reserve.", benched=True))
        yield Deed("Remove", giving(without_member, party, member), "from the party")
        for id, other in party.player_names.items():
            if id != member.player:
                yield Deed(other, giving(given_to, party, member, id), group="Give to", id=id)

    return Activity("More", deeds)

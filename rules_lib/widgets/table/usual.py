"""Activities that most games have, for each to offer or leave out."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, ParamSpec, TypeVar

from rules_lib.engine.fights.overruling import CHANGE
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.party import PURSE, STOCK, Party
from rules_lib.engine.parties.teams import given_to
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.rules.rulings import Evidence
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.html import Html, join
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..kit.controls import Name, Number, Select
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


def rest(party: Party[Any], about: str) -> Activity:
    deed = Deed("Rest", giving(party.rested), "everyone is healed and cured", primary=True)
    return Activity("Rest", lambda _: [deed], about=about)


def _sold(party: Party[Any], thing: str, number: int, price: int) -> Party[Any]:
    deed = (
        f"sells {thing} × {number}, for {number * price}" if price else f"uses {thing} × {number}"
    )
    return party.stocked(thing, -number).paid(-number * price).told(f"The party {deed}.")


def shop(party: Party[Any], things: Sequence[str], about: str = "") -> Activity:
    """For a game with no prices. With no list of `things`, their names are typed."""
    known = dict.fromkeys([*things, *party.bag])
    thing = (
        Select("thing", "What", things[0], {each: each for each in known})
        if things
        else Name("thing", "What", "Potion")
    )
    asks = (
        thing,
        Number("number", "How many", 1, Limits(1, STOCK.high)),
        Number("price", "Price of each", 0, PURSE),
    )

    def deeds(asked: Inputs) -> Iterator[Deed]:
        thing, number, price = asked["thing"], asked["number"], asked["price"]
        total = when(price, f"for {number * price:,}")
        yield Deed(
            "Buy" if price else "Put in the bag",
            giving(party.bought, thing, number, price=price),
            total,
            primary=True,
        )
        for each, have in party.bag.items():
            sale = giving(_sold, party, each, number, price)
            yield Deed(each, sale, f"you have {have}", "Sell" if price else "Use up", thing=each)

    return Activity("Bag", deeds, asks, about)


def money(party: Party[Any], about: str = "") -> Activity:
    def change(cost: int) -> Party[Any]:
        after = party.paid(cost)
        return after.told(
            f"The party {'pays' if cost > 0 else 'gets'} {abs(cost):,}, and has {after.money:,}."
        )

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
        yield Deed("Remove", giving(party.without, member), "from the party")
        for id, other in party.player_names.items():
            if id != member.player:
                yield Deed(other, giving(given_to, party, member, id), group="Give to", id=id)

    return Activity("More", deeds)

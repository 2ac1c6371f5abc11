"""The ways from a practice fight to the reader's own table: the fight itself, or its catches."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules_lib.engine.parties.members import Member
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.members import Members
from rules_lib.play.practice import Practice
from rules_lib.play.seats import Seats


class UseOurBag(Command):
    pass


class KeepCatch(Command):
    name: str


class PlayForKeeps(Command):
    pass


class BagInputs(NamedTuple):
    """The thing in a party's bag that each input counts, and the path of the record with them."""

    things: Mapping[str, str] = {}
    path: str = ""


class ForKeeps:
    def __init__(self, practice: Practice, members: Members, seats: Seats, bag: BagInputs) -> None:
        self._practice, self._members, self._seats, self._bag = practice, members, seats, bag

    def _catches(self) -> dict[str, Member[Any]]:
        catches = self._practice.catches() if self._practice.scene.fight.ending else {}
        return {name: each for name, each in catches.items() if not self._members.get(each.id)}

    def keep(self, name: str) -> None:
        if catch := self._catches().get(name):
            rested = Member(catch.id, catch.sheet)
            self._members.campaigns.change_party(lambda party: party.joined(rested))

    def _our_bag(self) -> Inputs:
        bag = campaign.party.bag if (campaign := self._members.campaign) else {}
        return {name: bag.get(thing, 0) for name, thing in self._bag.things.items()}

    def use_our_bag(self) -> None:
        self._seats.fill(self._bag.path, self._our_bag())

    def move_the_fight(self) -> None:
        self._members.campaigns.change(self._practice.moved_to, "Starting the fight")

    def offers(self) -> dict[Command, str]:
        """The label of each button."""
        practice, campaign = self._practice, self._members.campaign
        if practice.scene.fight.ending or not (campaign and practice.members_of(campaign)):
            return {KeepCatch(name): f"Keep {name}" for name in self._catches()}
        offers: dict[Command, str] = {PlayForKeeps(): "Play it for keeps"}
        held = self._seats.held(self._bag.path)
        if not practice.has_begun and any(held[k] != n for k, n in self._our_bag().items()):
            offers[UseOurBag()] = "Use our bag"
        return offers

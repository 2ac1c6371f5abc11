"""What a game supplies for its adventures: its tests, loot, losses and growing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from ..fights.fight import Fight
from ..parties.members import Member, Wear, id_from
from ..parties.party import AnyParty
from ..rules.result import Result
from ..rules.rule import Rule
from ..rules.rulings import Ruling, Switches
from ..text.checks import Limits, RulesError
from ..text.words import coins, some
from .adventure import REWARD, Loot, Trial
from .attempts import Judge
from .sizing import Matchmaker

_Outcome = TypeVar("_Outcome")


class Roll(Protocol):
    def __call__(self, rule: Rule[_Outcome], /) -> Result[_Outcome]: ...


class Reward(NamedTuple):
    """Something that loot can count. `one` and `many` follow its number."""

    label: str
    one: str
    many: str = ""
    limits: Limits = REWARD

    def said(self, number: int) -> str:
        return f"{number:,} {self.one if number == 1 else self.many or self.one}"


MONEY = Reward("Money", "coin", "coins")
_NO_PLACE = "The party has no place for {}, so it stays behind."
_SHARE_LOST = 4  # one part in so many


class Guide(ABC, Generic[AnyParty]):
    """`harm` is what a failed test can cost, if anything. `help` labels a way to ease a test."""

    ruling: ClassVar[Ruling]
    skills: ClassVar[Sequence[str]]
    any_skill: ClassVar[bool] = False  # whether a table may name skills of its own
    difficulties: ClassVar[Limits]
    usual_difficulty: ClassVar[int]
    difficulty_label: ClassVar[str] = "Difficulty"
    rewards: ClassVar[Mapping[str, Reward]] = {"money": MONEY}
    harm: ClassVar[str] = "HP"
    things: ClassVar[Sequence[str]] = ()  # a few to offer
    has_towns: ClassVar[bool] = False  # whether its shops are shut everywhere else
    help: ClassVar[str] = ""
    takes_help: ClassVar[bool] = False  # whether the table begins with it ticked
    matchmaker: ClassVar[Matchmaker[Any] | None] = None  # for foes that the book sizes
    judge: ClassVar[Judge[Any] | None] = None  # for tests with stakes
    loss: ClassVar[str] = "a quarter of your money"  # what `after_a_loss` takes

    @abstractmethod
    def rule(self, party: AnyParty, member: Member[Any], trial: Trial) -> Rule[Any] | None:
        """What that member rolls, or None if it cannot try."""

    def helped(self, member: Member[Any], rule: Rule[Any]) -> Rule[Any]:
        """The rule, for one who takes that help."""
        return rule

    def charged(self, party: AnyParty, member: Member[Any], result: Result[object]) -> AnyParty:
        """After paying for any help in that result."""
        return party

    def can_pay(self, member: Member[Any], wear: Wear) -> bool:
        """Whether a forecast's member takes the help, after what it has spent so far."""
        return False

    def paid(self, wear: Wear, result: Result[object]) -> Wear:
        """As `charged`, for a forecast."""
        return wear

    def wording(self, trial: Trial) -> str:
        return f"{trial.skill}, difficulty {trial.difficulty}"

    def sufferer(self, party: AnyParty, member: Member[Any]) -> Member[object] | None:
        """Who takes the harm when that member fails."""
        return member if party.meter(member) else None

    def _stocked(self, party: AnyParty, things: Sequence[str]) -> AnyParty:
        for thing in dict.fromkeys(things):
            try:
                party = party.gained(thing, things.count(thing))
            except RulesError:
                party = party.told(f"The bag has no room for {some(thing)}, so it is left behind.")
        return party

    def _rewarded(self, party: AnyParty, rewards: Mapping[str, int], roll: Roll) -> AnyParty:
        if money := rewards.get("money"):
            party = party.paid(-money).told(f"The party earns {coins(money)}.")
        return party

    def _newcomer(self, party: AnyParty, species: str) -> object:
        """The sheet of a Pokémon that a story gives to the party."""
        return party._newly_met(species)

    def _joined_by(self, party: AnyParty, species: str) -> AnyParty:
        """It goes to the player with the smallest team."""
        id = id_from(species, list(party.names), len(party.journal))
        member = Member(id, self._newcomer(party, species))
        if not (players := party.present):
            return party.joined(member)
        player = min(players, key=lambda each: len(party.team(each)))
        return party.joined(party.placed(member, player))

    def caught(self, party: AnyParty, species: str, by: str) -> AnyParty:
        """For a Pokémon that one member's roll has won."""
        id = id_from(species, list(party.names), len(party.journal))
        try:
            return party.with_catch(Member(id, self._newcomer(party, species)), by)
        except RulesError:
            return party.told(_NO_PLACE.format(species))

    def looted(self, party: AnyParty, loot: Loot, roll: Roll) -> AnyParty:
        """Whatever would pass a limit is left behind, so that the story can go on."""
        party = party.told(f"The party wins the {loot.badge}!") if loot.badge else party
        party = self._stocked(party, loot.things)
        for name, number in loot.rewards.items():
            try:
                party = self._rewarded(party, {name: number}, roll)
            except RulesError as error:
                if error.field == "faces":  # real dice, which can be typed again
                    raise
                party = party.told(f"The party cannot take {self.rewards[name].said(number)}.")
        for species in loot.joins:
            try:
                party = self._joined_by(party, species)
            except RulesError:
                party = party.told(_NO_PLACE.format(species))
        return party

    def after_a_loss(self, party: AnyParty) -> AnyParty:
        """Less what a lost fight costs. It has rested already, so the rest gives nothing back."""
        cost = -(-party.money // _SHARE_LOST)
        return party.paid(cost).told(f"The party drops {coins(cost)}.") if cost else party

    def can_grow(self, party: AnyParty, member: Member[Any]) -> str:
        """A few words to follow its name, such as "can evolve", if `grown` would change it."""
        return ""

    def grown(self, party: AnyParty, member: Member[Any], roll: Roll) -> AnyParty:
        """After that member has spent what it has earned, as the book would."""
        return party

    def shopped(self, party: AnyParty) -> AnyParty:
        """After a visit to town, when the computer plays."""
        return party

    def after_the_wild(self, party: AnyParty, fight: Fight[Any, Switches], roll: Roll) -> AnyParty:
        """After any tries at catching the wild foes that were beaten, when the computer plays."""
        return party

    def rollers(
        self, party: AnyParty, trial: Trial, out: Collection[str] = ()
    ) -> dict[str, Rule[Any]]:
        """What each who is on their feet would roll, by id. A forecast says who else is `out`."""

        def is_fit(member: Member[object]) -> bool:
            return member.id not in out and (not (meter := party.meter(member)) or meter.left > 0)

        if not (self.any_skill or trial.skill in self.skills):
            return {}
        rules = {each.id: self.rule(party, each, trial) for each in party.line_up(is_fit)}
        return {id: rule for id, rule in rules.items() if rule is not None}


def passes(successes: Sequence[bool]) -> bool:
    """
    >>> passes([True, False]), passes([True, False, False]), passes([])
    (True, False, False)
    """
    return 0 < len(successes) <= 2 * sum(successes)


def bearable(harm: int, left: int) -> int:
    """Harm from a test never knocks anyone out."""
    return max(0, min(harm, left - 1))

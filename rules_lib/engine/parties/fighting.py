"""A party that goes into a fight as it is, and comes out as the fight left it."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from ..fights.fight import AnyFight, Fight
from ..fights.forecast import USUAL_RUNS
from ..fights.order import counted
from ..fights.overruling import rulings_in
from ..fights.skill import Skill
from ..rules.house import HouseRule
from ..rules.rulings import Switches
from ..solvers.solution import RUNS, Solution
from ..solvers.work import finish
from ..text.checks import SEED, RulesError, named, quoted
from ..text.words import listed
from .members import Member, Sheet, Stakes, id_from
from .party import Party
from .relay import Carrying, Relay

Cast = Mapping[str, Member[Any]]
MOST_IN_A_ROW = 40


@dataclass(frozen=True)
class FightingParty(Party[Sheet]):
    """`settled` holds the key of each fight that it has come through."""

    settled: tuple[str, ...] = field(default=(), repr=False, kw_only=True)

    CARRYING: ClassVar[Carrying]
    ONE_STATUS: ClassVar[bool] = False  # whether a new status takes the place of the last

    @abstractmethod
    def fight(self, foes: Sequence[Any], *, seed: int | None = None) -> Fight[Any, Switches]: ...

    @abstractmethod
    def _as_they_are(self, fight: Any, members: Sequence[Member[Any]]) -> tuple[Any, Cast]:
        """That fight's board with the members' wounds on it, and who is who."""

    @abstractmethod
    def _settle(self, fight: Any, cast: Cast) -> Self:
        """The party after that fight, with a line for each change. `cast` is by `Standing.id`."""

    def _foe_named(self, species: str) -> object:
        return self._newly_met(species)

    def _foes(self, foes: object) -> list[Member[Any]]:
        """Sheets as nameless members. The game's fight checks that they can take part."""
        if not isinstance(foes, list | tuple) or not foes:
            raise RulesError("foes", f"must be a list of sheets, not {quoted(foes)}.")
        return [
            self._fit([each])[0] if isinstance(each, Member) else Member(f"foe{place}", each)
            for place, each in enumerate(named(foes, self._foe_named))
        ]

    def _apart_from(self, foes: Sequence[Member[Sheet]]) -> Self:
        """With any members who are on the other side left in reserve."""
        party = self
        for each in (m for m in foes if m.id in self.names):
            party = party.changed(each, benched=True)
        return party

    def can_fight(self, who: Member[Sheet] | str) -> bool:
        """Whether that member is fit to go into a fight."""
        return not (meter := self.meter(who)) or meter.left > 0

    def going(self) -> list[Member[Sheet]]:
        """Those who go into a fight, unless others are named: the leads and their trainers."""
        return self.line_up(self.can_fight)

    def _fit(self, who: Sequence[Member[Sheet] | str] | None = None) -> list[Member[Sheet]]:
        """Those who would fight: the ones named who are fit, or else those who are `going`."""
        called = [m for m in self.members if not m.benched] if who is None else who
        unique = list({each.id: each for each in map(self.member, called)}.values())
        fit = self.going() if who is None else list(filter(self.can_fight, unique))
        if not fit:
            raise self._unfit(unique)
        return fit

    def _unfit(self, called: Sequence[Member[Sheet]]) -> RulesError:
        return RulesError("party", "has nobody who is fit to fight. Rest first, or add someone.")

    def brought_into(self, fight: AnyFight, members: Sequence[Member[object]]) -> AnyFight:
        """A fight that has not begun, tied to this party so that `after` can settle it.

        `members` are everyone in it, in the order that it was given them. Those who are in the
        party, on either side, come with their wounds. The rest are there only for this fight.
        """
        for id, times in Counter(each.id for each in members).items():
            if times > 1:
                raise RulesError(self.name(id), "cannot fight on both sides.")
        board, cast = self._as_they_are(fight, members)
        # A seed and the same sides always give the same key.
        ids = [each.id for each in cast.values()]
        key = id_from(fight.position.seed, len(self.settled), ids, list(cast))
        cast = {
            fighter: each if each.id in self.names else replace(each, id=id_from(key, fighter))
            for fighter, each in cast.items()
        }
        stakes = Stakes(key, cast, self._bag_in(fight))
        now = self.ruling_over(fight).position  # cards that are dealt already are no half turn
        return fight.at(replace(now, board=board, stakes=stakes, rulings=now.later_rulings))

    def ruling_over(self, fight: AnyFight) -> AnyFight:
        """That fight, played by those of the party's house rules that it has a use for."""
        return fight.played_by([each for each in self.house_rules if each.kind in fight.CHANGEABLE])

    def _bag_in(self, fight: Any) -> Mapping[str, int]:
        """The shared bag as that fight begins with it."""
        return self.bag

    def _used_up(self, fight: Fight[Any, Switches], left: Mapping[str, int]) -> Self:
        """Less whatever the fight took from the bag. `left` counts all that it could take."""
        if not (stakes := fight.position.stakes) or stakes.guest:
            return self
        party, began = self, stakes.bag
        used = {thing: began.get(thing, 0) - number for thing, number in left.items()}
        for thing, number in used.items():
            party = party.stocked(thing, -min(number, party.bag.get(thing, 0)))
        gone = [f"{thing} × {number}" for thing, number in used.items() if number > 0]
        return party.told(f"Used up: {listed(gone)}.", minor=True) if gone else party

    def after(self, fight: Fight[Any, Switches]) -> Self:
        """The party after a finished fight. Settling the same fight again changes nothing."""
        stakes = fight.position.stakes if isinstance(fight, Fight) else None
        if stakes and stakes.key in self.settled:
            return self
        if not stakes or not any(each.id in self.names for each in stakes.cast.values()):
            raise RulesError("fight", f"must be one that this party began, not {quoted(fight)}.")
        if not fight.ending:
            raise RulesError("fight", "is not over yet. Play it out, or end it.")
        foes = counted(each.name for each in fight.view().sides[1].fighters)
        against = f"Against {listed(foes)}: " if foes else ""
        party = replace(self, settled=(*self.settled, stakes.key))
        party = party.told(against + fight.ending.text)
        for ruling in dict.fromkeys(rulings_in(fight.log)):
            party = party.told(ruling)
        return party._settle(fight, stakes.cast)

    def forecast(
        self,
        fights: Sequence[Sequence[object]],
        *,
        runs: int = USUAL_RUNS,
        seed: int = 0,
        house_rule: HouseRule | None = None,
        skill: Skill | str = Skill.EXPERT,
    ) -> Solution:
        """The odds of winning those fights in a row, with no rest. Each is a list of foes.

        Wounds, statuses, used items and catches carry over, as they do with `after`. It is an
        estimate, with the computer deciding for everyone. Its `rooms` say where parties fall.
        The party plays with that `skill`, "expert" or "newcomer", as in a fight's own forecast.
        One more `house_rule` comes after the party's own.
        """
        runs, seed = RUNS.check("runs", runs), SEED.check("seed", seed)
        if not isinstance(fights, list | tuple) or not 0 < len(fights) <= MOST_IN_A_ROW:
            wanted = f"a list of 1 to {MOST_IN_A_ROW} lists of foes"
            raise RulesError("fights", f"must be {wanted}, not {quoted(fights)}.")
        for foes in fights:
            # One that few runs reach must be refused too.
            self.fight(foes, seed=0)._also_by(house_rule)
        party = replace(self, house_rules=[*self.house_rules, house_rule]) if house_rule else self
        rooms = [f"Fight {n}" for n in range(1, len(fights) + 1)]
        relay = Relay(party, rooms, seed, skill=skill)
        for _ in range(runs):
            relay.begin()
            for room, foes in enumerate(fights):
                relay.reach(room)
                if (winner := finish(relay.fought(party, room, foes))) != 0:
                    break
            relay.end(party, winner, room)
        return relay.solution()

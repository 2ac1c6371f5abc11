"""Trainers and their Pokémon, and what befalls them from one town to the next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from rules_lib.engine.fights.events import Fact
from rules_lib.engine.parties.fighting import Cast, FightingParty
from rules_lib.engine.parties.members import APART, Member, Scale, id_from
from rules_lib.engine.parties.membership import MOST_MEMBERS
from rules_lib.engine.rules.result import Result
from rules_lib.engine.text.checks import SEED, Limits, RulesError, quoted
from rules_lib.engine.text.words import listed

from .fight.actions import CARE_AFFECTION, CARE_HP
from .fight.battle import Battle
from .fight.board import Board, Seat
from .fight.exploration import Exploration
from .fight.lineup import Lineup, is_trainer, keeper_of, our_side, their_side
from .fight.team import AFFECTION, MOST_POKEMON, Combatant, affection_of, as_it_is, first_affection
from .fight.team import member as as_sheet
from .fight.trip import Traveller, Trip
from .fight.wear import CARRYING, wear_of
from .rules.checks import CARD_VALUE
from .rules.statuses import SUFFERING
from .rulings import BOOK, Rulings
from .sheets.fighter import Fighter
from .sheets.pokemon import Boosts, Gains, Pokemon, badged, gains_text
from .sheets.records import KINDS
from .sheets.things import ITEMS
from .sheets.trainer import BADGES, BATTLE_SKILLS, TRAVEL_SKILLS, Trainer

Character = Pokemon | Trainer
Who = Member[Character] | str
_TRUST = "trust"  # a mark on one that sulks: the affection that a rest brings it back to
_CARE_CARD, _MOOD = Limits(0, CARD_VALUE.high), Limits(-20, 20)


def _offstage(role: str, place: int) -> str:
    """A key in the cast for one who is not a fighter. No name begins with a space."""
    return f" {role} {place}"


def _everyone(lineups: Iterable[Lineup]) -> list[Member[Character]]:
    return [each for trainer, pokemon in lineups for each in (trainer, *pokemon) if each]


@dataclass(frozen=True)
class Party(FightingParty[Character]):
    """A Pokémon with no owner goes with the trainer before it. Items are cards, so no bag is used.

    >>> party = Party([Trainer(name="Nia", trainer_class="breeder"), Pokemon(species="Eevee")])
    >>> battle = party.fight([Pokemon(species="Zubat")], seed=1)
    >>> party = party.after(battle.overrule("hurt", "Eevee", amount=30).overrule("end"))
    >>> party.journal[-1].text
    'Eevee is now on 70 of 100 HP.'
    """

    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)

    CHANGEABLE = Exploration.CHANGEABLE
    _kinds, CARRYING, ITEMS = KINDS, CARRYING, ITEMS
    STATUSES, ONE_STATUS = SUFFERING, True
    TEAM = MOST_POKEMON
    _FIGHTS_USE_THINGS = True  # but only those that are drawn as cards

    def _newly_met(self, species: str) -> Character:
        return Pokemon(species=species)

    def _called(self, sheet: Character) -> str:
        return sheet.name or sheet.entry.name if isinstance(sheet, Pokemon) else sheet.name

    def is_trainer(self, member: Member[Character]) -> bool:
        return is_trainer(member)

    def keeper(self, member: Member[Character]) -> Member[Character] | None:
        return None if is_trainer(member) else keeper_of(self.members, member)

    def _full_hp(self, sheet: Character) -> int | None:
        if isinstance(sheet, Trainer):
            return None
        return sheet.fighter(rulings=self.rulings).hp(rulings=self.rulings)

    def _ruled(self, sheet: Character) -> Character:
        return replace(sheet, rulings=self.rulings) if isinstance(sheet, Trainer) else sheet

    @property
    def scales(self) -> Mapping[str, Scale]:
        return {"marks": Scale(first_affection(self.rulings), self.rulings.most_affection)}

    def _pokemon(self, who: Who) -> Pokemon:
        if not isinstance(sheet := self.member(who).sheet, Pokemon):
            raise RulesError(self.name(who), "is a trainer, and that is for Pokémon.")
        return sheet

    def affection(self, who: Who) -> int:
        self._pokemon(who)
        return affection_of(self.member(who), self.rulings)

    def left_with(
        self, who: Who, *, wounds: int | None = None, statuses: Sequence[str] | None = None
    ) -> Self:
        """A Pokémon has one status at a time, so the last one counts."""
        return super().left_with(who, wounds=wounds, statuses=statuses and statuses[-1:])

    # Battles and trips

    def _lineups(self, who: Sequence[Who] | None, *, fainted: bool) -> list[Lineup]:
        standing = {m.id for m in self.members if (meter := self.meter(m)) and meter.left}
        named = None if who is None else [self.member(each) for each in who]
        teams = our_side(self.members, named, set(self.names) if fainted else standing)
        if not any(each.id in standing for team in teams for each in team.pokemon):
            raise RulesError("party", "has no Pokémon that is fit to go. Rest first, or add one.")
        return teams

    def _as_they_are(
        self, fight: Battle | Exploration, members: Sequence[Member[Character]]
    ) -> tuple[Board | Trip, Cast]:
        """Each team is its trainer and then its Pokémon. A trip's wild ones come last."""
        board, waiting = fight.position.board.copy(), iter(members)
        cast: dict[str, Member[Character]] = {}
        keepers: Sequence[Seat | Traveller] = (
            board.players if isinstance(board, Trip) else board.seats
        )
        for place, keeper in enumerate(keepers):
            trainer = next(waiting) if keeper.trainer else None
            pairs = [(each, next(waiting)) for each in keeper.team]
            keeper.team = [as_it_is(*pair, fight.position.rulings) for pair in pairs]
            cast |= {fighter.id: member for fighter, member in pairs}
            if trainer:
                keeper.owner, cast[_offstage("trainer", place)] = trainer.id, trainer
            if isinstance(keeper, Seat):
                keeper.tame = not keeper.side or any(m.id in self.names for _, m in pairs)
        return board, cast | {_offstage("wild", place): each for place, each in enumerate(waiting)}

    def fight(
        self,
        foes: Sequence[Character | Fighter | Member[Character]],
        *,
        seed: int | None = None,
        real_cards: bool = False,
        who: Sequence[Who] | None = None,
        combined: bool = False,
    ) -> Battle:
        """A battle, from present wounds. Each trainer brings their first six fit Pokémon.

        Among `foes`, Pokémon follow their trainer, and those before any trainer are wild. `who`
        names those who take part. Otherwise, all do who are not benched. A member among the
        `foes` keeps its wounds too.
        """
        strangers = [
            each if is_trainer(each) else replace(each, sheet=as_sheet("foes", each.sheet))
            for each in self._foes(foes)
        ]
        ours = self._apart_from(strangers)._lineups(who, fainted=False)
        theirs = their_side(strangers)
        battle = Battle(
            [each.team(self.names, self.rulings) for each in ours],
            [each.team(self.names, self.rulings) for each in theirs],
            combined=combined,
            seed=seed,
            real_cards=real_cards,
            rulings=self.rulings,
        )
        return self.brought_into(battle, _everyone([*ours, *theirs]))

    def trip(
        self,
        wild: Sequence[Pokemon | Fighter | str],
        *,
        seed: int | None = None,
        real_cards: bool = False,
        who: Sequence[Who] | None = None,
    ) -> Exploration:
        """A trip to the next town, which `after` settles. Fainted Pokémon come too, for Care."""
        ours = self._lineups(who, fainted=True)
        if not all(each.trainer for each in ours):
            raise RulesError("party", "needs a trainer to go exploring.")
        teams = [each.team(self.names, self.rulings) for each in ours]
        trip = Exploration(teams, wild=wild, seed=seed, real_cards=real_cards, rulings=self.rulings)
        met = [Member(f"foe{place}", as_sheet("wild", each)) for place, each in enumerate(wild)]
        return self.brought_into(trip, [*_everyone(ours), *met])

    def _settle(self, fight: Battle | Exploration, cast: Cast) -> Self:
        events = (event for entry in fight.log for event in entry.events)
        catchers = {event.target: event.actor for event in events if event.kind is Fact.CATCH}
        if isinstance(fight, Exploration):
            teams = [(p.owner, [*p.team, *p.sent]) for p in fight.board.homecoming()]
        else:
            teams = [(seat.owner, seat.team) for seat in fight.board.seats]
        owners = {each.id: owner for owner, team in teams for each in team}
        party, guest = self, bool((stakes := fight.position.stakes) and stakes.guest)
        for place, (owner, each) in enumerate((o, each) for o, team in teams for each in team):
            if isinstance(fight, Exploration) and (each.origin is not None or each.id not in cast):
                # One kind of wild Pokémon can be caught many times.
                origin = fight.board.wild.index(each.sheet) if each.origin is None else each.origin
                kind = cast[_offstage("wild", origin)]
                member, caught = replace(kind, id=id_from(kind.id, place)), True
            else:
                member, caught = cast[each.id], each.id in catchers
            if caught and member.id not in party.names:
                catcher = owners[catchers[each.id] or ""] if each.caught else owner
                party = party._caught(member, catcher, each.name, guest=guest)
            if member.id in party.names:
                party = party._as_left(member, each)
        if isinstance(fight, Exploration):
            places = [each.name for each in fight.board.places if not each.block]
            party = party.told(f"The party knows the way to {listed(places)}.") if places else party
        return party

    def _caught(self, member: Member[Character], owner: str, name: str, *, guest: bool) -> Self:
        """An ally's catch goes to the party, unless the fight is another table's."""
        if not isinstance(member.sheet, Pokemon):
            return self.told(f"{name} has no species, so it cannot join the party.")
        if len(self.members) == MOST_MEMBERS or (guest and owner not in self.names):
            return self.told(f"The party has no place for {name}, so it goes free.")
        if owner not in self.names:
            return self.joined(member)
        others = (m for m in self.members if not (m.benched or is_trainer(m)))
        full = sum(keeper_of(self.members, m) == self.member(owner) for m in others) >= MOST_POKEMON
        return self.with_catch(replace(member, benched=full), owner)

    def _as_left(self, member: Member[Character], pokemon: Combatant) -> Self:
        wear = wear_of(pokemon)
        party = self.left_with(member, wounds=wear.wounds, statuses=wear.statuses)
        return party._feeling(member, pokemon.affection)

    # Between them

    def _feeling(self, who: Who, affection: int) -> Self:
        affection = max(0, min(affection, self.rulings.most_affection))
        if affection == self.affection(who):
            return self
        marks = {**self.member(who).marks, AFFECTION: affection}
        if affection >= first_affection(self.rulings):
            marks.pop(_TRUST, None)
        party = self.changed(who, marks=marks)
        return party.told(f"{self.name(who)}'s affection is now {affection}.", minor=True)

    def cheered(self, who: Who, by: int) -> Self:
        """With that much more affection, or less."""
        if (party := self._feeling(who, self.affection(who) + _MOOD.check("by", by))) is self:
            raise RulesError(self.name(who), f"stays at {self.affection(who)} affection.")
        return party

    def _sulking(self, who: Who) -> Self:
        """With 1 less affection, which no rest gives back."""
        party = self._feeling(who, self.affection(who) - 1)
        if (left := party.affection(who)) < first_affection(self.rulings):
            party = party.changed(who, marks={**party.member(who).marks, _TRUST: left})
        return party

    def cared_for(self, who: Who, card: int) -> Self:
        """After a Care check. `card` is the value that won it, or 0 if it was lost."""
        member, affection = self.member(who), self.affection(who)
        if not _CARE_CARD.check("card", card):
            annoyed = self.told(f"Care only annoys {self.name(who)}.")
            return annoyed._feeling(who, affection - 1)
        wounds = min(member.wounds, self._full_hp(member.sheet) or 0)
        party = self.told(f"{self.name(who)} enjoys some Care.")
        party = party.left_with(who, wounds=max(0, wounds - card * CARE_HP))
        return party._feeling(who, affection + CARE_AFFECTION)

    def rested(self) -> Self:
        """Back in the City, everyone is healed and cured, and low affection comes back up."""
        party = super().rested()
        for each in (m for m in self.members if not is_trainer(m)):
            least = each.marks.get(_TRUST, first_affection(self.rulings))
            party = party._feeling(each, max(self.affection(each), least))
        return party

    def awarded_badge(
        self,
        *who: Who,
        seed: int | None = None,
        draw: Callable[[Boosts], Result[Gains]] | None = None,
    ) -> Self:
        """One more badge for each one named, or for all who are not benched, up to the eighth.

        Each Pokémon draws its cards. To use real ones, give a `draw` that replays its rule.
        """
        chance = Random(None if seed is None else SEED.check("seed", seed))
        draw = draw or (lambda rule: rule.roll(seed=chance.getrandbits(32)))
        called = map(self.member, who) if who else (m for m in self.members if not m.benched)
        if not (winners := {m.id: m.sheet for m in called if m.sheet.badges < BADGES.high}):
            raise RulesError("party", f"has nobody to give it to. There are {BADGES.high} badges.")
        party = self.told(f"A badge for {listed([self.names[id] for id in winners])}!")
        for id, sheet in winners.items():
            if isinstance(sheet, Pokemon):
                grown, drawn = badged(sheet, draw, self.rulings)
                line = f"{self.names[id]} gains {gains_text(drawn.outcome)}."
                party = party.changed(id, sheet=grown).told(line)
                continue
            trainer = replace(sheet, badges=sheet.badges + 1)
            party = party.changed(id, sheet=trainer)
            if trainer.points_left != sheet.points_left:
                party = party.told(f"{self.names[id]} levels up, and has new points to spend.")
        return party

    def trained(self, who: Who, skill: str) -> Self:
        """After a trainer spends points on one more level of a skill."""
        if not isinstance(sheet := self.member(who).sheet, Trainer):
            raise RulesError(self.name(who), "is a Pokémon, and has no points to spend.")
        if skill not in (skills := (*BATTLE_SKILLS, *TRAVEL_SKILLS)):
            known = listed([repr(each) for each in skills], "or")
            raise RulesError("skill", f"must be {known}, not {quoted(skill)}.")
        raised: dict[str, Any] = {skill: sheet.level(skill) + 1}
        line = f"{self.name(who)} raises {skill.title()} to {raised[skill]}."
        return self.changed(who, sheet=replace(sheet, **raised)).told(line)

    def evolved(self, who: Who, into: str | None = None) -> Self:
        grown = self._pokemon(who).evolve(into, rulings=self.rulings)
        line = f"{self.name(who)} evolves into {grown.entry.name}."
        return self.changed(who, sheet=grown).told(line)

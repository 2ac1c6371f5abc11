"""Trainers and Pokémon who travel together, and what befalls them between battles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from rules_lib.engine.fights.events import Fact
from rules_lib.engine.parties.fighting import Cast, FightingParty
from rules_lib.engine.parties.items import Item
from rules_lib.engine.parties.members import APART, TALLY, Member
from rules_lib.engine.parties.membership import MOST_MEMBERS
from rules_lib.engine.text.checks import Limits, RulesError, one_of, quoted
from rules_lib.engine.text.words import listed, some
from rules_lib.pokedex.stats import Stat

from .fight.battle import Battle
from .fight.board import Board, Team, fighter_of
from .fight.wear import CARRYING, as_it_is, wear_of
from .rules.capture import BALL_NAMES, Ball
from .rules.contests import Check
from .rules.statuses import STATUS_WORDS, Status
from .rulings import BOOK, Rulings
from .sheets.experience import EVOLUTION_COST, XP, Character
from .sheets.fighter import Fighter
from .sheets.pokemon import Pokemon
from .sheets.records import KINDS
from .sheets.things import ANTIDOTE, ITEMS, POTION, THING_NAMES, dose_of

FIRST_BAG = {BALL_NAMES[Ball.POKE]: 5, ANTIDOTE: 1}
AWARD = Limits(1, XP.high)
Who = Member[Character] | str


def _things(team: Team) -> dict[str, int]:
    """All that a battle can use, by the names that the party's bag has for it."""
    held = dict(team.balls) | dict(team.doses)
    balls = {name: held.get(ball, 0) for ball, name in BALL_NAMES.items()}
    made_up = {each.name: held.get(each.key, 0) for each in team.made_up}
    potions = {} if team.potions is None else {POTION: team.potions}
    return balls | {ANTIDOTE: team.antidotes} | potions | made_up


@dataclass(frozen=True)
class Party(FightingParty[Character]):
    """It starts with five Poké Balls and an antidote.

    >>> party = Party([Pokemon(species="Eevee")], bag={"Master Ball": 1})
    >>> battle = party.fight([Pokemon(species="Metapod")], seed=1).play_out()
    >>> party = party.after(battle)
    >>> list(party.names.values()), party.bag
    (['Eevee', 'Metapod'], {})
    """

    bag: Mapping[str, int] = field(
        default_factory=FIRST_BAG.copy, hash=False, kw_only=True, metadata=TALLY
    )
    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)

    CHANGEABLE = (*Battle.CHANGEABLE, Check)
    _kinds, CARRYING, ITEMS = KINDS, CARRYING, ITEMS
    STATUSES, ONE_STATUS = STATUS_WORDS, True
    _FIGHTS_USE_THINGS = True

    def _usable(self, thing: str) -> str | None:
        return THING_NAMES.known(thing)

    def _usable_like(self, thing: str) -> Sequence[str]:
        return THING_NAMES.misspelt_as(thing)

    @property
    def walk_prize(self) -> int:
        return self.rulings.walk_prize

    def _newly_met(self, species: str) -> Character:
        return Pokemon(species=species)

    def _called(self, sheet: Character) -> str:
        return sheet.fighter.name

    def is_trainer(self, member: Member[Character]) -> bool:
        return not isinstance(member.sheet, Pokemon)

    def _full_hp(self, sheet: Character) -> int:
        return sheet.fighter.hp

    def left_with(
        self, who: Who, *, wounds: int | None = None, statuses: Sequence[str] | None = None
    ) -> Self:
        """A fighter has one status at a time, so the last one counts."""
        return super().left_with(who, wounds=wounds, statuses=statuses and statuses[-1:])

    def fight(
        self,
        foes: Sequence[Character | Fighter | Member[Character]],
        *,
        seed: int | None = None,
        real_dice: bool = False,
        who: Sequence[Who] | None = None,
        dark: bool = False,
    ) -> Battle:
        """A battle, from everyone's present wounds. Pokémon with no trainer are wild.

        `who` names those who take part. Otherwise, those who are `going` do. A member among
        the `foes` keeps its wounds too.
        """
        theirs = self._foes(foes)
        ours = self._apart_from(theirs)._fit(who)
        sheets = [fighter_of(each.sheet) for each in theirs]
        wild = not (any(s.is_trainer for s in sheets) or any(m.id in self.names for m in theirs))
        team = Team(
            name="The party",
            members=[replace(each.sheet.fighter, name=self.name(each)) for each in ours],
            balls={ball: self.bag.get(name, 0) for ball, name in BALL_NAMES.items()}
            | self._counted(*BALL_NAMES.values()),
            doses=self._counted(POTION, ANTIDOTE),
            antidotes=self.bag.get(ANTIDOTE, 0),
            potions=self.bag.get(POTION),
        )
        rivals = Team(members=sheets, wild=wild, name=None if wild else "The rivals")
        battle = Battle(
            team, rivals, dark=dark, seed=seed, real_dice=real_dice, rulings=self.rulings
        )
        return self.brought_into(battle, [*ours, *theirs])

    def _counted(self, *like: str) -> dict[Item, int]:
        return {each: self.bag[each.name] for each in self.in_bag_like(*like)}

    def _as_they_are(
        self, fight: Battle, members: Sequence[Member[Character]]
    ) -> tuple[Board, Cast]:
        everyone = list(zip(fight.board.fighters, members, strict=True))
        board = replace(fight.board, fighters=tuple(as_it_is(*pair) for pair in everyone))
        return board, {fighter.id: member for fighter, member in everyone}

    def _bag_in(self, fight: Battle) -> Mapping[str, int]:
        things = {**self.bag, **_things(fight.board.teams[0])}
        return {thing: number for thing, number in things.items() if number}

    def _settle(self, fight: Battle, cast: Cast) -> Self:
        party = self._used_up(fight, _things(fight.board.teams[0]))
        party = party._with_catches(fight, cast)
        for fighter in fight.board.fighters:
            member = cast[fighter.id]
            if member.id in party.names:
                wear = wear_of(fighter)
                party = party.left_with(member, wounds=wear.wounds, statuses=wear.statuses)
        ours = [cast[each.id].id for each in fight.board.fighters if not each.side]
        earners = [id for id in ours if id in party.names]
        xp = self._earned(fight, cast)
        return party.awarded(xp, *earners) if xp and earners else party

    def _with_catches(self, fight: Battle, cast: Cast) -> Self:
        events = (event for entry in fight.log for event in entry.events)
        throwers = {each.target: each.actor for each in events if each.kind is Fact.CATCH}
        party, ours = self, [each for each in cast.values() if each.id in self.names]
        for fighter in (each for each in fight.board.fighters if each.caught):
            catch, name = cast[fighter.id], fighter.name
            thrower = cast.get(throwers.get(fighter.id) or "")
            if catch.id in party.names:
                party = party.told(f"{name} is back with the party.")
            elif not isinstance(catch.sheet, Pokemon):
                party = party.told(f"{name} has no species, so it cannot join the party.")
            elif len(party.members) == MOST_MEMBERS:
                party = party.told(f"{name} goes free, as the party has no place for it.")
            else:  # what an ally catches goes to the first of the party
                party = party.with_catch(catch, thrower if thrower in ours else ours[0])
        return party

    def _earned(self, fight: Battle, cast: Cast) -> int:
        if self.rulings.battle_xp == "none" or not fight.ending or fight.ending.winner != 0:
            return 0
        # A Heal Ball gives a fainted Pokémon its HP back, so the log has to say who fell.
        events = (event for entry in fight.log for event in entry.events)
        fell = {
            event.target for event in events if (event.kind, event.how) == (Fact.OUT, "fainted")
        }
        catches = self.rulings.battle_xp == "catches"
        strangers = (f for f in fight.board.fighters if cast[f.id].id not in self.names)
        foes = (each for each in strangers if each.side and not each.gone)
        return sum(not f.hp or (f.caught and (catches or f.id in fell)) for f in foes)

    def awarded(self, xp: int, *who: Who) -> Self:
        """With that much more experience for each one named, or for all who are not benched."""
        xp, party = AWARD.check("xp", xp), self
        winners = {m.id: m for m in map(self.member, who)} or {
            m.id: m for m in self.members if not m.benched
        }
        if not winners:
            raise RulesError("party", "has nobody to give it to.")
        for each in winners.values():
            total = min(each.sheet.xp + xp, XP.high)
            party = party.changed(each, sheet=replace(each.sheet, xp=total))
        party = party.told(f"{xp} XP for {listed([self.name(each) for each in winners])}.")
        full = [self.name(each) for each in winners.values() if each.sheet.xp + xp > XP.high]
        return party.told(f"{listed(full)} can hold only {XP.high:,} XP.") if full else party

    def trained(self, who: Who, stat: Stat | str) -> Self:
        """After spending experience on one more rank."""
        before, stat = self.member(who).sheet, one_of("stat", stat, Stat)
        after = before.buy(stat)
        spent = f"{before.xp - after.xp} XP on {stat.label} rank {after.ranks[stat]}"
        return self.changed(who, sheet=after).told(f"{self.name(who)} spends {spent}.")

    def evolved(self, who: Who, into: str | None = None) -> Self:
        if not isinstance(before := self.member(who).sheet, Pokemon):
            raise RulesError(self.name(who), "is a person, and cannot evolve.")
        after = before.evolve(into)
        line = f"{self.name(who)} evolves into {after.entry.name}, for {EVOLUTION_COST} XP."
        return self.changed(who, sheet=after).told(line)

    def given_potion(self, who: Who) -> Self:
        """After that member drinks one from the bag."""
        used = self.stocked(POTION, -1).told(f"{self.name(who)} drinks a Potion.")
        return used.healed(who, self.rulings.potion)

    def given_dose(self, who: Who, thing: Item | str) -> Self:
        """After that member takes a made-up Potion or antidote from the bag."""
        found, member = self.made_up_item(str(thing)), self.member(who)
        if not found or found.like not in (POTION, ANTIDOTE):
            raise RulesError("thing", f"must be a made-up Potion or antidote, not {quoted(thing)}.")
        dose = dose_of(found, self.rulings)
        wounds = max(0, min(member.wounds, self._full_hp(member.sheet)) - dose.heals)
        statuses = [each for each in member.statuses if not (dose.cures and each == Status.POISON)]
        if statuses == list(member.statuses) and not (dose.heals and member.wounds):
            raise RulesError(self.name(who), f"does not need {some(found.name)}, so keep it.")
        used = self.stocked(found.name, -1).told(f"{self.name(who)} takes {some(found.name)}.")
        return used.left_with(who, wounds=wounds, statuses=statuses)

    def given_antidote(self, who: Who) -> Self:
        if Status.POISON not in self.member(who).statuses:
            raise RulesError(self.name(who), "is not poisoned.")
        used = self.stocked(ANTIDOTE, -1).told(f"{self.name(who)} takes an antidote.")
        return used.left_with(who, statuses=[])

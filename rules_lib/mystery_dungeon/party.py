"""A team of explorers, and what befalls them in town and in the dungeons."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rules_lib import pokedex
from rules_lib.engine.parties.fighting import Cast, FightingParty
from rules_lib.engine.parties.members import APART, TALLY, Member, Meter, id_from
from rules_lib.engine.parties.players import Player
from rules_lib.engine.parties.teams import led_by
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.names import folded
from rules_lib.engine.text.words import count, listed, some, when

from .fight.board import Board
from .fight.combatant import DEAD, LASTING, Combatant, cured_by
from .fight.encounter import Encounter
from .fight.wear import CARRYING, wear_of
from .prep.foes import foe
from .rules.items import CATALOGUE, MONEY, Item, Power, item, items_like
from .rulings import BOOK, Rulings
from .sheets import growth, town
from .sheets.explorer import Explorer, short_text
from .sheets.fighter import XP, Fighter
from .sheets.records import KINDS

STORY_AWARD = Limits(-XP.high, XP.high)
MOST_FRIENDS = 200
Sheet = Explorer | Fighter
Who = Member[Sheet] | str


def earners(party: "Party") -> list[Member[Any]]:
    """The living explorers who are along. One from the reserve stands in for a dead lead."""
    return party.line_up(lambda m: isinstance(m.sheet, Explorer) and DEAD not in m.statuses)


def carried(explorers: Iterable[Member[Explorer]], thing: Item) -> Member[Explorer] | None:
    """Whichever of them has the most room, with that in their bag."""
    for each in sorted(explorers, key=lambda m: -m.sheet.bag.room):
        with suppress(RulesError):
            return replace(each, sheet=town.receive(each.sheet, thing))
    return None


@dataclass(frozen=True)
class Party(FightingParty[Sheet]):
    """Each explorer has its own bag and money. `dungeon` is where they are, or "" in town.

    `friends` are the species that they have rescued or won over.

    >>> party = Party([Explorer.quick("Machop", level=20)])
    >>> fight = party.fight([Fighter(name="Pest", hp=1, xp=20)], seed=1).play_out()
    >>> party.after(fight).members[0].sheet.xp
    20
    """

    dungeon: str = field(default="", kw_only=True)
    friends: Sequence[str] = field(default=(), repr=False, kw_only=True, metadata=TALLY)
    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)

    CHANGEABLE = Encounter.CHANGEABLE
    _kinds, CARRYING, ITEMS = KINDS, CARRYING, CATALOGUE
    _FIGHTS_USE_THINGS = True
    STATUSES = {each: each for each in (*LASTING, DEAD)}  # noqa: RUF012 (the base's ClassVar)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._set("dungeon", short_text("dungeon", self.dungeon))
        self._each("friends", lambda name: pokedex.species(name).name, MOST_FRIENDS)
        for name in filter(self.proper_name, list(self.bag)):
            self._hand_out(name)

    def _hand_out(self, name: str) -> None:
        """Fights use only the explorers' own bags. What they have no room for waits its turn."""
        along, left = {each.id: each for each in earners(self)}, self.bag[name]
        while left and (found := carried(along.values(), self.item(name))):
            along[found.id] = found
            left -= 1
        self._set("members", tuple(along.get(each.id, each) for each in self.members))
        self._set("bag", {thing: n for thing, n in {**self.bag, name: left}.items() if n})
        vars(self).pop("_by_id", None)

    def item(self, thing: Item | str) -> Item:
        """As `item`, but a made-up one may be given by its name."""
        return item((isinstance(thing, str) and self.made_up_item(thing)) or thing)

    def _owned(self, who: Who, thing: Item | str) -> Item:
        """A name means the member's own copy, even if its pack has changed it since."""
        made_up = (each for each in self.member(who).sheet.bag.everything if each.like)
        named = (e for e in made_up if isinstance(thing, str) and folded(e.name) == folded(thing))
        return next(named, None) or self.item(thing)

    def _usable(self, thing: str) -> str | None:
        with suppress(RulesError):
            return str(item(thing))
        return None

    def _usable_like(self, thing: str) -> Sequence[str]:
        return items_like(thing)

    def _newly_met(self, species: str) -> Sheet:
        return Explorer.quick(species, rulings=self.rulings or BOOK)

    def _foe_named(self, species: str) -> Fighter:
        return foe(species, rulings=self.rulings or BOOK)

    def _called(self, sheet: Sheet) -> str:
        return sheet.called if isinstance(sheet, Explorer) else sheet.name

    def played_by(self, sheet: Sheet) -> str:
        return sheet.player if isinstance(sheet, Explorer) else ""

    def _full_hp(self, sheet: Sheet) -> int:
        return sheet.stats["hp"] if isinstance(sheet, Explorer) else sheet.hp

    def _ruled(self, sheet: Sheet) -> Sheet:
        if isinstance(sheet, Explorer) and sheet.rulings != self.rulings:
            return replace(sheet, rulings=self.rulings)
        return sheet

    def _alive(self, who: Who) -> Member[Sheet]:
        if DEAD in (member := self.member(who)).statuses:
            raise RulesError(self.name(who), "is dead. Only the DM can take that back.")
        return member

    def _explorer(self, who: Who) -> Explorer:
        if not isinstance(sheet := self.member(who).sheet, Explorer):
            raise RulesError(self.name(who), "has only a foe's sheet, and is not an explorer.")
        return sheet

    def meter(self, who: Who) -> Meter | None:
        member = self.member(who)
        full = self._full_hp(member.sheet)
        return Meter(f"0 of {full} HP", 0, full) if DEAD in member.statuses else super().meter(who)

    def changed(self, who: Who, **changes: object) -> Self:
        """Evolving heals and cures, on whichever page it is done."""
        member, new = self.member(who), changes.get("sheet")
        if growth.has_evolved(member.sheet, new) and DEAD not in member.statuses:
            changes = {"wounds": 0, "statuses": ()} | changes
        return super().changed(who, **changes)

    def healed(self, who: Who, amount: int) -> Self:
        return super().healed(self._alive(who), amount)

    def rested(self) -> Self:
        """With everyone healed and cured, but for the dead."""
        dead = {each.id: each for each in self.members if DEAD in each.statuses}
        well = [dead.get(m.id) or replace(m, wounds=0, statuses=()) for m in self.members]
        return self._woken_as(well)

    def fight(
        self,
        foes: Sequence[Sheet | Member[Sheet]],
        *,
        seed: int | None = None,
        real_dice: bool = False,
        who: Sequence[Who] | None = None,
    ) -> Encounter:
        """An encounter, from everyone's present wounds.

        `who` names those who take part. Otherwise, those who are `going` do. A member among
        the `foes` keeps its wounds too.
        """
        theirs = self._foes(foes)
        ours = self._apart_from(theirs)._fit(who)
        fight = Encounter(
            [replace(each.sheet, name=self.name(each)) for each in ours],
            [each.sheet for each in theirs],
            seed=seed,
            real_dice=real_dice,
            rulings=self.rulings,
        )
        return self.brought_into(fight, [*ours, *theirs])

    def _as_they_are(
        self, fight: Encounter, members: Sequence[Member[Sheet]]
    ) -> tuple[Board, Cast]:
        everyone = list(zip(fight.board.fighters, members, strict=True))
        board = replace(fight.board, fighters=tuple(f.as_it_is(m) for f, m in everyone))
        return board, {fighter.id: member for fighter, member in everyone}

    def _settle(self, fight: Encounter, cast: Cast) -> Self:
        party, awards = self, dict(fight.board.awards)
        for fighter in fight.board.fighters:
            if (member := cast[fighter.id]).id not in self.names:
                continue
            wear = wear_of(fighter, member.statuses)
            party = party._spent(member, fighter, awards.get(fighter.name, 0))
            party = party.left_with(member, wounds=wear.wounds, statuses=wear.statuses)
        return party._ready_to_grow(self)

    def _spent(self, who: Who, fighter: Combatant, xp: int) -> Self:
        """With a fighter's items, story points and experience carried back to its sheet."""
        sheet, bag = self.member(who).sheet, fighter.bag
        if sheet.bag != fighter.sheet.bag:  # it has been changed since the fight began
            bag = sheet.bag
            for thing in fighter.used:
                with suppress(RulesError):
                    bag = bag.remove(thing)
        points = min(fighter.sheet.story_points - fighter.story_points, sheet.story_points)
        xp = min(xp, XP.high - sheet.xp) if isinstance(sheet, Explorer) else 0
        after = replace(sheet, bag=bag, story_points=sheet.story_points - points, xp=sheet.xp + xp)
        news = [
            when(fighter.used, f"used up {listed([each.name for each in fighter.used])}"),
            when(points, f"spent {count(points, 'story point')}"),
            when(xp, f"gained {xp} XP"),
        ]
        party = self.changed(who, sheet=after)
        if any(news):
            party = party.told(f"{self.name(who)} {listed([each for each in news if each])}.")
        return party

    def _ready_to_grow(self, before: Self) -> Self:
        """With a line for those who have earned a level since `before`."""
        ready = [
            self.name(each)
            for each in self.members
            if isinstance(each.sheet, Explorer)
            and each.sheet.xp // growth.LEVEL_XP > before._explorer(each.id).xp // growth.LEVEL_XP
        ]
        return self.told(f"{listed(ready)} can go up a level.") if ready else self

    def awarded(self, xp: int, *who: Who, story_points: int = 0, money: int = 0) -> Self:
        """So much for each one named, or for every living explorer who is along."""
        xp, money = XP.check("xp", xp), MONEY.check("money", money)
        points = STORY_AWARD.check("story_points", story_points)
        gifts = {f"{xp} XP": xp, count(points, "story point"): points, f"{money:,} money": money}
        if not any(gifts.values()):
            raise RulesError("reward", "must have some experience, story points or money in it.")
        winners = dict.fromkeys(self._alive(each).id for each in who or earners(self))
        if not winners:
            raise RulesError("party", "has nobody to give it to.")
        given = listed([words for words, amount in gifts.items() if amount])
        party = self.told(f"{given} for {listed([self.name(each) for each in winners])}.")
        for each in winners:
            sheet = growth.award(self._explorer(each), xp=xp, story_points=points)
            party = party.changed(each, sheet=town.receive(sheet, money=money))
        return party._ready_to_grow(self)

    def after_a_walk(self) -> Self:
        """Each explorer has a purse of its own."""
        prize = self.rulings.walk_prize
        with suppress(RulesError):  # there is no prize, nobody to take it, or no room for it
            party = replace(self.awarded(0, money=prize), journal=self.journal)
            return party.told(f"Each explorer finds {prize:,} money along the way.")
        return self

    def did(self, who: Who, deed: Callable[[Explorer], Explorer], words: str) -> Self:
        """After a deed from `town` or `growth`. `words` follow the explorer's name in the journal.

        >>> party = Party([Explorer.quick("Eevee")])
        >>> party.did(party.members[0], growth.refuse_evolution, "stays as it is").journal[-1].text
        'Eevee stays as it is.'
        """
        after = deed(self._explorer(self._alive(who)))
        return self.changed(who, sheet=after).told(f"{self.name(who)} {words}.")

    def _less(self, who: Who, thing: Item) -> Self:
        sheet = self.member(who).sheet
        return self.changed(who, sheet=replace(sheet, bag=sheet.bag.remove(thing)))

    def used(self, who: Who, thing: Item | str, *, on: Who | None = None) -> Self:
        """After a berry, a seed or the like is used between fights, on its owner unless told."""
        thing, patient = self._owned(who, thing), self._alive(on or who)
        wounds = min(patient.wounds, full := self._full_hp(patient.sheet))
        statuses = [each for each in patient.statuses if each not in cured_by(thing)]
        if thing.power is Power.REVIVES:
            if wounds < full:
                raise RulesError(self.name(patient), "is not knocked out, so keep the seed.")
            wounds, statuses = 0, []
        elif thing.heals and not (thing.power or wounds) and statuses == list(patient.statuses):
            raise RulesError(self.name(patient), f"is not hurt, so keep the {thing.name}.")
        other = when(patient.id != self._alive(who).id, f" on {self.name(patient)}")
        party = self._less(who, thing).told(f"{self.name(who)} uses {some(thing.name)}{other}.")
        return party.left_with(patient, wounds=max(0, wounds - thing.heals), statuses=statuses)

    def given(self, who: Who, to: Who, thing: Item | str | None = None, *, money: int = 0) -> Self:
        """After one explorer hands another an item, or money, or both."""
        things, money = [self._owned(who, thing)] if thing else [], MONEY.check("money", money)
        if self.member(who) is self._alive(to):
            raise RulesError("gift", "must go to someone else.")
        if not (gifts := [each.name for each in things] + [f"{money:,} money"] * bool(money)):
            raise RulesError("gift", "must be an item or some money.")
        giver = town.give_up(town.pay(self._explorer(who), money), *things)
        taker = town.receive(self._explorer(to), *things, money=money)
        party = self.changed(who, sheet=giver).changed(to, sheet=taker)
        return party.told(f"{self.name(who)} gives {listed(gifts)} to {self.name(to)}.")

    def befriended(self, species: str) -> Self:
        """With a new friend, who lives in town and so needs no sheet yet."""
        if (name := pokedex.species(species).name) in self.friends:
            return self.told(f"{name} is glad to see you again.")
        party = replace(self, friends=[*self.friends, name])
        if not earners(party):
            return party.told(f"{name} is your friend now!")
        party = replace(party.awarded(0, story_points=1), journal=self.journal)
        return party.told(f"{name} is your friend now! Each explorer gains a story point.")

    @property
    def friends_at_home(self) -> list[str]:
        """Those who have not been invited along."""
        return [each for each in self.friends if id_from("friend", each) not in self.names]

    def invited(self, friend: str, player: Player | str) -> Self:
        """That friend becomes the player's lead, at the level of their best explorer."""
        if friend not in self.friends_at_home:
            raise RulesError("friend", f"must be one who is waiting in town, not {quoted(friend)}.")
        player = self.player(player)
        team = (each.sheet for each in self.team(player))
        level = max((each.level for each in team if isinstance(each, Explorer)), default=1)
        sheet = Explorer.quick(friend, level=level, rulings=self.rulings)
        member = self.placed(Member(id_from("friend", friend), sheet), player)
        return led_by(self.joined(member), member)

    def away_in(self, place: str) -> Self:
        return replace(self, dungeon=place)

    def travelled(self, dungeon: str = "") -> Self:
        """To a dungeon, or with none named, back to town."""
        party = replace(self, dungeon=dungeon)
        if party.dungeon == self.dungeon:
            raise RulesError("party", f"is in {self.dungeon or 'town'} already.")
        way = f"sets out for {party.dungeon}" if party.dungeon else "comes back to town"
        return party.told(f"The party {way}.")

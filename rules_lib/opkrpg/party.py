"""Trainers and Pokémon who travel together, and the damage that they carry between fights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from rules_lib.engine.parties.fighting import Cast, FightingParty
from rules_lib.engine.parties.items import Item
from rules_lib.engine.parties.members import APART, WOUNDS, Member, Meter
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import Limits, RulesError, quoted
from rules_lib.engine.text.words import count, listed, some

from .fight.battle import Battle
from .fight.board import MOST_FIGHTERS, PARALYSED, PASSED_OUT, Board, Combatant
from .fight.round import ROUNDS_A_MINUTE
from .fight.wear import CARRYING, wear_of
from .prep.foes import foe
from .rules.knockback import Waking
from .rules.tests import AttributeTest, GroupTest, SkillTest
from .rulings import BOOK, Rulings
from .sheets.fighter import EVERY_ATTRIBUTE, FIGHTING_SKILLS, SKILL, Fighter
from .sheets.growth import still_itself
from .sheets.records import KINDS
from .sheets.things import ITEMS, POTION, POTIONS

GAIN = Limits(1, SKILL.high)
MINUTES_OUT = "minutes out"  # a mark
Who = Member[Fighter] | str
_FIELDS = {label.casefold(): name for name, label in (EVERY_ATTRIBUTE | FIGHTING_SKILLS).items()}


def _in_step(member: Member[Fighter], *, paralysed: bool) -> Member[Fighter]:
    """Paralysis is both a part of the sheet and a status, and the two always agree."""
    if member.sheet.paralysed == (PARALYSED in member.statuses) == paralysed:
        return member
    statuses = [each for each in member.statuses if each != PARALYSED] + [PARALYSED] * paralysed
    sheet = replace(member.sheet, paralysed=paralysed)
    return replace(member, sheet=sheet, statuses=tuple(statuses))


def as_fighter(party: "Party", member: Member[Fighter]) -> Fighter:
    """A Pokémon uses its owner's Intelligence, or else its sheet's figure, or else its player's."""
    sheet, trainer = replace(member.sheet, name=party.name(member)), party.keeper(member)
    if not (trainer or sheet.trainer_intelligence or party.is_trainer(member)):
        trainer = next((party.trainer_of(p) for p in party.players if p.id == member.player), None)
    return replace(sheet, trainer_intelligence=trainer.sheet.intelligence) if trainer else sheet


def waking(member: Member[Fighter], minutes: int, *, wild_die: bool) -> Waking:
    """Its next tries at waking."""
    return Waking(
        health=member.sheet.health,
        total=member.wounds,
        minutes=minutes,
        wild_die=wild_die,
        out_for=member.marks.get(MINUTES_OUT, 0),
    )


@dataclass(frozen=True)
class Party(FightingParty[Fighter]):
    """There is no HP: a member's `wounds` are its total damage, and a Pokémon is one with a level.

    `wild_die` and `flubs` are the optional rules that the table plays with. The bag starts empty.

    >>> party = Party([Fighter(name="Bo")])
    >>> party = party.hurt(party.members[0], 40)
    >>> party.journal[-1].text, party.meter(party.members[0])
    ('Bo has 40 damage in total.', Meter(text='40 damage', left=50, full=60))
    """

    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)
    wild_die: bool = field(default=False, kw_only=True)
    flubs: bool = field(default=False, kw_only=True)

    CHANGEABLE = (*Battle.CHANGEABLE, AttributeTest, SkillTest, GroupTest)
    _kinds, CARRYING, ITEMS = KINDS, CARRYING, ITEMS
    STATUSES: ClassVar[Mapping[str, str]] = {PARALYSED: "paralysed", PASSED_OUT: "passed out"}

    def __post_init__(self) -> None:
        super().__post_init__()
        self._flags("wild_die", "flubs")

    def _usable(self, thing: str) -> str | None:
        return ITEMS.names.known(thing)

    def _usable_like(self, thing: str) -> Sequence[str]:
        return ITEMS.names.misspelt_as(thing)

    @property
    def walk_prize(self) -> int:
        return self.rulings.walk_prize

    def _newly_met(self, species: str) -> Fighter:
        return foe(species)

    def _called(self, sheet: Fighter) -> str:
        return sheet.name or "Fighter"

    def is_trainer(self, member: Member[Fighter]) -> bool:
        return not member.sheet.level

    def _enrolled(self, given: object) -> Member[Fighter]:
        member = super()._enrolled(given)
        if MINUTES_OUT in member.marks and PASSED_OUT not in member.statuses:
            marks = {name: n for name, n in member.marks.items() if name != MINUTES_OUT}
            member = replace(member, marks=marks)
        return _in_step(member, paralysed=member.sheet.paralysed or PARALYSED in member.statuses)

    def changed(self, who: Who, **changes: Any) -> Self:
        """Paralysis follows whichever has changed: the status, or the sheet.

        A Pokémon that is given a nickname keeps its species.
        """
        old = self.member(who)
        new = super()._enrolled(replace(old, **changes))
        flipped = {new.sheet.paralysed, PARALYSED in new.statuses} != {old.sheet.paralysed}
        new = _in_step(new, paralysed=old.sheet.paralysed != flipped)
        if new.sheet.name != old.sheet.name or old.sheet.species:
            new = replace(new, sheet=still_itself(new.sheet, old.sheet))
        return super().changed(old, **vars(new))

    def marked(self, who: Who, mark: str, number: int) -> Self:
        """With that as one of its `marks`. It writes no line."""
        marks = {**self.member(who).marks, mark: number}
        return self.changed(who, marks={name: n for name, n in marks.items() if n})

    # Damage

    def meter(self, who: Who) -> Meter:
        """As in a fight: Health + Willpower, less Mod of the total. Passing out empties it."""
        member = self.member(who)
        out_since = 0 if PASSED_OUT in member.statuses else None
        fighter = Combatant("", member.sheet, 0, total=member.wounds, out_since=out_since)
        return Meter(f"{member.wounds} damage", fighter.left(self.rulings), max(fighter.grit, 1))

    def _wounded(self, who: Who, by: int) -> Self:
        """As under the Narrator's hand in a fight: an empty meter knocks out, and healing wakes."""
        member = self.member(who)
        wounds = max(0, min(member.wounds + by, WOUNDS.high))
        if by < 0 and not member.wounds and PASSED_OUT not in member.statuses:
            raise RulesError(self.name(who), "has no damage to heal.")
        out = by > 0 and not self.changed(who, wounds=wounds).meter(who).left
        statuses = [each for each in member.statuses if each != PASSED_OUT] + [PASSED_OUT] * out
        return self.left_with(who, wounds=wounds, statuses=statuses)

    def left_with(
        self, who: Who, *, wounds: int | None = None, statuses: Sequence[str] | None = None
    ) -> Self:
        party = replace(
            super().left_with(who, wounds=wounds, statuses=statuses), journal=self.journal
        )
        old, new = self.member(who), party.member(who)
        gained, lost = {*new.statuses} - {*old.statuses}, {*old.statuses} - {*new.statuses}
        total = f"has {new.wounds} damage in total" if new.wounds else "has no damage left"
        news = {
            total: new.wounds != old.wounds,
            "is paralysed": PARALYSED in gained,
            "is no longer paralysed": PARALYSED in lost,
            "has passed out": PASSED_OUT in gained,
            "wakes up": PASSED_OUT in lost,
        }
        told = [words for words, holds in news.items() if holds]
        return party.told(f"{self.name(who)} {listed(told)}.", minor=True) if told else party

    def rested(self) -> Self:
        cured = [_in_step(each, paralysed=False) for each in self.members]
        return super(Party, replace(self, members=cured)).rested()

    def given_potion(self, who: Who, potion: str | Item = POTION) -> Self:
        """After that member drinks a Potion, a Super Potion or a made-up one from the bag."""
        name = self.proper_name(str(potion))
        if not name or self.like(name) not in POTIONS:
            wanted = listed([*POTIONS, *self.in_bag_like(*POTIONS)], "or")
            raise RulesError("potion", f"must be {wanted}, not {quoted(potion)}.")
        used = self.stocked(name, -1).told(f"{self.name(who)} drinks {some(name)}.")
        return used.healed(who, self.numbers(name)["heals"])

    def numbers(self, thing: str) -> Mapping[str, int]:
        """Those of an item at this table, such as what it heals."""
        return ITEMS.numbers(self.made_up_item(thing) or ITEMS.item(thing), self.rulings)

    def stirred(
        self, who: Who, *, minutes: int = 1, roll: Callable[[Rule[int]], Result[int]] = Rule.roll
    ) -> Self:
        """After one who has passed out tries to wake, once a minute for up to `minutes`.

        `roll` rolls that rule. Give one that calls its `replay`, for real dice.
        """
        member = self.member(who)
        if PASSED_OUT not in member.statuses:
            raise RulesError(self.name(who), "is awake already.")
        rule = waking(member, minutes, wild_die=self.wild_die)
        if not (minute := roll(self.as_played(rule)).outcome):
            party = self.marked(who, MINUTES_OUT, so_far := rule.out_for + minutes)
            return party.told(f"{self.name(who)} is still out, after {count(so_far, 'minute')}.")
        party = self.changed(who, statuses=[s for s in member.statuses if s != PASSED_OUT])
        return party.told(f"{self.name(who)} wakes up, after {count(minute, 'minute')}.")

    # Fights

    def can_fight(self, who: Who) -> bool:
        """An empty meter stops nobody who is awake."""
        return PASSED_OUT not in self.member(who).statuses

    def _unfit(self, called: Sequence[Member[Fighter]]) -> RulesError:
        if len(called) == 1:
            return RulesError(self.name(called[0]), "has passed out, and must wake or rest first.")
        return RulesError("party", "has nobody who is awake and ready to fight.")

    def fight(
        self,
        foes: Sequence[Fighter | Member[Fighter]],
        *,
        seed: int | None = None,
        real_dice: bool = False,
        who: Sequence[Who] | None = None,
        street_fight: bool = False,
        side_by_side: bool = False,
        wild_die: bool | None = None,
        flubs: bool | None = None,
    ) -> Battle:
        """From everyone's present damage. One against one is a duel, unless it is a `street_fight`.

        `who` names those who take part. Otherwise, those who are `going` do.
        `wild_die` and `flubs` are the party's own unless given. A member among the `foes` keeps
        its damage too. With `side_by_side`, each of them duels the foe in the same place.
        """
        theirs = self._foes(foes)
        ours = self._apart_from(theirs)._fit(who)
        for each in (m for m in theirs if not isinstance(m.sheet, Fighter)):
            raise RulesError("foes", f"must each be a Fighter, not {quoted(each.sheet)}.")
        if (size := max(len(ours), len(theirs))) > MOST_FIGHTERS:
            raise RulesError("side", f"has room for {MOST_FIGHTERS} fighters, not {size}.")
        battle = Battle(
            [as_fighter(self, each) for each in ours],
            [as_fighter(self, m) if m.id in self.names else m.sheet for m in theirs],
            street_fight=street_fight or (size > 1 and not side_by_side),
            side_by_side=side_by_side,
            wild_die=self.wild_die if wild_die is None else wild_die,
            flubs=self.flubs if flubs is None else flubs,
            seed=seed,
            real_dice=real_dice,
            rulings=self.rulings,
        )
        return self.brought_into(battle, [*ours, *theirs])

    def _as_they_are(self, fight: Battle, members: Sequence[Member[Fighter]]) -> tuple[Board, Cast]:
        def as_it_is(fighter: Combatant, member: Member[Fighter]) -> Combatant:
            if member.id not in self.names:
                return fighter
            sheet = replace(as_fighter(self, member), name=fighter.name)
            return replace(fighter, sheet=sheet, total=member.wounds)

        everyone = list(zip(fight.board.fighters, members, strict=True))
        board = replace(fight.board, fighters=tuple(as_it_is(*pair) for pair in everyone)).copy()
        if board.street_fight:
            board.take_to_the_street()
        return board, {fighter.id: member for fighter, member in everyone}

    def _settle(self, fight: Battle, cast: Cast) -> Self:
        party, board = self, fight.board
        for fighter in board.fighters:
            if (id := cast[fighter.id].id) not in self.names:
                continue
            wear = wear_of(fighter)
            party = party.left_with(id, wounds=wear.wounds, statuses=wear.statuses)
            if fighter.out_since is not None:
                # A try at waking opens a round, so none follows the last round.
                tried = max(0, board.round - fighter.out_since - 1) // ROUNDS_A_MINUTE
                party = party.marked(id, MINUTES_OUT, tried)
        return party

    # Growing, which the text leaves to the Narrator

    def levelled(self, levels: int, *who: Who) -> Self:
        """With that many more levels for each Pokémon named, or for all that are not benched."""
        levels, party = GAIN.check("levels", levels), self
        pokemon = {m.id: m for m in map(self.member, who)} or {
            m.id: m for m in self.members if m.sheet.level and not m.benched
        }
        if not pokemon:
            raise RulesError("party", "has no Pokémon to gain a level.")
        for each in pokemon.values():
            if not each.sheet.level:
                raise RulesError(self.name(each), "is a person, and only Pokémon have levels.")
            party = party.changed(each, sheet=replace(each.sheet, level=each.sheet.level + levels))
        reached: dict[int, list[str]] = {}
        for id in pokemon:
            reached.setdefault(party.member(id).sheet.level, []).append(self.name(id))
        news = [
            f"{listed(names)} {'reach' if names[1:] else 'reaches'} level {level}"
            for level, names in reached.items()
        ]
        return party.told(f"{listed(news)}.")

    def trained(self, who: Who, what: str, *, by: int = 1) -> Self:
        """With the attribute or skill of that name raised. Any other name is a new skill."""
        sheet, by = self.member(who).sheet, GAIN.check("by", by)
        if not isinstance(what, str):
            raise RulesError("what", f"must name an attribute or a skill, not {quoted(what)}.")
        what = " ".join(what.split())
        key, had = what.replace("_", " ").casefold(), None
        if name := _FIELDS.get(key):
            what, had = (EVERY_ATTRIBUTE | FIGHTING_SKILLS)[name], getattr(sheet, name)
            changes: dict[str, Any] = {name: (had or 0) + by}
        else:
            known = (each for each in sheet.skills if each[0].casefold() == what.casefold())
            what, had = next(known, (what, None))
            changes = {"skills": dict(sheet.skills) | {what: (had or 0) + by}}
        news = f"learns {what} +{by}" if had is None else f"raises {what} to {had + by}"
        party = self.changed(who, sheet=replace(sheet, **changes))
        return party.told(f"{self.name(who)} {news}.")

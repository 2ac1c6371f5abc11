"""A party, which never changes. Each deed gives the next party, with a line in its journal."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from math import inf
from types import FunctionType
from typing import Any, ClassVar, Self, TypeVar

from ..rules.house import HouseRule, checked, named, under
from ..rules.odds import Outcome
from ..rules.rule import Rule
from ..rules.rulings import Switches
from ..text.checks import Limits, RulesError, quoted
from ..text.html import table
from ..text.notebook import for_a_notebook
from ..text.showing import in_words
from ..text.words import capitalised, coins, listed, some, when
from .catalogue import Catalogue, Ware, spellings
from .items import MOST_ITEMS, Item
from .journal import Line, note
from .members import APART, TALLY, WOUNDS, Member, Meter, Scale, Sheet
from .membership import MOST_MEMBERS, Membership
from .packs import MOST_PACKS, Homebrew, a_pack, in_use, using, with_own_packs
from .players import Player

MOST_THINGS = 200
_MOST_NAMED = 4
_HERE = "by this party"
STOCK = Limits(0, 999)
PURSE = Limits(0, 999_999_999)
AMOUNT = Limits(1, WOUNDS.high)


@dataclass(frozen=True)
class Party(Membership[Sheet]):
    """`members` may be given as sheets, or as species' names. `bag` counts what they share.

    Its fights, forecasts and tests are played by its `house_rules`, each in its turn.
    Wherever a method takes `who`, give a member or its id. `made_up` has its own copy of each
    made-up item that it knows of, so that its bag needs no pack. Its methods know the things in
    its `packs` by name.
    """

    _: KW_ONLY
    bag: Mapping[str, int] = field(default_factory=dict, hash=False, metadata=TALLY)
    money: int = field(default=0, metadata=TALLY)
    made_up: Sequence[Item] = field(default=(), repr=False)
    packs: Sequence[Homebrew] = field(default=(), repr=False, metadata=APART)
    journal: tuple[Line, ...] = field(default=(), repr=False, metadata=APART)
    rulings: Switches = field(default=Switches(), repr=False, metadata=APART)
    house_rules: Sequence[HouseRule] = field(default=(), repr=False, metadata=APART)

    ITEMS: ClassVar[Catalogue | None] = None
    CHANGEABLE: ClassVar[tuple[type[Rule[Any]], ...]] = ()  # the rules that a house rule may name
    _adopted: ClassVar[tuple[HouseRule, ...]] = ()
    _FIGHTS_USE_THINGS: ClassVar[bool] = False
    STATUSES: ClassVar[Mapping[str, str]] = {}  # those that outlast a fight, and the word for each

    def __init_subclass__(cls, **options: Any) -> None:
        """So that no game has to think of packs, wherever it takes a name."""
        super().__init_subclass__(**options)
        for name, method in list(vars(cls).items()):
            if isinstance(method, FunctionType) and (name[0] != "_" or name == "__post_init__"):
                setattr(cls, name, with_own_packs(method))

    def __post_init__(self) -> None:
        self._each("packs", a_pack, MOST_PACKS)
        with using(self.packs):
            super().__post_init__()
        self._copy_items()
        if not isinstance(self.bag, Mapping) or not all(isinstance(k, str) for k in self.bag):
            raise RulesError("bag", f"must count things by name, not {quoted(self.bag)}.")
        self._set("bag", self._tidied(self.bag))
        if len(self.bag) > MOST_THINGS:
            raise RulesError("bag", f"holds at most {MOST_THINGS} kinds of thing.")
        self._whole(PURSE, "money")
        if self.house_rules != () or self._adopted:
            own = checked("house_rules", self.house_rules, self.CHANGEABLE, _HERE)
            by_name = {each.name: each for each in (*self._adopted, *own)}
            self._set("house_rules", tuple(by_name.values()))

    @classmethod
    def always_play_by(cls, house_rules: Sequence[HouseRule]) -> None:
        """From now on, each party of this game has those house rules, before any of its own.

        It is for a book of your own to call as it is imported. It takes the place of any earlier
        call, so an empty list goes back to the book.
        """
        cls._adopted = checked("house_rules", house_rules, cls.CHANGEABLE, _HERE)

    def as_played(self, rule: Rule[Outcome]) -> Rule[Outcome]:
        """That roll under the party's house rules. Roll it, replay it or count it."""
        return under(rule, self.house_rules)

    def _copy_items(self) -> None:
        """The bag may be given a made-up item in place of a name."""
        self._each("made_up", Item.of, MOST_ITEMS)
        bag: Mapping[Any, int] = self.bag if isinstance(self.bag, Mapping) else {}
        packed = {each: Item.of(each) for each in bag if hasattr(each, "like")}
        if packed:
            self._set("bag", {e.name if e in packed else e: n for e, n in bag.items()})
        names = [each for each in bag if isinstance(each, str)] if self._packs_items() else ()
        named = map(self.made_up_item, names)
        if items := (*self.made_up, *packed.values(), *filter(None, named)):
            if not self.ITEMS:
                raise RulesError("items", "cannot be made up for this game.")
            self._set("made_up", self.ITEMS.all_checked(items))

    def _tidied(self, bag: Mapping[str, int]) -> dict[str, int]:
        """Each thing under the name that fights know, as far as there is room under it."""
        tidy = {name: n for name, n in bag.items() if STOCK.check(name, n)}
        for name in list(tidy):
            if (proper := self.proper_name(name)) and proper != name:
                moved = min(tidy[name], STOCK.high - tidy.get(proper, 0))
                tidy |= {name: tidy[name] - moved, proper: tidy.get(proper, 0) + moved}
        return {name: number for name, number in tidy.items() if number}

    # What a game supplies

    def _full_hp(self, sheet: Sheet) -> int | None:
        """None for someone who cannot be hurt."""
        return None

    def _ruled(self, sheet: Sheet) -> Sheet:
        """The sheet under the party's rulings, if it holds any of its own. It may raise."""
        return sheet

    def _usable(self, thing: str) -> str | None:
        """The proper name of a thing that this game's rules can use."""
        return None

    def _usable_like(self, thing: str) -> Sequence[str]:
        """Those that it may be a misspelling of."""
        return ()

    @property
    def wares(self) -> Mapping[str, Ware]:
        """What the shop sells, by name, in a game that has one."""
        if not (items := self.ITEMS):
            return {}
        built_in = map(items.item, items.built_in(self.rulings))
        return items.wares((*built_in, *self.offered), self.rulings)

    @property
    def scales(self) -> Mapping[str, Scale]:
        """By the name of the field that holds those counts, on a member or its sheet."""
        return {}

    # Looking

    def meter(self, who: Member[Sheet] | str) -> Meter | None:
        """How fit that member is, or None for one who cannot be hurt."""
        member = self.member(who)
        if (full := self._full_hp(member.sheet)) is None:
            return None
        left = max(0, full - member.wounds)
        return Meter(f"{left} of {full} HP", left, full)

    @for_a_notebook
    def _repr_html_(self) -> str:
        rows = [
            (
                self.name(each),
                in_words(getattr(each.sheet, "species", None)) or type(each.sheet).__name__,
                ", ".join(self._condition(each)),
            )
            for each in self.members
        ]
        shared = {"Bag": in_words(self.bag), "Money": self.money}
        rows += [(name, "", str(has)) for name, has in shared.items() if has]
        if self.house_rules:
            rows.append(("Plays by", "", capitalised(named(self.house_rules))))
        return table("The party", ["Name", "Sheet", "Now"], rows)

    def _condition(self, member: Member[Sheet]) -> list[str]:
        words = [meter.text] if (meter := self.meter(member)) else []
        words += [self.STATUSES.get(each, each) for each in member.statuses]
        return words + ["in reserve"] * member.benched

    # Changing

    def told(self, text: str, *, minor: bool = False) -> Self:
        """With one more deed in the journal."""
        return replace(self, journal=(*self.journal, Line(text, minor=minor)))

    def noted(self, text: str) -> Self:
        """With a note of your own in the journal."""
        return replace(self, journal=(*self.journal, note(text)))

    def changed(self, who: Member[Sheet] | str, **changes: Any) -> Self:
        """With a member's `sheet`, `wounds` or other parts replaced. It writes no line.

        One with no HP left still has none, if its new sheet has more.
        """
        old = self.member(who)
        new = replace(old, **changes)
        if (
            old.wounds
            and "wounds" not in changes
            and old.wounds >= (self._full_hp(old.sheet) or inf)
        ):
            new = replace(new, wounds=max(old.wounds, self._full_hp(new.sheet) or 0))
        return replace(self, members=[new if each is old else each for each in self.members])

    def played_with(self, rulings: Switches) -> Self:
        """At a table with these rulings. A sheet that they would forbid keeps its own."""
        party = replace(self, rulings=rulings)
        for each in self.members:
            with suppress(RulesError):
                if (sheet := party._ruled(each.sheet)) != each.sheet:
                    party = party.changed(each, sheet=sheet)
        return party

    @with_own_packs
    def joined(self, newcomer: Member[Sheet] | Sheet) -> Self:
        """The newcomer is the last of the members."""
        if len(self.members) == MOST_MEMBERS:
            raise RulesError("party", f"is full: it has room for {MOST_MEMBERS} members.")
        party = replace(self, members=[*self.members, self._enrolled(newcomer)])
        return party.told(f"{party.name(party.members[-1])} joins the party.")

    def with_catch(self, catch: Member[Sheet], catcher: Member[Sheet] | str) -> Self:
        """The catch goes to the catcher's player."""
        thrower = self.member(catcher)
        if player := self.player_of(thrower):
            catch, who = self.placed(catch, player), self.player_names[player.id]
        else:
            trainer = thrower if self.is_trainer(thrower) else self.keeper(thrower)
            catch = replace(catch, owner=trainer.id if trainer else "")
            who = self.name(trainer) if trainer else "The party"
        party = replace(self.joined(catch), journal=self.journal)
        reserve = when(catch.benched, " It waits in reserve.")
        return party.told(f"{who} catches {self.called(catch.sheet)}.{reserve}")

    def without(self, who: Member[Sheet] | str) -> Self:
        """Less that member."""
        gone = self.member(who)
        others = (each for each in self.members if each is not gone)
        left = [replace(each, owner="") if each.owner == gone.id else each for each in others]
        return replace(self, members=left).told(f"{self.name(gone)} leaves the party.")

    def _wounded(self, who: Member[Sheet] | str, by: int) -> Self:
        member = self.member(who)
        if (full := self._full_hp(member.sheet)) is None:
            raise RulesError(self.name(who), "has no HP in this game.")
        before = min(member.wounds, full)
        if (wounds := max(0, min(before + by, full))) == before:
            raise RulesError(
                self.name(who), "is not hurt." if by < 0 else "has no HP left to lose."
            )
        return self.left_with(who, wounds=wounds)

    def hurt(self, who: Member[Sheet] | str, amount: int) -> Self:
        """With that member so many HP down."""
        return self._wounded(who, AMOUNT.check("amount", amount))

    def healed(self, who: Member[Sheet] | str, amount: int) -> Self:
        """With that member so many HP up."""
        return self._wounded(who, -AMOUNT.check("amount", amount))

    def left_with(
        self,
        who: Member[Sheet] | str,
        *,
        wounds: int | None = None,
        statuses: Sequence[str] | None = None,
    ) -> Self:
        """With a member in that condition. The journal says what has changed, if anything."""
        old = self.member(who)
        statuses = old.statuses if statuses is None else tuple(dict.fromkeys(statuses))
        for status in set(statuses) - {*self.STATUSES, *old.statuses}:
            known = listed([repr(each) for each in self.STATUSES] or ["none in this game"], "or")
            raise RulesError("status", f"must be {known}, not {quoted(status)}.")
        party = self.changed(
            old, wounds=old.wounds if wounds is None else wounds, statuses=statuses
        )
        before, now, words = self.meter(old), party.meter(old), self.STATUSES
        news = [f"is now on {now.text}"] if now and now != before else []
        news += [f"is {words[each]}" for each in statuses if each not in old.statuses]
        news += [f"is no longer {words.get(s, s)}" for s in old.statuses if s not in statuses]
        return party.told(f"{self.name(old)} {listed(news)}.", minor=True) if news else party

    def rested(self) -> Self:
        """With everyone healed and cured."""
        well = [replace(each, wounds=0, statuses=()) for each in self.members]
        return self._woken_as(well)

    def _woken_as(self, members: Sequence[Member[Sheet]]) -> Self:
        pairs = zip(self.members, members, strict=True)
        line = "The party stops for a rest."
        if better := [self.name(old) for old, new in pairs if old != new]:
            who = f"{listed(better)} {'feel' if better[1:] else 'feels'}"
            who = "everyone feels" if better[_MOST_NAMED:] else who
            line = f"The party rests, and {who} as good as new."
        return replace(self, members=members).told(line)

    def away_in(self, place: str) -> Self:
        """On an adventure there, or with "" back home, for a game that minds. It writes no line."""
        return self

    def made_up_item(self, name: str) -> Item | None:
        """The one that a name spells, if any."""
        if not (items := {each.name: each for each in self.offered}):
            return None
        return items.get(spellings(tuple(items)).known(name) or "")

    def _packs_items(self) -> list[Item]:
        packs, items = (*in_use(), *self.packs), self.ITEMS
        return [e for pack in packs for e in items.usable(tuple(pack.items))] if items else []

    @property
    def offered(self) -> Sequence[Item]:
        """The made-up items that shops and pickers have: its own copies, and then its packs'."""
        found: dict[str, Item] = {}
        for each in (*self.made_up, *self._packs_items()):
            found.setdefault(each.key, each)
        return tuple(found.values())

    def with_copies_of(self, names: Iterable[str]) -> Self:
        """With its own copy of each of those made-up items. Any other follows its pack."""
        in_packs = {each.key for each in self._packs_items()}
        wanted = dict.fromkeys(filter(None, map(self.made_up_item, names)))
        kept = (each for each in self.made_up if each in wanted or each.key not in in_packs)
        made_up = tuple(dict.fromkeys((*kept, *wanted)))
        return self if made_up == self.made_up else replace(self, made_up=made_up)

    def does(self, thing: str) -> str:
        """What a built-in or made-up item does, in a few words."""
        items = self.ITEMS
        return (
            items.does(self.made_up_item(thing) or items.item(thing), self.rulings) if items else ""
        )

    def like(self, thing: str) -> str:
        """The built-in item that a made-up one works and looks like. Any other is like itself."""
        return found.like if (found := self.made_up_item(thing)) else thing

    def in_bag_like(self, *built_in: str) -> list[Item]:
        """The made-up items in the bag that are like any of those."""
        return [each for each in self.made_up if each.like in built_in and each.name in self.bag]

    def _knowing(self, thing: object) -> tuple[Self, str]:
        """With a copy of that thing if it is made up, and the thing's name in the bag."""
        if getattr(thing, "like", "") in ("", getattr(thing, "name", "")):
            return self, self._in_bag_as(str(thing) if hasattr(thing, "like") else thing)
        return replace(self, made_up=(*self.made_up, new := Item.of(thing))), new.name

    def _in_bag_as(self, thing: object) -> str:
        if not isinstance(thing, str) or not thing.strip():
            raise RulesError("thing", f"must be a name, not {quoted(thing)}.")
        if thing in self.bag:
            return thing
        alike = (each for each in self.bag if each.casefold().split() == thing.casefold().split())
        return self.proper_name(thing) or next(alike, thing)

    def stocked(self, thing: str | Item, number: int) -> Self:
        """With that many more in the bag, or fewer. It writes no line."""
        party, thing = self._knowing(thing)
        if (have := self.bag.get(thing, 0)) + number < 0:
            raise RulesError("bag", f"has {have} of “{thing}”, and that takes {-number}.")
        return replace(party, bag={**self.bag, thing: have + number})

    def proper_name(self, thing: str) -> str | None:
        """How the rules write that thing. None if it is only for the story."""
        return found.name if (found := self.made_up_item(thing)) else self._usable(thing)

    def mistaken_for(self, thing: str) -> Sequence[str]:
        """What the rules can use, that a thing which they cannot use is nearly spelt as."""
        if self.proper_name(thing):
            return ()
        made_up = spellings(tuple(each.name for each in self.offered))
        return [*made_up.misspelt_as(thing), *self._usable_like(thing)]

    def bought(
        self, thing: str | Item, number: int = 1, *, price: int = 0, by: Player | str | None = None
    ) -> Self:
        """`price` is for each one. With none, they are found or given. `by` is who goes shopping.

        A name that is nearly, but not quite, that of something which the rules use is refused.
        """
        party, thing = self._knowing(thing)
        if thing not in self.bag and (near := party.mistaken_for(thing)):
            meant = f"Did you mean {listed(near, 'or')}?"
            raise RulesError("thing", f"{quoted(thing)} is nothing that the rules use. {meant}")
        return party.gained(thing, number, price=price, by=by)

    def gained(
        self, thing: str | Item, number: int = 1, *, price: int = 0, by: Player | str | None = None
    ) -> Self:
        """As `bought`, but any name is taken as it is written."""
        party, thing = self._knowing(thing)
        who = self.player_names[self.player(by).id] if by else ""
        number, price = Limits(1, STOCK.high).check("number", number), PURSE.check("price", price)
        things = some(thing, number)
        deed = f"buys {things} for {coins(number * price)}" if price else f"finds {things}"
        is_idle = self._FIGHTS_USE_THINGS and not self._usable(party.like(thing))
        idle = when(is_idle, " No fight can use it.")
        if near := party.mistaken_for(thing):
            idle = f" That is not the same as {listed([some(each) for each in near], 'or')}."
        party = party.paid(number * price).stocked(thing, number)
        return party.told(f"{who or 'The party'} {deed}.{idle}")

    def paid(self, cost: int) -> Self:
        """With that much less money, or more for a cost below 0. It writes no line."""
        if cost > self.money:
            raise RulesError("money", f"is too low: that costs {cost}, and there is {self.money}.")
        return replace(self, money=self.money - cost)

    @property
    def walk_prize(self) -> int:
        """What each player finds, after the party wins a fight on a walk."""
        return 0

    def after_a_walk(self) -> Self:
        """With the prize for a fight that was won on one, as far as the purse has room."""
        prize = min(self.walk_prize * (len(self.present) or 1), PURSE.high - self.money)
        line = f"The party finds {coins(prize)} along the way."
        return self.paid(-prize).told(line) if prize else self


AnyParty = TypeVar("AnyParty", bound=Party[Any])

"""Trainers and Pokémon who travel together, and the clocks that tick around them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NoReturn, Self

from rules_lib.engine.adventures.clocks import SLICES, Clock
from rules_lib.engine.parties import party
from rules_lib.engine.parties.members import APART, Member, Scale, new_id
from rules_lib.engine.text.checks import Limits, RulesError, one_of, quoted
from rules_lib.engine.text.words import count, listed, when
from rules_lib.pokedex.creatures import chosen_evolution, species

from .rules.clocks import MOST_CLOCKS, danger_from, progress_from
from .rules.pools import STAT, PokemonRoll, TrainerRoll
from .rules.roll import NAMES, Outcome, PoolRoll, Roll
from .rules.stakes import Impact
from .rulings import BOOK, Rulings
from .sheets.characters import (
    OTHER_STAT,
    Character,
    Pokemon,
    Trainer,
    called,
    label,
    labels,
    newly_met,
)
from .sheets.records import KINDS
from .sheets.things import ITEMS

Who = Member[Character] | str
_TIRED = "Tired"
_TICKS = Limits(-SLICES.high, SLICES.high)


class Grant(StrEnum):
    """Growth that a story has given. Until it is taken, it is counted in a member's `marks`."""

    STAT = "training"
    SPECIAL = "special_move"
    MOVE = "move"
    EVOLUTION = "evolution"


@dataclass(frozen=True)
class Party(party.Party[Character]):
    """Its bag starts empty. A member's `statuses` are its conditions, which your table names.

    `met` is the species of a wild Pokémon that the party has just come across, `met_in` a habitat.

    >>> from rules_lib.core_roll import TrainerRoll
    >>> party = Party([Trainer(name="Mira")]).with_clock(Clock(name="Escape"))
    >>> party = party.rolled(party.members[0], TrainerRoll(stat=2), "mixed", progress="Escape")
    >>> print(party.clocks[0])
    Escape: 2 of 4
    """

    clocks: Sequence[Clock] = field(default=(), kw_only=True)
    met: str = field(default="", kw_only=True)
    met_in: str = field(default="", kw_only=True)
    rulings: Rulings = field(default=BOOK, repr=False, kw_only=True, metadata=APART)

    CHANGEABLE = Roll, TrainerRoll, PokemonRoll
    _kinds, ITEMS = KINDS, ITEMS

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.met != "":
            self._set("met", species(self.met).name)
        self._each("clocks", _a_clock, MOST_CLOCKS)
        if len({each.name.casefold() for each in self.clocks}) < len(self.clocks):
            raise RulesError("clocks", "must each have a name of their own.")

    def _newly_met(self, species: str) -> Character:
        return newly_met(species)

    def _called(self, sheet: Character) -> str:
        return called(sheet)

    def is_trainer(self, member: Member[Character]) -> bool:
        return isinstance(member.sheet, Trainer)

    @property
    def scales(self) -> Mapping[str, Scale]:
        return {"stats": Scale(OTHER_STAT, STAT.high)}

    def fight(self, foes: object, *, seed: int | None = None) -> NoReturn:
        """Always refused, as this game has no rules for fights."""
        raise RulesError(
            "fight", "has no rules of its own here: Core Roll settles fights with ordinary rolls."
        )

    def rolled(
        self,
        who: Who,
        roll: PoolRoll,
        outcome: Outcome | str,
        *,
        doing: str = "",
        progress: str | None = None,
        danger: str | None = None,
    ) -> Self:
        """After a roll, which ticks the clocks named. `doing` is a few words for the journal."""
        if not isinstance(roll, PoolRoll):
            raise RulesError("roll", f"must be one of this game's rolls, not {quoted(roll)}.")
        if progress and progress == danger:
            raise RulesError("one clock", "cannot count both the progress and the danger.")
        outcome = one_of("outcome", outcome, Outcome)
        impact = "no effect" if roll.impact == Impact.NONE else f"{roll.impact.title()} impact"
        after = self.told(
            f"{self.name(who)} rolls{when(doing, f' {doing}')} "
            f"({roll.position.title()}, {impact}): {NAMES[outcome].lower()}."
        )
        for name, ticks in ((progress, progress_from), (danger, danger_from)):
            if name and not self._clock(name).full and (slices := ticks(roll, outcome)):
                after = after.ticked(name, slices)
        return after

    # Clocks

    def _clock(self, name: str) -> Clock:
        for each in self.clocks:
            if each.name == name:
                return each
        raise RulesError("clock", f"must be one that the party has, not {quoted(name)}.")

    def with_clock(self, clock: Clock) -> Self:
        after = replace(self, clocks=[*self.clocks, clock])
        return after.told(f"A clock starts, with {clock.slices} slices: {clock.name}.")

    def ticked(self, name: str, slices: int = 1) -> Self:
        """With more of that clock filled, or less. It stops at empty and at full."""
        old, slices = self._clock(name), _TICKS.check("slices", slices)
        new = old.ticked(slices)
        if slices and new == old:
            raise RulesError(f"“{name}”", f"is {'full' if old.full else 'empty'} already.")
        after = replace(self, clocks=[new if each is old else each for each in self.clocks])
        return after.told(f"{new}.{when(new.full, ' The clock is full!')}") if slices else self

    def without_clock(self, name: str) -> Self:
        gone = self._clock(name)
        after = replace(self, clocks=[each for each in self.clocks if each is not gone])
        return after.told(f"A clock is put away. {gone}.")

    # What the game master grants

    def left_with(
        self, who: Who, *, wounds: int | None = None, statuses: Sequence[str] | None = None
    ) -> Self:
        """With a member in those conditions, which can have any names. Nobody has HP."""
        if wounds:
            raise RulesError(self.name(who), "has no HP in this game.")
        old = self.member(who).statuses
        new = old if statuses is None else labels("conditions", statuses)
        news = [f"is {each}" for each in new if each not in old]
        news += [f"is no longer {each}" for each in old if each not in new]
        after = self.changed(who, statuses=new)
        return after.told(f"{self.name(who)} {listed(news)}.") if news else self

    def caught(self, pokemon: Pokemon, *, by: Who | None = None) -> Self:
        """With one more Pokémon, which goes with the trainer `by`."""
        if not isinstance(pokemon, Pokemon):
            raise RulesError("pokemon", f"must be a Pokémon's sheet, not {quoted(pokemon)}.")
        if by is None:
            return self.joined(pokemon)
        self._trainer(by, "cannot catch another")
        return self.with_catch(Member(new_id(), pokemon), by)

    def meeting(self, wild: str, place: str) -> Self:
        """Face to face with a wild Pokémon of that species."""
        party = replace(self, met=wild, met_in=place)
        return party.told(f"A wild {party.met} appears!")

    def parted(self, line: str) -> Self:
        """Without the wild Pokémon that it had met."""
        return replace(self, met="", met_in="").told(line)

    def tried_to_catch(self, who: Who, outcome: Outcome | str) -> Self:
        """After that member's one roll for the wild Pokémon that the party has met."""
        if not self.met:
            raise RulesError("party", "has no wild Pokémon in front of it.")
        if (outcome := one_of("outcome", outcome, Outcome)) is Outcome.FAILURE:
            return self.parted(f"{self.met} gives {self.name(who)} the slip.")
        catch = Member[Character](new_id(), newly_met(self.met))
        party, had = (
            replace(self, met="", met_in="").with_catch(catch, who),
            self.member(who).statuses,
        )
        tires = outcome is Outcome.MIXED and _TIRED not in had
        return party.left_with(who, statuses=[*had, _TIRED]) if tires else party

    def _trainer(self, who: Who, so: str) -> Trainer:
        if not isinstance(sheet := self.member(who).sheet, Trainer):
            raise RulesError(self.name(who), f"is a Pokémon, and {so}.")
        return sheet

    def _grown(self, who: Who, sheet: Character, grant: Grant) -> Self:
        marks = {name: n - (name == grant) for name, n in self.member(who).marks.items()}
        return self.changed(who, sheet=sheet, marks={k: n for k, n in marks.items() if n > 0})

    def trained(self, who: Who, stat: str) -> Self:
        """With one more die in a trainer's Stat, which may be a new one."""
        sheet, stat = self._trainer(who, "has no Stats"), label("stat", stat)
        stat = next((each for each in sheet.stats if each.casefold() == stat.casefold()), stat)
        if (dice := sheet.stats.get(stat, OTHER_STAT) + 1) > STAT.high:
            raise RulesError(stat, f"has {STAT.high} dice already, and no Stat has more.")
        after = self._grown(who, replace(sheet, stats={**sheet.stats, stat: dice}), Grant.STAT)
        return after.told(f"{self.name(who)} now has {count(dice, 'die', 'dice')} in {stat}.")

    def taught(self, who: Who, move: str) -> Self:
        """With one more move for a Pokémon, or special move for a trainer."""
        sheet = self.member(who).sheet
        sheet = replace(sheet, moves=[*sheet.moves, move])
        grant = Grant.SPECIAL if isinstance(sheet, Trainer) else Grant.MOVE
        return self._grown(who, sheet, grant).told(f"{self.name(who)} learns {sheet.moves[-1]}.")

    def evolved(self, who: Who, into: str | None = None) -> Self:
        """It keeps its moves and traits. An Ability that only its old species has is replaced."""
        old = self.member(who).sheet
        if not isinstance(old, Pokemon) or not old.entry.all_evolutions:
            raise RulesError(self.name(who), "does not evolve.")
        new = chosen_evolution(
            old.entry, [each.into for each in old.entry.all_evolutions], into or None
        )
        lost = new.abilities and old.ability in {*old.entry.abilities} - {*new.abilities}
        sheet = replace(old, species=new, ability=new.abilities[0] if lost else old.ability)
        return self._grown(who, sheet, Grant.EVOLUTION).told(
            f"{self.name(who)} evolves into {new.name}."
            + when(lost, f" Its Ability is now {sheet.ability}.")
        )


def _a_clock(given: object) -> Clock:
    if not isinstance(given, Clock):
        raise RulesError("clock", f"must be made with core_roll.Clock(…), not {quoted(given)}.")
    return given

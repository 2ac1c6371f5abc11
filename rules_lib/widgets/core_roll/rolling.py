"""A member's roll: at a tap on its sheet, or with its stakes in the scene."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rules_lib.core_roll import Outcome, Party, PokemonRoll, Position, Trainer, TrainerRoll
from rules_lib.core_roll.rules.pools import EXTRA_DICE, GatheredRoll, pool_name
from rules_lib.core_roll.rulings import CLOCKS, EXTRAS, STATS
from rules_lib.core_roll.sheets.characters import Character, is_own_type
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import Detail, chance, roll_detail
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.engine.text.words import listed, when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..kit.composites import Record
from ..kit.controls import Control, Errors, Group, Layout, Scope, Select, Text
from ..kit.picks import Picks
from ..table.host import Activity, Share
from ..table.usual import marked, rolling
from .parts import IMPACTS, SITUATION
from .roles import NO_MOVE, NO_STAT, stats_of

_LONGEST_GOAL = 100
_STAKES = (
    Select("position", "Position", "risky", {each: each.title() for each in Position}),
    Select("impact", "Impact", "standard", IMPACTS),
)
_ONE_DIE = marked(EXTRAS.evidence, "A friend, a special move or a condition is worth one die.")
_OTHER_STAT = marked(STATS.evidence, "A trainer has 1 die for anything else.")
_FILLS = marked(CLOCKS.evidence, "A 4 or 5 fills both.")


def _uses(sheet: Character) -> list[str]:
    return list(stats_of(sheet)) if isinstance(sheet, Trainer) else [*sheet.moves, NO_MOVE]


def _reasons(member: Member[Character]) -> Iterator[Picks]:
    """Whatever on its sheet could add a die, or cost one."""
    sheet, helps, hinders = member.sheet, {}, {}
    if isinstance(sheet, Trainer):
        helps = {f"move {each}": each for each in sheet.moves}
    else:
        hinders = {f"trait {each}": each for each in sheet.traits}
        helps = {"type": "Its type"} | hinders
        helps |= {"ability": f"Ability: {sheet.ability}"} if sheet.ability else {}
    hinders |= {f"condition {each}": each for each in member.statuses}
    if helps:
        yield Picks(
            "helps", "What helps?", [], helps, hint=_ONE_DIE if isinstance(sheet, Trainer) else ""
        )
    if hinders:
        yield Picks(
            "hinders", "What gets in the way?", [], hinders, hint=when(member.statuses, _ONE_DIE)
        )


def _pool(party: Party, sheet: Character, using: str, asked: Inputs) -> GatheredRoll:
    helps, hinders = (
        [each.partition(" ")[0] for each in asked.get(name, ())] for name in ("helps", "hinders")
    )
    bonus = asked["bonus"] + helps.count("move") + bool(asked.get("friend"))
    shared = {
        "bonus": min(bonus, EXTRA_DICE.high),
        "penalty": min(asked["penalty"] + hinders.count("condition"), EXTRA_DICE.high),
        "rulings": party.rulings,
    }
    if isinstance(sheet, Trainer):
        return TrainerRoll(stat=stats_of(sheet)[using], **shared)
    return PokemonRoll(
        type_helps="type" in helps,
        move_helps=using != NO_MOVE,
        same_type_move=using != NO_MOVE and is_own_type(sheet, using),
        helpful_traits=helps.count("trait"),
        hindering_traits=hinders.count("trait"),
        ability_helps="ability" in helps,
        **shared,
    )


def plain_rolls(party: Party, member: Member[Character]) -> dict[str, GatheredRoll]:
    """By its Stat or move, with no help, and with every condition in the way."""
    asked = {"bonus": 0, "penalty": len(member.statuses)}
    return {using: _pool(party, member.sheet, using, asked) for using in _uses(member.sheet)}


def on_a_sheet(party: Party, member: Member[Character]) -> Activity:
    # Named for the member, so that dice folded away on one sheet do not follow to the next.
    own = f"{member.id}-"
    extras = [replace(each, name=own + each.name) for each in (*_reasons(member), *SITUATION)]

    def deeds(given: Inputs) -> Iterator[Deed]:
        asked = {name.removeprefix(own): each for name, each in given.items()}
        for using in _uses(member.sheet):
            roll = _pool(party, member.sheet, using, asked)
            odds = roll_detail(pool_name(roll.pool), party.as_played(roll).chance())
            yield Deed(using, rolling(roll), odds)

    about = "Tap one to roll it. It works on a 4 or better."
    if isinstance(member.sheet, Trainer):
        about = join(about, " ", _OTHER_STAT)
    asks: Layout = [Group("What helps, or gets in the way", extras, folded=True)]
    return Activity("Roll", deeds, asks, about, share=Share.ALL)


@dataclass(frozen=True)
class _Roller(Control):
    """One of `names`, and then the controls that suit that member."""

    names: Mapping[str, str]
    asks: Callable[[str], Sequence[Control]]

    def _record(self, who: str) -> Record:
        return Record(
            self.name, "", {}, [Select("who", self.label, who, self.names), *self.asks(who)]
        )

    def read(self, entry: Any) -> Inputs:
        """A part that has left the sheet goes back to its default."""
        if entry.get("who") not in self.names:
            entry = {"who": next(iter(self.names))}
        record = self._record(entry["who"])
        held = record.read({})
        for key in held.keys() & entry.keys():
            with suppress(RulesError):
                held[key] = record.parts[key].read(entry[key])
        return held

    def edit(self, draft: Any, path: Sequence[str], entry: object) -> Any:
        if list(path) == ["who"]:
            return {"who": entry}
        held = self.read(draft)
        return self._record(held["who"]).edit(held, path, entry) if path[0] in held else held

    def html(self, panel: Scope, shown: Any, errors: Errors) -> Html:
        held = self.read(shown)
        drawn = self._record(held["who"]).html(panel, held, errors)
        return tag("div.rules-control.rules-wide", drawn, data_key="roller")


def _odds(party: Party, roll: GatheredRoll, fills: str) -> Detail:
    shares = (chance(each, party.as_played(roll).chance(each)) for each in Outcome)
    return Detail(pool_name(roll.pool).capitalize(), *shares, fills)


def _doing(party: Party, asked: Inputs) -> str:
    using, goal, friend = asked["using"], asked["goal"].strip(), party.names.get(asked["friend"])
    parts = (
        when(using not in (NO_MOVE, NO_STAT), using),
        when(friend, f"with {friend}'s help"),
        when(goal, f"for “{goal}”"),
    )
    return " ".join(filter(None, parts))


def in_the_scene(party: Party) -> Activity:
    names = {each.id: party.names[each.id] for each in party.members if not each.benched}

    def nobody(_asked: Inputs) -> Iterator[Deed]:
        raise RulesError("a roll", "needs someone to make it. Add a player first.")

    if not names:
        return Activity("Roll", nobody)

    def asks_of(who: str) -> list[Control]:
        member = party.member(who)
        uses = {each: each for each in _uses(member.sheet)}
        label = "Stat" if isinstance(member.sheet, Trainer) else "Move"
        return [Select("using", label, next(iter(uses)), uses), *_reasons(member)]

    def deeds(given: Inputs) -> Iterator[Deed]:
        asked = given | given["roller"]
        member = party.member(asked["who"])
        if asked["friend"] == member.id:
            raise RulesError(party.name(member), "needs someone else to be the friend who helps.")
        pool = _pool(party, member.sheet, asked["using"], asked)
        rule = replace(pool, position=asked["position"], impact=asked["impact"])
        clocks = {name: asked.get(name) for name in ("progress", "danger")}

        def attempt(roll: Roller) -> Party:
            outcome = roll(rule).outcome
            return party.rolled(member, rule, outcome, doing=_doing(party, asked), **clocks)

        named = [f"“{each}”" for each in clocks.values() if each]
        ticks = f"can fill {listed(named)}" if named else ""
        yield Deed("Roll the dice", attempt, _odds(party, rule, ticks), primary=True)

    running = {"": "None"} | {each.name: str(each) for each in party.clocks if not each.full}
    clocks = [
        Select("progress", "Clock for the goal", "", running),
        Select("danger", "Clock for the danger", "", running, hint=_FILLS),
    ]
    more = [
        *clocks * (len(running) > 1),
        Select("friend", "A friend helps", "", {"": "Nobody"} | names, hint=_ONE_DIE),
        *SITUATION,
        Text("goal", "The goal, for the journal", "", longest=_LONGEST_GOAL),
    ]
    asks: Layout = [
        _Roller("roller", "Who rolls", {}, names, asks_of),
        *_STAKES,
        Group("Clocks, help and bonus dice", more, folded=True),
    ]
    return Activity("Roll", deeds, asks)

"""Tests, loot, losses and growing in an adventure."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from typing import Any, ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import Guide, Reward, Roll
from rules_lib.engine.parties.members import Member, Wear
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed, some, when

from ..fight.combatant import DEAD, Combatant
from ..fight.wear import SPENT
from ..party import Party, Sheet, carried, earners
from ..rules.items import ITEMS, Power, item
from ..rules.points import ATTRIBUTES
from ..rules.skills import BONUS, DIFFICULTY, HOUSE_SKILLS, RARE_SKILLS, Outcome, Skill, SkillTest
from ..rulings import ADVENTURES, LOST_XP, LUCK_MONEY
from ..sheets import growth, town
from ..sheets.explorer import Explorer
from ..sheets.fighter import XP
from . import growing
from .foes import BESTIARY
from .matchmaker import SceneFoes

NATURALS = "naturals"  # a mark: the 1s and 20s that a member has rolled on a scene's tests
_WISHING_STONE = "wishing stone"
_BERRY, _BERRIES = item("Oran Berry"), 2  # what the computer keeps in each bag


def _skill(name: str) -> Skill | str:
    return Skill(name=name, attributes=RARE_SKILLS[name]) if name in RARE_SKILLS else name


def _lucky(party: Party, member: Member[Sheet], outcome: object) -> Party:
    if outcome is Outcome.CRITICAL:
        deed = partial(town.receive, money=LUCK_MONEY)
        words = f"rolls a natural 20, and spots {LUCK_MONEY} money as well"
    elif outcome is Outcome.FUMBLE:
        cost = min(LUCK_MONEY, member.sheet.money) if isinstance(member.sheet, Explorer) else 0
        deed = partial(town.pay, cost=cost)
        words = f"rolls a natural 1, and trips up{when(cost, f', dropping {cost} money')}"
    else:
        return party
    with suppress(RulesError):  # its purse is full
        party = party.did(member, deed, words)
    return party.changed(
        member, marks={**member.marks, NATURALS: member.marks.get(NATURALS, 0) + 1}
    )


def _beaten(party: Party, member: Member[Explorer]) -> Party:
    sheet = member.sheet
    cost = -(-sheet.money // 4)
    # What has no price may be one of a kind, and a stone may be its only way to evolve.
    spare = (t for t in sheet.bag.items if t.price and t.power is not Power.EVOLVES)
    things = sorted(spare, key=lambda each: each.price or 0)[:1]
    if lost := [f"{cost:,} money"] * bool(cost) + [some(each.name) for each in things]:
        after = town.give_up(town.pay(sheet, cost), *things)
        return party.did(member, lambda _: after, f"leaves {listed(lost)} behind")
    if xp := min(sheet.xp, LOST_XP):
        return party.did(member, lambda _: replace(sheet, xp=sheet.xp - xp), f"loses {xp} XP")
    return party


def _wished(party: Party, member: Member[Explorer]) -> Party:
    own = member.sheet.entry.types[0]
    gummis = (each for each in ITEMS.values() if each.power is Power.GUMMI and each.type == own)
    gift = next(iter([*growing.stones_for(member.sheet), *gummis]))
    try:
        deed, words = lambda sheet: town.receive(sheet, gift), f"gets {some(gift.name)}"
        return party.did(member, deed, f"makes a wish, and {words}")
    except RulesError:
        kept = replace(member.sheet, stored=(*member.sheet.stored, gift))
        return party.did(member, lambda _: kept, f"has {some(gift.name)} sent to the storeroom")


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, SceneFoes(BESTIARY)
    skills = (*HOUSE_SKILLS, *RARE_SKILLS, *(each.title() for each in ATTRIBUTES))
    difficulties, usual_difficulty = DIFFICULTY, 15
    rewards: ClassVar[Mapping[str, Reward]] = {
        "xp": Reward("XP each", "XP each", limits=XP),
        "story_points": Reward("Story points each", "story point each", "story points each", XP),
        "money": Reward("Money each", "money each"),
    }
    things = ("Oran Berry", "Apple", "Heal Seed", "Resurrect Seed")
    has_towns = takes_help = True
    help = "Spend a story point to reroll a failure"
    loss = f"a quarter of your money and your cheapest item, or else {LOST_XP} XP"

    def rule(self, party: Party, member: Member[Sheet], trial: Trial) -> SkillTest | None:
        if not isinstance(sheet := member.sheet, Explorer):
            return None
        me = Combatant.entering("", sheet, 0).as_it_is(member)
        penalty = me.sheet.save - me.bonus("save", party.rulings)
        score = sheet.scores.get(trial.skill.lower())
        bonus = (sheet.skill_bonus(_skill(trial.skill)) if score is None else score) - penalty
        return SkillTest(bonus=max(BONUS.low, min(bonus, BONUS.high)), difficulty=trial.difficulty)

    def helped(self, member: Member[Sheet], rule: Rule[Any]) -> Rule[Any]:
        can_pay = member.sheet.story_points
        return replace(rule, rerolls=1) if can_pay and isinstance(rule, SkillTest) else rule

    def charged(self, party: Party, member: Member[Sheet], result: Result[object]) -> Party:
        if result.totals.get("story points"):
            pay = partial(growth.award, story_points=-1)
            party = party.did(member, pay, "spends a story point on a reroll")
        return _lucky(party, member, result.outcome)

    def can_pay(self, member: Member[Sheet], wear: Wear) -> bool:
        return bool(member.sheet.story_points > wear.marks.get(SPENT, 0))

    def paid(self, wear: Wear, result: Result[object]) -> Wear:
        spent = wear.marks.get(SPENT, 0) + result.totals.get("story points", 0)
        return wear._replace(marks={**wear.marks, SPENT: spent})

    def _found(self, party: Party, name: str) -> Party:
        """It goes to whoever has the most room. What is only for the story is the whole party's."""
        if name.casefold() == _WISHING_STONE:
            return reduce(_wished, earners(party), party)
        if not party.proper_name(name):
            return super()._stocked(party, [name])
        thing = party.item(name)
        if found := carried(earners(party), thing):
            return party.did(found, lambda _: found.sheet, f"finds {some(thing.name)}")
        return party.told(f"Nobody has room for {some(thing.name)}, so it is left behind.")

    def _stocked(self, party: Party, things: Sequence[str]) -> Party:
        for name in things:
            party = self._found(party, name)
        return party

    def _rewarded(self, party: Party, rewards: Mapping[str, int], roll: Roll) -> Party:
        xp, points, money = (rewards.get(each, 0) for each in self.rewards)
        if not (xp or points or money):
            return party
        return party.awarded(xp, story_points=points, money=money)

    def _joined_by(self, party: Party, species: str) -> Party:
        return party.befriended(species)

    def after_a_loss(self, party: Party) -> Party:
        return reduce(_beaten, earners(party), party)

    def can_grow(self, party: Party, member: Member[Sheet]) -> str:
        if isinstance(member.sheet, Explorer) and DEAD not in member.statuses:
            return growing.news(member.sheet)
        return ""

    def grown(self, party: Party, member: Member[Sheet], roll: Roll) -> Party:
        while self.can_grow(party, member := party.member(member)):
            assert isinstance(member.sheet, Explorer)
            words = growth.how_grown(member.sheet, growing.grown(member.sheet))
            party = party.did(member, growing.grown, words)
        return party

    def shopped(self, party: Party) -> Party:
        for each in earners(party):
            for _ in range(_BERRIES - each.sheet.bag.everything.count(_BERRY)):
                with suppress(RulesError):  # it has no money left, or no room
                    buy = partial(town.buy, thing=_BERRY)
                    party = party.did(each, buy, f"buys {some(_BERRY.name)} for {_BERRY.price}")
        return party


GUIDE = _Guide()

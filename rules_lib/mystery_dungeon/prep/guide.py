"""Tests and loot in an adventure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import Guide, Reward, Roll
from rules_lib.engine.adventures.sizing import Matchmaker
from rules_lib.engine.parties.members import Member, Wear
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.words import some

from ..fight.combatant import Combatant
from ..fight.wear import SPENT
from ..party import Party, Sheet, carried, earners
from ..rules.items import item
from ..rules.points import ATTRIBUTES
from ..rules.skills import BONUS, DIFFICULTY, HOUSE_SKILLS, SkillTest
from ..rulings import ADVENTURES
from ..sheets import growth
from ..sheets.explorer import Explorer
from ..sheets.fighter import XP
from .foes import BESTIARY


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, Matchmaker(BESTIARY)
    skills = (*HOUSE_SKILLS, *(each.title() for each in ATTRIBUTES))
    difficulties, usual_difficulty = DIFFICULTY, 15
    rewards: ClassVar[Mapping[str, Reward]] = {
        "xp": Reward("XP each", "XP each", limits=XP),
        "story_points": Reward("Story points each", "story point each", "story points each", XP),
        "money": Reward("Money each", "money each"),
    }
    things = ("Oran Berry", "Apple", "Heal Seed", "Resurrect Seed")
    has_towns = takes_help = True
    help = "Spend a story point to reroll a failure"

    def rule(self, party: Party, member: Member[Sheet], trial: Trial) -> SkillTest | None:
        if not isinstance(sheet := member.sheet, Explorer):
            return None
        me = Combatant.entering("", sheet, 0).as_it_is(member)
        penalty = me.sheet.save - me.bonus("save", party.rulings)
        score = sheet.scores.get(trial.skill.lower())
        bonus = (sheet.skill_bonus(trial.skill) if score is None else score) - penalty
        return SkillTest(bonus=max(BONUS.low, min(bonus, BONUS.high)), difficulty=trial.difficulty)

    def helped(self, member: Member[Sheet], rule: Rule[Any]) -> Rule[Any]:
        can_pay = member.sheet.story_points
        return replace(rule, rerolls=1) if can_pay and isinstance(rule, SkillTest) else rule

    def charged(self, party: Party, member: Member[Sheet], result: Result[object]) -> Party:
        if not result.totals.get("story points"):
            return party
        pay = partial(growth.award, story_points=-1)
        return party.did(member, pay, "spends a story point on a reroll")

    def can_pay(self, member: Member[Sheet], wear: Wear) -> bool:
        return bool(member.sheet.story_points > wear.marks.get(SPENT, 0))

    def paid(self, wear: Wear, result: Result[object]) -> Wear:
        spent = wear.marks.get(SPENT, 0) + result.totals.get("story points", 0)
        return wear._replace(marks={**wear.marks, SPENT: spent})

    def _found(self, party: Party, name: str) -> Party:
        """It goes to whoever has the most room. What is only for the story is the whole party's."""
        if not party.proper_name(name):
            return super()._stocked(party, [name])
        thing = item(name)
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


GUIDE = _Guide()

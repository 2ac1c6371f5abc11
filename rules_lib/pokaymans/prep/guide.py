"""Checks and badges in an adventure."""

from collections.abc import Mapping
from typing import ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import Guide, Reward, Roll
from rules_lib.engine.adventures.sizing import Matchmaker
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import Limits

from ..fight.lineup import keeper_of
from ..party import Character, Party
from ..rules.checks import SKILL, Check
from ..rulings import ADVENTURES, BOOK, DIFFICULTY
from ..sheets.trainer import BADGES, BATTLE_SKILLS, TRAVEL_SKILLS, Trainer
from .foes import BESTIARY


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, Matchmaker(BESTIARY)
    skills = tuple(each.title() for each in (*TRAVEL_SKILLS, *BATTLE_SKILLS))
    difficulties, usual_difficulty = DIFFICULTY, BOOK.difficulty
    rewards: ClassVar[Mapping[str, Reward]] = {
        "badges": Reward("A badge", "badge each", limits=Limits(0, 1))
    }

    def rule(self, party: Party, member: Member[Character], trial: Trial) -> Check | None:
        if not isinstance(member.sheet, Trainer):
            return None
        skill = min(member.sheet.level(trial.skill.lower()), SKILL.high)
        return Check(skill=skill, card=None, difficulty=trial.difficulty, rulings=party.rulings)

    def sufferer(self, party: Party, member: Member[Character]) -> Member[Character] | None:
        """A trainer has no HP, so it is their first fit Pokémon."""
        fit = (m for m in party.members if not m.benched and (hp := party.meter(m)) and hp.left)
        return next((each for each in fit if keeper_of(party.members, each) == member), None)

    def _rewarded(self, party: Party, rewards: Mapping[str, int], roll: Roll) -> Party:
        can_win = any(not m.benched and m.sheet.badges < BADGES.high for m in party.members)
        return party.awarded_badge(draw=roll) if rewards.get("badges") and can_win else party


GUIDE = _Guide()

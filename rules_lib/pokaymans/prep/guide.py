"""Checks, badges, losses and growing in an adventure."""

from collections.abc import Mapping
from typing import ClassVar, cast

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import Guide, Reward, Roll
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import Limits

from ..fight.lineup import keeper_of
from ..party import Character, Party
from ..rules.checks import SKILL, Check
from ..rulings import ADVENTURES, BOOK, DIFFICULTY
from ..sheets.trainer import BADGES, BATTLE_SKILLS, TRAVEL_SKILLS, Trainer
from .growing import next_form, next_skill
from .matchmaker import MATCHMAKER, fit_teams, grown_up


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, MATCHMAKER
    loss = "each lead 1 affection, which takes Care to win back"
    skills = tuple(each.title() for each in (*TRAVEL_SKILLS, *BATTLE_SKILLS))
    difficulties, usual_difficulty = DIFFICULTY, BOOK.difficulty
    rewards: ClassVar[Mapping[str, Reward]] = {
        "badges": Reward("A badge", "level-up each", limits=Limits(0, 1))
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
        """A player's reserves share a badge, so that they are not left behind."""
        here = {each.id for each in party.present}
        along = (m for m in party.members if not m.benched or m.player in here)
        winners = [each for each in along if each.sheet.badges < BADGES.high]
        is_won = rewards.get("badges") and winners
        return party.awarded_badge(*winners, draw=roll) if is_won else party

    def _newcomer(self, party: Party, species: str) -> Character:
        return grown_up(party, species)

    def after_a_loss(self, party: Party) -> Party:
        for lead, *_ in (team.pokemon for team in fit_teams(party)):
            party = party.told(f"{party.name(lead)} sulks.")._sulking(lead)
        return party

    def can_grow(self, party: Party, member: Member[Character]) -> str:
        if isinstance(member.sheet, Trainer):
            return "has points to spend" if next_skill(member.sheet) else ""
        return "can evolve" if not member.benched and next_form(party, member) else ""

    def grown(self, party: Party, member: Member[Character], roll: Roll) -> Party:
        if not isinstance(member.sheet, Trainer):
            return party.evolved(member, into) if (into := next_form(party, member)) else party
        while skill := next_skill(cast(Trainer, party.member(member).sheet)):
            party = party.trained(member, skill)
        return party


GUIDE = _Guide()

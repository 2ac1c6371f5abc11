"""Tests and loot in an adventure."""

from collections.abc import Mapping
from typing import ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import MONEY, Guide, Reward, Roll
from rules_lib.engine.adventures.sizing import Matchmaker
from rules_lib.engine.parties.members import Member
from rules_lib.pokedex.stats import Stat

from ..party import Party
from ..rules.contests import TARGET, Check
from ..rules.social import SOCIAL_STATS
from ..rules.statuses import Status
from ..rulings import ADVENTURES
from ..sheets.experience import XP, Character
from ..sheets.trainer import Trainer
from .foes import BESTIARY

_STATS = {stat.label: stat for stat in Stat if stat is not Stat.HP}


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, Matchmaker(BESTIARY)
    skills = (*(each.title() for each in SOCIAL_STATS), *_STATS)
    difficulties, usual_difficulty, difficulty_label = TARGET, 3, "The number to beat"
    rewards: ClassVar[Mapping[str, Reward]] = {
        "xp": Reward("XP each", "XP each", limits=XP),
        "money": MONEY,
    }
    things = ("Poké Ball", "Great Ball", "Potion", "Antidote")

    def rule(self, party: Party, member: Member[Character], trial: Trial) -> Check | None:
        """Only a trainer has social stats."""
        sheet = member.sheet
        if trial.skill in _STATS:
            rank = sheet.fighter.rank(_STATS[trial.skill])
        elif isinstance(sheet, Trainer) and sheet.social:
            rank = getattr(sheet.social, trial.skill.lower())
        else:
            return None
        paralysed = Status.PARALYSIS in member.statuses
        return Check(rank=rank, target=trial.difficulty, paralysed=paralysed, rulings=party.rulings)

    def wording(self, trial: Trial) -> str:
        return f"{trial.skill}, to beat {trial.difficulty}"

    def _rewarded(self, party: Party, rewards: Mapping[str, int], roll: Roll) -> Party:
        party = party.awarded(rewards["xp"]) if rewards.get("xp") else party
        return super()._rewarded(party, rewards, roll)


GUIDE = _Guide()

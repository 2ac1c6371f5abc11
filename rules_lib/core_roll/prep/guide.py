"""Rolls and loot in an adventure. A roll's difficulty is its penalty dice."""

from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import Guide
from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.words import count, when

from ..party import Party
from ..rules.pools import EXTRA_DICE, TrainerRoll
from ..rulings import ADVENTURES
from ..sheets.characters import OTHER_STAT, Character, Trainer


class _Guide(Guide[Party]):
    ruling = ADVENTURES
    skills, any_skill = ("Climbing", "Sneaking", "Talking"), True
    difficulties, usual_difficulty, difficulty_label = EXTRA_DICE, 0, "Penalty dice"
    harm = ""
    things = ("Potion", "Poké Ball")
    help = "A Pokémon or a friend helps: one more die (house rule)"

    def rule(self, party: Party, member: Member[Character], trial: Trial) -> TrainerRoll | None:
        if not isinstance(sheet := member.sheet, Trainer):
            return None
        stats = {name.casefold(): dice for name, dice in sheet.stats.items()}
        stat = stats.get(trial.skill.casefold(), OTHER_STAT)
        return TrainerRoll(stat=stat, penalty=trial.difficulty, rulings=party.rulings)

    def helped(self, member: Member[Character], rule: Rule[Any]) -> Rule[Any]:
        return replace(rule, bonus=1) if isinstance(rule, TrainerRoll) else rule

    def wording(self, trial: Trial) -> str:
        less = count(trial.difficulty, "penalty die", "penalty dice")
        return trial.skill + when(trial.difficulty, f", with {less}")


GUIDE = _Guide()

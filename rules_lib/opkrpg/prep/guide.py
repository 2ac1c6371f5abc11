"""Tests and loot in an adventure."""

from collections.abc import Mapping
from typing import ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import MONEY, Guide, Reward, Roll
from rules_lib.engine.adventures.sizing import Matchmaker
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import Limits

from ..party import GAIN, Party
from ..rules.attempts import Attempt, attempt
from ..rulings import ADVENTURES, BOOK, DIFFICULTY
from ..sheets.fighter import EVERY_ATTRIBUTE, Fighter
from .foes import BESTIARY

_ATTRIBUTES = {label: name for name, label in EVERY_ATTRIBUTE.items()}


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, Matchmaker(BESTIARY)
    skills = tuple(_ATTRIBUTES)
    difficulties, usual_difficulty = DIFFICULTY, BOOK.average
    rewards: ClassVar[Mapping[str, Reward]] = {
        "levels": Reward(
            "Levels for each Pokémon",
            "level for each Pokémon",
            "levels for each Pokémon",
            Limits(0, GAIN.high),
        ),
        "money": MONEY,
    }
    harm = "damage"
    things = ("Potion", "Poké Ball")

    def rule(self, party: Party, member: Member[Fighter], trial: Trial) -> Attempt:
        return attempt(
            party.name(member),
            member.sheet,
            _ATTRIBUTES[trial.skill],
            difficulty=trial.difficulty,
            wild_die=party.wild_die,
            flubs=party.flubs,
        )

    def _rewarded(self, party: Party, rewards: Mapping[str, int], roll: Roll) -> Party:
        if rewards.get("levels") and any(m.sheet.level and not m.benched for m in party.members):
            party = party.levelled(rewards["levels"])
        return super()._rewarded(party, rewards, roll)


GUIDE = _Guide()

"""Rolls, loot and growth in an adventure. A roll's difficulty is its penalty dice."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import MONEY, Guide, Reward, Roll
from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.rule import Rule
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import count, listed, some, when

from ..party import Grant, Party
from ..rules.pools import EXTRA_DICE, STAT, TrainerRoll
from ..rulings import ADVENTURES
from ..sheets.characters import OTHER_STAT, Character, Trainer
from ..sheets.things import MARKET
from . import growing
from .judge import StoryJudge

_GRANTS = Limits(0, STAT.high)
_CAN = {
    Grant.STAT: "raise a Stat",
    Grant.SPECIAL: "learn a special move",
    Grant.MOVE: "learn a move",
    Grant.EVOLUTION: "evolve",
}


class _Guide(Guide[Party]):
    ruling = ADVENTURES
    skills, any_skill = ("Climbing", "Sneaking", "Talking"), True
    difficulties, usual_difficulty, difficulty_label = EXTRA_DICE, 0, "Penalty dice"
    harm = ""
    things = ("Potion", "Poké Ball")
    help = "A Pokémon or a friend helps: one more die (house rule)"
    judge = StoryJudge()
    loss = "something from the market, if you have it"
    rewards: ClassVar[Mapping[str, Reward]] = {
        "money": MONEY,
        "training": Reward("Dice for a Stat", "die for a Stat", "dice for Stats", _GRANTS),
        "special_move": Reward("Special moves", "special move", "special moves", _GRANTS),
        "evolution": Reward("Evolutions", "evolution", "evolutions", _GRANTS),
        "move": Reward("New moves", "new move", "new moves", _GRANTS),
    }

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

    def _rewarded(self, party: Party, rewards: Mapping[str, int], roll: Roll) -> Party:
        for grant in (each for each in Grant if each in rewards):
            party = growing.granted(party, grant, rewards[grant])
        return super()._rewarded(party, rewards, roll)

    def _newcomer(self, party: Party, species: str) -> Character:
        return growing.befriended(species)

    def after_a_loss(self, party: Party) -> Party:
        if not (thing := next((each for each in party.bag if party.like(each) in MARKET), "")):
            return party
        return party.stocked(thing, -1).told(f"In all the muddle, the party loses {some(thing)}.")

    def can_grow(self, party: Party, member: Member[Character]) -> str:
        due = [_CAN[each] for each in growing.owed(member)]
        return when(due, f"can {listed(due)}")

    def grown(self, party: Party, member: Member[Character], roll: Roll) -> Party:
        return growing.grown(party, member)

    def shopped(self, party: Party) -> Party:
        for thing in (each for each in MARKET if each not in party.bag):
            party = party.gained(thing)
        return party


GUIDE = _Guide()

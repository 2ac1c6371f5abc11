"""Tests, loot, losses and growing in an adventure."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import MONEY, Guide, Reward, Roll
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.membership import MOST_MEMBERS
from rules_lib.engine.rules.result import Result
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import Limits
from rules_lib.engine.text.words import listed

from ..party import GAIN, Party
from ..rules.attempts import Attempt, attempt
from ..rules.tests import GROUP_SIZE, GroupTest, Outcome
from ..rulings import ADVENTURES, BOOK, DIFFICULTY
from ..sheets.fighter import EVERY_ATTRIBUTE, Fighter
from ..sheets.growth import caught_up, raised
from ..sheets.things import BALL
from . import training
from .catching import after_trying, balls_in_bag
from .foes import BESTIARY, LEVEL, foe
from .matchmaker import Matches

FLUBBED = "flubs it, in front of everybody."
# Each test's name, and the attribute that it rolls
_ATTRIBUTES = {label: name for name, label in EVERY_ATTRIBUTE.items()}
_SKILLS = {
    "Acrobatics": "agility",
    "Climbing": "strength",
    "Combat Skill": "agility",
    "Cooking": "intelligence",
    "Disguise": "empathy",
    "Swimming": "health",
    "Tracking": "perception",
}
_GROUPS = {f"Group {each.title()}": each for each in ("agility", "perception", "strength")}
_OPTIONS = {"wild_die": "the Wild Die", "flubs": "flubs"}
_WORTH_TRAINING = ("combat_score", "strength", "health", "willpower")
_BALLS_EACH = 2


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, Matches(BESTIARY)
    skills = (*_ATTRIBUTES, *_SKILLS, *_GROUPS)
    difficulties, usual_difficulty = DIFFICULTY, BOOK.average
    rewards: ClassVar[Mapping[str, Reward]] = {
        "levels": Reward(
            "Levels for each Pokémon",
            "level for each Pokémon",
            "levels for each Pokémon",
            Limits(0, GAIN.high),
        ),
        "training": Reward(
            "Days of training", "day of training", "days of training", Limits(0, 20)
        ),
        "money": MONEY,
        "wild_die": Reward("A Wild Die, to turn that rule on", "Wild Die", limits=Limits(0, 1)),
        "flubs": Reward("A Book of Flubs, to turn them on", "Book of Flubs", limits=Limits(0, 1)),
    }
    harm = "damage"
    things = ("Potion", "Poké Ball")
    loss = "a quarter of your money, or 1 Willpower from each lead if you have none"

    def rule(self, party: Party, member: Member[Fighter], trial: Trial) -> Attempt:
        terms: dict[str, Any] = {name: getattr(party, name) for name in _OPTIONS}
        terms["difficulty"], skill = trial.difficulty, trial.skill
        if attribute := _GROUPS.get(skill):
            group = party.going()[: GROUP_SIZE.high] or [member]
            test = GroupTest(attributes=[getattr(each.sheet, attribute) for each in group], **terms)
            return Attempt("The group", test, test.percentile)
        rolled = (_SKILLS[skill], skill) if skill in _SKILLS else (_ATTRIBUTES[skill], "")
        return attempt(party.name(member), member.sheet, *rolled, **terms)

    def wording(self, trial: Trial) -> str:
        if attribute := _SKILLS.get(trial.skill):
            trial = replace(trial, skill=f"{EVERY_ATTRIBUTE[attribute]} + {trial.skill}")
        return super().wording(trial)

    def charged(self, party: Party, member: Member[Fighter], result: Result[object]) -> Party:
        """A flub costs only dignity."""
        is_a_flub = result.outcome is Outcome.FLUB
        return party.told(f"{party.name(member)} {FLUBBED}") if is_a_flub else party

    def _rewarded(self, party: Party, rewards: Mapping[str, int], roll: Roll) -> Party:
        if rewards.get("levels") and training.leads(party):
            party = party.levelled(rewards["levels"])
        if rewards.get("training"):
            party = training.after_training(party, rewards["training"])
        for option in (each for each in _OPTIONS if rewards.get(each)):
            on: dict[str, Any] = {option: True}
            party = replace(party, **on).told(f"We now play with {_OPTIONS[option]}.")
        return super()._rewarded(party, rewards, roll)

    def _newcomer(self, party: Party, species: str) -> Fighter:
        level = max((each.sheet.level for each in training.leads(party)), default=10)
        return caught_up(foe(species, level=min(level, LEVEL.high)), level)

    def after_a_loss(self, party: Party) -> Party:
        if party.money:
            return super().after_a_loss(party)
        shaken = [each for each in training.leads(party) if each.sheet.willpower]
        for each in shaken:
            party = party.changed(each, sheet=raised(each.sheet, -1, "willpower"))
        names = listed([party.name(each) for each in shaken])
        return (
            party.told(f"The purse is empty, so that costs {names} 1 Willpower.")
            if shaken
            else party
        )

    def can_grow(self, party: Party, member: Member[Fighter]) -> str:
        """One in reserve waits until it leads, so that a big collection does not nag."""
        if member.benched:
            return ""
        if training.ready_for(member):
            return "can evolve"
        return "can train" if training.points_of(member) else ""

    def grown(self, party: Party, member: Member[Fighter], roll: Roll) -> Party:
        """It works on its weakest point."""
        if training.points_of(member):
            weakest = min(_WORTH_TRAINING, key=lambda name: getattr(member.sheet, name))
            party = training.spent(party, member, weakest)
        if options := training.ready_for(member):
            party = training.evolved(party, party.member(member), options[0])
        return party

    def shopped(self, party: Party) -> Party:
        price = party.wares[BALL].price
        wanted = _BALLS_EACH * len(party.present) - party.bag.get(BALL, 0)
        number = min(wanted, party.money // price)
        return party.bought(BALL, number, price=price) if number > 0 else party

    def after_the_wild(self, party: Party, fight: Fight[Any, Switches], roll: Roll) -> Party:
        """Whoever has the smallest team tries for each species that the party lacks."""
        cast = fight.position.stakes.cast if fight.position.stakes else {}
        for wild in (cast[each.id] for each in fight.view().sides[1].fighters if each.out):
            ball = next(iter(balls_in_bag(party)), "")
            able = [each for each in party.present if ball or party.can_fight(party.face_of(each))]
            is_new = all(each.sheet.name != wild.sheet.name for each in party.members)
            if able and is_new and len(party.members) < MOST_MEMBERS:
                player = min(able, key=lambda each: len(party.team(each)))
                party = after_trying(party, player, wild, roll, ball=ball)
        return party


GUIDE = _Guide()

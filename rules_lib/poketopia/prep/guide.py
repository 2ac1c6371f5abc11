"""Tests, loot, losses and growing in an adventure."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from rules_lib.engine.adventures.adventure import Trial
from rules_lib.engine.adventures.guide import MONEY, Guide, Reward, Roll
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.words import some
from rules_lib.pokedex.stats import Stat

from ..party import Party
from ..rules.capture import BALL_NAMES, Ball
from ..rules.contests import TARGET, Check
from ..rules.social import SOCIAL_STATS
from ..rules.statuses import Status
from ..rulings import ADVENTURES
from ..sheets.experience import XP, Character
from ..sheets.things import ANTIDOTE, POTION
from ..sheets.trainer import Trainer
from .foes import BESTIARY
from .growing import grown, next_buy
from .matchmaker import BattleMaker

_STATS = {stat.label: stat for stat in Stat if stat is not Stat.HP}
_SHOPPING = {BALL_NAMES[Ball.POKE]: 2, ANTIDOTE: 1, POTION: 1, BALL_NAMES[Ball.GREAT]: 1}  # each


def _with_the_reserve_paid(party: Party, xp: int) -> Party:
    """In one line, since a collection has too many names to list."""
    reserve = [m for player in party.present for m in party.team(player) if m.benched]
    if not reserve:
        return party
    paid = replace(party.awarded(xp, *reserve), journal=party.journal)
    return paid.told(f"Those in reserve get {xp} XP too.", minor=True)


class _Guide(Guide[Party]):
    ruling, matchmaker = ADVENTURES, BattleMaker(BESTIARY)
    skills = (*(each.title() for each in SOCIAL_STATS), *_STATS)
    difficulties, usual_difficulty, difficulty_label = TARGET, 3, "The number to beat"
    rewards: ClassVar[Mapping[str, Reward]] = {
        "xp": Reward("XP each", "XP each", limits=XP),
        "money": MONEY,
    }
    things = ("Poké Ball", "Great Ball", "Potion", "Antidote")
    loss = "a quarter of your money, or with none, something from your bag or 1 XP"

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
        if xp := rewards.get("xp"):
            party = _with_the_reserve_paid(party.awarded(xp), xp)
        return super()._rewarded(party, rewards, roll)

    def _newcomer(self, party: Party, species: str) -> Character:
        return BESTIARY.tough_foe(species, "even", party)

    def after_a_loss(self, party: Party) -> Party:
        if party.money:
            return super().after_a_loss(party)
        if things := [each for each in party.bag if each in party.wares]:
            cheapest = min(things, key=lambda each: party.wares[each].price)
            return party.stocked(cheapest, -1).told(f"The party drops {some(cheapest)}.")
        for each in (m for m in party.members if m.sheet.xp and not m.benched):
            party = party.changed(each, sheet=replace(each.sheet, xp=each.sheet.xp - 1))
            party = party.told(f"{party.name(each)} loses 1 XP.")
        return party

    def can_grow(self, party: Party, member: Member[Character]) -> str:
        """Those in reserve keep their XP until they are wanted, so that nobody is pestered."""
        if (member.benched and member not in party.going()) or not (buy := next_buy(member.sheet)):
            return ""
        return "can buy a rank" if isinstance(buy, Stat) else "can evolve"

    def grown(self, party: Party, member: Member[Character], roll: Roll) -> Party:
        return grown(party, member)

    def shopped(self, party: Party) -> Party:
        for thing, each in _SHOPPING.items():
            price, lacking = party.wares[thing].price, each * len(party.present)
            number = min(lacking - party.bag.get(thing, 0), party.money // price)
            party = party.bought(thing, number, price=price) if number > 0 else party
        return party


GUIDE = _Guide()

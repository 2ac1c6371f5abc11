"""An adventure at the table, from its first scene to its end. Each step gives the next campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_lib.engine.adventures.adventure import THE_END, Adventure, Scene, Trial, Way
from rules_lib.engine.adventures.guide import Guide, Roll, bearable, passes
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.notation.parser import parse
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.party import Party
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed
from rules_lib.store.campaign import Campaign

from .scenes import begun


def met(campaign: Campaign, foes: Sequence[object], place: str = "") -> Campaign:
    """With a fight against those foes on the table."""
    if not isinstance(party := campaign.party, FightingParty):
        raise RulesError("this game", "has no fights.")
    if not foes:
        raise RulesError("a fight", "needs someone to fight. Add a foe.")
    return begun(campaign, party.fight(foes), place)


def _at(party: Party[Any], adventure: Adventure, scene: Scene) -> Party[Any]:
    return party.away_in("" if scene.town else adventure.title)


def set_out(campaign: Campaign, adventure: Adventure) -> Campaign:
    """At its first scene. One that the campaign does not have yet is kept in it."""
    if campaign.fight:
        raise RulesError("a fight", "is in play at the table. Finish it first.")
    if under_way := campaign.adventure:
        raise RulesError(f"“{under_way.title}”", "is in play at the table. Finish it, or leave it.")
    kept = next((each for each in campaign.adventures if each.id == adventure.id), adventure)
    party = _at(campaign.party.told(f"An adventure begins: {kept.title}."), kept, kept.scenes[0])
    walk = Walk(kept.id, kept.scenes[0].id, set_out_with=tuple(party.names))
    return replace(campaign.keeping(kept), party=party, walk=walk, scene=None, finished="")


def resumed(campaign: Campaign) -> Campaign:
    """With the party back where its adventure is, after a break."""
    if not (campaign.walk and (adventure := campaign.adventure)):
        return campaign
    return replace(
        campaign, party=_at(campaign.party, adventure, adventure.scene(campaign.walk.at))
    )


def _retold(trial: Trial, passed: Mapping[str, bool]) -> str:
    """
    >>> _retold(Trial(skill="Care"), {"Nia": False})
    'Nia fails a test of Care.'
    >>> _retold(Trial(skill="Care"), {"Nia": True, "Bo": False, "Kit": True})
    'Nia and Kit pass a test of Care, and Bo fails. That is enough for the party.'
    """
    good, bad = ([name for name in passed if passed[name] is how] for how in (True, False))
    first, *rest = [
        f"{listed(names)} {many if names[1:] else one}"
        for names, one, many in ((good, "passes", "pass"), (bad, "fails", "fail"))
        if names
    ]
    if not rest:
        return f"{first} a test of {trial.skill}."
    enough = "enough" if passes(list(passed.values())) else "not enough"
    return f"{first} a test of {trial.skill}, and {rest[0]}. That is {enough} for the party."


class Walker:
    """For a campaign with an adventure in play."""

    def __init__(self, campaign: Campaign, guide: Guide[Any]) -> None:
        if not (campaign.walk and campaign.adventure):
            raise RulesError("the adventure", "is over, so nothing was changed.")
        self._campaign, self._guide, self._party = campaign, guide, campaign.party
        self.walk, self.adventure = campaign.walk, campaign.adventure
        self.scene: Scene = self.adventure.scene(self.walk.at)

    def _with(self, party: Party[Any], **progress: object) -> Campaign:
        return replace(self._campaign, party=party, walk=self.walk.having(**progress))

    def _harmed(self, party: Party[Any], who: str, trial: Trial, roll: Roll) -> Party[Any]:
        hurt = self._guide.sufferer(party, party.member(who)) if trial.harm else None
        if not (hurt and (meter := party.meter(hurt))):
            return party
        harm = bearable(roll(parse(trial.harm)).outcome, meter.left)
        return party.hurt(hurt, harm) if harm else party

    def tried(self, trial: Trial, who: Sequence[str], roll: Roll, *, helped: bool) -> Campaign:
        party, guide = self._party, self._guide
        rules, results = guide.rollers(party, trial), {}
        for each in who:
            member = party.member(each)
            results[each] = roll(guide.helped(member, rules[each]) if helped else rules[each])
        party = party.told(_retold(trial, {party.name(k): r.succeeded for k, r in results.items()}))
        for each, result in results.items():
            party = guide.charged(party, party.member(each), result)
            party = party if result.succeeded else self._harmed(party, each, trial, roll)
        return self._judged(party, roll, passed=passes([r.succeeded for r in results.values()]))

    def _judged(self, party: Party[Any], roll: Roll, *, passed: bool) -> Campaign:
        if passed and self.scene.trial:
            party = self._guide.looted(party, self.scene.trial.prize, roll)
        return self._with(party, verdict="pass" if passed else "fail")

    def ruled(self, roll: Roll, *, passed: bool) -> Campaign:
        """The game master says how the test goes."""
        verdict = "passes" if passed else "does not pass"
        test = f" the test of {trial.skill}" if (trial := self.scene.trial) else ""
        party = self._party.told(f"The game master says that the party {verdict}{test}.")
        return self._judged(party, roll, passed=passed)

    def fighting(self) -> Campaign:
        campaign = met(self._campaign, self.scene.foes, self.scene.place)
        stakes = campaign.scene and campaign.scene.fight.position.stakes
        walk = replace(self.walk.having(fight=""), fighting=stakes.key if stakes else "")
        return replace(campaign, walk=walk)

    def past_the_foes(self, line: str) -> Campaign:
        return self._with(self._party.told(line), fight="over")

    def talked_round(self, roll: Roll) -> Campaign:
        """Peace made in mid-fight wins the same prize as peace made before it."""
        return self._judged(self._party.told("The foes are talked round."), roll, passed=True)

    def recovered(self) -> Campaign:
        """After a defeat, with the same foes still to face."""
        return self._with(self._party.rested(), fight="")

    def looted(self, roll: Roll) -> Campaign:
        return self._with(self._guide.looted(self._party, self.scene.loot, roll), looted=True)

    def rested(self) -> Campaign:
        return self._with(self._party.rested(), rested=True)

    def passed_up(self, **step: bool) -> Campaign:
        return self._with(self._party, **step)

    def gone(self, way: Way) -> Campaign:
        if way.to == THE_END:
            campaign = self.ended(f"The adventure ends: {self.adventure.title}.")
            return replace(campaign, finished=self.adventure.id)
        campaign = self.jumped(way.to)
        return replace(campaign, walk=campaign.walk and campaign.walk.trying_again())

    def jumped(self, to: str) -> Campaign:
        scene = self.adventure.scene(to)
        party = _at(self._party.told(f"The party comes to “{scene.title}”."), self.adventure, scene)
        walk = replace(self.walk.having(), at=to)  # which notes that the party has been here
        return replace(self._campaign, party=party, walk=walk)

    def ended(self, line: str) -> Campaign:
        campaign, party = self._campaign, self._party.told(line).away_in("")
        walks = {**campaign.walked, self.adventure.id: self.walk}
        walked = {each.id: walks[each.id] for each in campaign.adventures if each.id in walks}
        return replace(campaign, party=party, walk=None, walked=walked)

"""The tests that a party makes at its table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules_lib.engine.fights.order import unused
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import roll_detail
from rules_lib.engine.text.words import listed, when
from rules_lib.opkrpg import Breaking, Fighter, GroupTest, Manoeuvre, Party
from rules_lib.opkrpg.rules.attempts import VERBS, Attempt, Contest, Hidden, attempt
from rules_lib.opkrpg.rules.breaking import BLOWS, TOUGHNESS
from rules_lib.opkrpg.rules.manoeuvres import stance_of
from rules_lib.opkrpg.rules.tests import MODIFIER
from rules_lib.opkrpg.rulings import BREAKING, CONTESTS, DIFFICULTY, DIFFICULTY_TABLE
from rules_lib.opkrpg.sheets.fighter import (
    EVERY_ATTRIBUTE,
    FIGHTING_SKILLS,
    STAT,
    skills_of,
)
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..kit.controls import Group, Number, Select
from ..table.host import Activity, Share
from ..table.usual import marked, rolling, who_takes_part

_MODIFIER = Number("modifier", "Modifier", 0, MODIFIER, hint="Such as a Social Mod or a Facedown.")
_ATTRIBUTE = Select("attribute", "Attribute", "perception", EVERY_ATTRIBUTE)
_UNKNOWN = "An unknown skill"
_OUR_NUMBERS = "The named difficulties are ours."


def one_of_us(party: Party, name: str, label: str) -> Select:
    """It starts on the first who is along and awake."""
    members = sorted(party.members, key=lambda m: (m.benched, not party.meter(m).left))
    return Select(name, label, members[0].id, party.names)


def _difficulty(party: Party) -> Number:
    named = party.rulings.difficulties
    return Number("difficulty", "Difficulty", party.rulings.average, DIFFICULTY, named)


def _skill(party: Party) -> Select:
    known = [name for each in party.members for name, _ in each.sheet.skills]
    names = [*FIGHTING_SKILLS.values(), *known, _UNKNOWN]
    return Select("skill", "Skill", "", {"": "None is needed"} | {each: each for each in names})


def _terms(party: Party, asked: Inputs) -> dict[str, Any]:
    return {
        "difficulty": asked.get("difficulty", 0),
        "modifier": asked.get("modifier", 0),
        "wild_die": party.wild_die,
        "flubs": party.flubs,
    }


def _attempt(party: Party, id: str, asked: Inputs) -> Attempt:
    name, sheet = party.name(id), party.member(id).sheet
    return attempt(name, sheet, asked["attribute"], asked["skill"], **_terms(party, asked))


def _using(asked: Inputs) -> str:
    skill = asked["skill"].replace(_UNKNOWN, _UNKNOWN.lower())
    return EVERY_ATTRIBUTE[asked["attribute"]] + when(skill, f" with {skill}")


def rolls(party: Party, member: Member[Fighter]) -> Activity:
    sheet, name = member.sheet, party.name(member)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        def deed(label: str, figure: str, group: str, attribute: str, skill: str = "") -> Deed:
            rule = attempt(name, sheet, attribute, skill, **_terms(party, asked))
            odds = roll_detail(figure, party.as_played(rule.test).chance())
            return Deed(label, rolling(rule), odds, group)

        for attribute, label in EVERY_ATTRIBUTE.items():
            yield deed(
                label, f"+{getattr(sheet, attribute)}", "Tap an attribute to roll it", attribute
            )
        group = f"Skills, with {EVERY_ATTRIBUTE[asked['attribute']]}"
        for skill, bonus in skills_of(sheet).items():
            yield deed(skill, f"+{bonus}", group, asked["attribute"], skill)
        yield deed(_UNKNOWN, "halved", group, asked["attribute"], _UNKNOWN)
        for each in Manoeuvre:
            stance = stance_of(sheet, each, 0, party.wild_die, party.rulings)
            test = stance.own_roll(flubs=party.flubs).test
            detail = roll_detail(f"needs {test.difficulty}", party.as_played(test).chance())
            yield Deed(each.label, rolling(test), detail, "A manoeuvre's own roll")

    with_skills = replace(_ATTRIBUTE, label="Skills go with", default="agility")
    more = Group("A modifier, or a skill's attribute", [_MODIFIER, with_skills], folded=True)
    about = marked(DIFFICULTY_TABLE.evidence, _OUR_NUMBERS)
    return Activity("Roll", deeds, [_difficulty(party), more], about, share=Share.ALL)


def breaking(party: Party, member: Member[Fighter]) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        rule = Breaking(member.sheet, rulings=party.rulings, **asked)
        yield Deed("Hit it", rolling(rule), primary=True)

    asks = (
        Number("toughness", "Damage to break it", 60, TOUGHNESS),
        Number("blows", "Blows", 3, BLOWS),
    )
    about = marked(BREAKING.evidence, "Make Normal attacks on a door, a chain or a rock.")
    return Activity("Break", deeds, asks, about, share=Share.ALL)


def everyone(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        if not asked["who"]:
            raise RulesError("someone", "must be ticked to make the test.")
        attempts = [_attempt(party, id, asked) for id in asked["who"]]
        test = f"A test of {_using(asked)}"
        against = f"{test}, against {asked['difficulty']}"

        def each_rolls(roll: Roller) -> Party:
            return party.told(f"{against}: {listed([roll(a).headline for a in attempts])}.")

        def hidden(roll: Roller) -> Party:
            return party.told(f"{test}: {listed([roll(Hidden(a)).headline for a in attempts])}.")

        def as_a_group(roll: Roller) -> Party:
            figures = [getattr(party.member(id).sheet, asked["attribute"]) for id in asked["who"]]
            result = roll(GroupTest(attributes=figures, **_terms(party, asked)))
            return party.told(f"{against}: the group {VERBS[result.outcome]}.")

        yield Deed("Each rolls", each_rolls, primary=True)
        if not asked["skill"]:
            yield Deed("Roll as a group", as_a_group, "once, on the average")
        yield Deed("Just the totals", hidden, "for a secret difficulty")

    more = Group("Who rolls, and a modifier", [who_takes_part(party, "Who rolls"), _MODIFIER], True)
    asks = _ATTRIBUTE, _skill(party), _difficulty(party), more
    return Activity("Test", deeds, asks, marked(DIFFICULTY_TABLE.evidence, _OUR_NUMBERS))


def contest(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        ours = _attempt(party, asked["who"], asked)

        def against(rival: Attempt, detail: str = "") -> Deed:
            def settle(roll: Roller) -> Party:
                verdict = roll(Contest(ours, rival)).headline
                return party.told(
                    f"{ours.name} against {rival.name}, at {_using(asked)}. {verdict}."
                )

            return Deed(rival.name, settle, detail, "Against")

        figure, stranger = asked["theirs"], unused("A stranger", party.names.values())
        sheet = Fighter(**{asked["attribute"]: figure})
        rival = attempt(stranger, sheet, asked["attribute"], **_terms(party, asked))
        yield against(rival, f"who adds {figure}")
        yield from (against(_attempt(party, id, asked)) for id in party.names if id != asked["who"])

    theirs = Number("theirs", "A stranger adds", 30, STAT)
    asks = (
        one_of_us(party, "who", "Who"),
        replace(_ATTRIBUTE, default="strength"),
        _skill(party),
        theirs,
    )
    return Activity("Contest", deeds, asks, marked(CONTESTS.evidence, "The higher total wins."))

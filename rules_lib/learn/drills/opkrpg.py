"""OPKRPG's drills."""

from dataclasses import replace
from random import Random

from rules_lib.engine.text.words import listed
from rules_lib.opkrpg import (
    Attack,
    AttributeTest,
    Facedown,
    Fighter,
    Landing,
    Manoeuvre,
    SkillTest,
    faded,
)
from rules_lib.opkrpg.rulings import Rulings

from ..drill import Drill, Question, between, one_of, question
from .choices import best, trade

_YES_NO = ("Yes", "No")


def _test(chance: Random, rulings: Rulings) -> Question:
    attribute, difficulty = between(chance, 15, 40), one_of(chance, 60, 75, 90)
    face = difficulty - attribute + one_of(chance, -9, -1, 0, 0, 4, 12)
    result = AttributeTest(attribute=attribute, difficulty=difficulty).replay(face)
    text = f"Your attribute is {attribute}, and the difficulty is {difficulty}. Do you succeed?"
    level = face + attribute == difficulty
    why = "Reaching the difficulty is enough." if level else "Add your attribute to the die first."
    return question(text, result, _YES_NO[not result.succeeded], [("No", why)], _YES_NO)


def _unskilled(chance: Random, rulings: Rulings) -> Question:
    attribute, face = between(chance, 12, 30), between(chance, 10, 60)
    result = SkillTest(attribute=attribute, skill=None, difficulty=30).replay(face)
    slips = [
        (face + attribute, "You forgot to halve it."),
        ((face + attribute) // 2, "You rounded down. This game rounds a half up."),
        (-(-face // 2) + attribute, "You halved only the die. Halve the whole total."),
    ]
    text = f"Your attribute is {attribute}, and you lack the skill. What is your total?"
    return question(text, result, result.totals["total"], slips)


def _wild_die(chance: Random, rulings: Rulings) -> Question:
    attribute, face, extra = (
        10 * between(chance, 2, 4),
        between(chance, 96, 100),
        between(chance, 5, 40),
    )
    result = AttributeTest(attribute=attribute, difficulty=120, wild_die=True).replay(face, extra)
    slips = [
        (face + attribute, "You left out the Wild Die's extra roll."),
        (extra + attribute, "The extra roll is added. It does not replace the first."),
    ]
    text = (
        f"The first die is wild, so you roll the second. Your attribute is {attribute}. What "
        "is your total?"
    )
    return question(text, result, result.totals["total"], slips)


def _facedown(chance: Random, rulings: Rulings) -> Question:
    lead, faces = between(chance, 1, 6), [between(chance, 1, 6) for _ in range(6)]
    mine, theirs = sorted([faces[:3], faces[3:]], key=sum, reverse=True)
    result = Facedown(Fighter(name="Aipom", level=lead), Fighter(name="Bo")).replay(*mine, *theirs)
    slips = [
        (sum(mine) - sum(theirs), "You left out the lead from the stats."),
        (sum(mine) + lead, "The margin is the gap, so take away the foe's dice."),
    ]
    text = (
        f"A Facedown! Aipom's stats are {lead} ahead, and the first three dice are "
        "Aipom's. What is "
        "its margin?"
    )
    return question(text, result, result.outcome, slips)


def _fading(chance: Random, rulings: Rulings) -> Question:
    margin, round = between(chance, 5, 19), between(chance, 2, 3)
    rounds = [faded(margin=margin, round=n) for n in range(1, round + 2)]
    slips = [
        (margin >> (round - 1), "You rounded down. This game rounds a half up."),
        (rounds[-1], "You halved once too often. Round 1 has the whole margin."),
        (margin, "You forgot to halve it."),
    ]
    text = f"You won the Facedown by {margin}. What is your bonus in round {round}?"
    working = f"Halve it each round, rounding up: {listed(rounds[:-1], 'and then')}."
    return question(text, working, rounds[-2], slips)


def _hit(chance: Random, rulings: Rulings) -> Question:
    edge, dodge = one_of(chance, 5, 10), between(chance, 25, 80)
    face = dodge - edge + one_of(chance, -3, 0, 0, 2, 9)
    # The drill leaves out the manoeuvre's own test, so that must not fail.
    attack = Attack(Fighter(reflexes=30 + edge), Fighter(), rulings=replace(rulings, easy=0))
    result = attack.replay(50, face, dodge, *[5] * (face + edge >= dodge))
    compared = replace(result, steps=result.steps[2:5])
    why = "A tie goes to the attacker." if face + edge == dodge else "Add each side's bonus first."
    text = (
        f"You roll the first die at +{60 + edge}. The foe dodges with the second at "
        "+60. Do you hit?"
    )
    return question(
        text, compared, _YES_NO[result.outcome is not Landing.HIT], [("No", why)], _YES_NO
    )


def _manoeuvre(chance: Random, rulings: Rulings) -> Question:
    skill = one_of(chance, None, 5 * between(chance, 4, 6))
    mine = Fighter(agility=5 * between(chance, 3, 5), strength=15, combat_skill=skill)
    foe = Fighter(agility=5 * between(chance, 7, 9))
    ways = {
        each.label: trade(
            Attack(mine, foe, manoeuvre=each, rulings=rulings).damage().mean(),
            Attack(foe, mine, foe_manoeuvre=each, rulings=rulings).damage().mean(),
        )
        for each in Manoeuvre
    }
    text = (
        f"You have Agility {mine.agility}, Strength {mine.strength} and "
        f"{f'Combat Skill {skill}' if skill else 'no Combat Skill'}. The foe has Agility "
        f"{foe.agility}, and makes Normal attacks. Every other attribute is {foe.health}. Which "
        "manoeuvre is the best trade of blows?"
    )
    return best(text, ways)


DRILLS: dict[str, Drill] = {
    "A test": _test,
    "Without the skill": _unskilled,
    "The Wild Die": _wild_die,
    "The Facedown": _facedown,
    "A fading bonus": _fading,
    "Hit or dodge": _hit,
    "Pick a manoeuvre": _manoeuvre,
}
# Each drill's rule, for a wrong answer, and the chapter that teaches it
RULES = {
    "A test": (
        "Add your attribute to the die. You succeed if the total reaches the difficulty. "
        "Matching it is enough.",
        "tests",
    ),
    "Without the skill": (
        "If a job needs a skill that you lack, add your attribute to the die as usual. Then "
        "halve the whole total, and round up.",
        "skills",
    ),
    "The Wild Die": (
        "A die of 96 to 100 is wild. Roll again, and add both dice to your attribute.",
        "wild-die",
    ),
    "The Facedown": (
        "Each side adds three dice to its stats. The margin is the gap between the two totals.",
        "facedown",
    ),
    "A fading bonus": (
        "Round 1 has the whole margin. It is halved for each round after that, and a half "
        "rounds up.",
        "facedown",
    ),
    "Hit or dodge": (
        "Each side adds its own bonus to its die. The attack hits if it reaches the dodge, so a"
        " tie is a hit.",
        "round",
    ),
    "Pick a manoeuvre": (
        "Overwhelm hits hard, but leaves you wide open. With Combat Skill, that is usually a good "
        "trade. Without it your roll is halved, so a weak fighter is safer with Normal attacks.",
        "manoeuvres",
    ),
}

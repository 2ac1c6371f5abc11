"""Mystery Dungeon's drills."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from rules_lib.engine.text.words import count, decimal, percent
from rules_lib.mystery_dungeon import Attack, Landing, Outcome, SkillTest, item
from rules_lib.mystery_dungeon.rules.attack import LANDS, Exchange, Harm, Roller, landings_at
from rules_lib.mystery_dungeon.rules.moves import LINK_SAVES, dice_for
from rules_lib.mystery_dungeon.rulings import Rulings

from ..drill import Drill, Question, between, one_of, question
from . import choices
from .choices import Worth, best

_A_ONE = "The die shows 1, so your skill does not count, and the DM adds something bad."


def _test(chance: Random, rulings: Rulings) -> Question:
    bonus, difficulty = between(chance, 3, 9), one_of(chance, 12, 15, 20)
    needed = difficulty - bonus
    face = one_of(chance, 1, 20, needed, needed, needed - 1, needed + 2)
    result = SkillTest(bonus=bonus, difficulty=difficulty).replay(face)
    slips = {
        1: [("Failure", f"It fails, but that is not all. {_A_ONE}"), ("Success", _A_ONE)],
        20: [("Success", "The die shows 20, so it works and the DM adds something good.")],
        needed: [("Failure", "Reaching the difficulty is enough.")],
    }.get(face, [("Failure", "Add your skill to the die first.")])
    text = f"Your skill is +{bonus}, and the difficulty is {difficulty}. What happens?"
    return question(text, result, result.outcome.title(), slips, map(str.title, Outcome))


def _landing(chance: Random, rulings: Rulings) -> Question:
    edge, usual = between(chance, 1, 4), between(chance, 6, 14)
    faces = one_of(
        chance,
        (usual, usual + edge - (rulings.ties == "reroll")),  # a tie would need more dice
        (usual, usual + edge + 1),
        (20, usual),
        (usual, 1),
        (usual, 20),
    )
    result = Exchange(Roller("Attack", 4 + edge), Roller("Defence", 4), rulings.ties).replay(*faces)
    slips = [("Miss", "A defender's 20 also earns a counterattack.")] * (faces[1] == 20)
    slips += [("Hit", "Your 20, or the foe's 1, is a critical.")] * (
        faces[0] == 20 or faces[1] == 1
    )
    slips += [(each, "{ties.rule}") for each in ("Hit", "Miss") if faces[1] == faces[0] + edge]
    text = f"You roll the first die at +{4 + edge}. The foe rolls the second at +4. What happens?"
    return question(text, result, str(result.outcome).title(), slips, map(str.title, Landing))


def _blow(chance: Random, rulings: Rulings) -> tuple[Attack, list[int]]:
    attack = Attack(
        attack=0, defense=0, damage_dice=2, damage_bonus=between(chance, 2, 5), rulings=rulings
    )
    return attack, [between(chance, 1, 6), between(chance, 1, 6)]


def _damage(chance: Random, rulings: Rulings) -> Question:
    attack, faces = _blow(chance, rulings=rulings)
    result = Harm(attack, Landing.HIT).replay(*faces)
    slips = [(sum(faces), "You forgot to add your Strength.")]
    text = f"Your physical move hits, and your Strength is {attack.damage_bonus}. How much damage?"
    return question(text, result, result.outcome, slips)


def _critical(chance: Random, rulings: Rulings) -> Question:
    attack, faces = _blow(chance, rulings=rulings)
    result = Harm(attack, Landing.CRITICAL).replay(*faces)
    slips = [
        (sum(faces) + attack.damage_bonus, "You forgot to double it."),
        (2 * sum(faces) + attack.damage_bonus, "You doubled only the dice. Double it all."),
    ]
    text = f"A critical hit! Your Strength is {attack.damage_bonus}. How much damage?"
    return question(text, result, result.outcome, slips)


def _resisted(chance: Random, rulings: Rulings) -> Question:
    attack, faces = _blow(chance, rulings=rulings)
    result = Harm(replace(attack, effectiveness=0.5), Landing.HIT).replay(*faces)
    whole = sum(faces) + attack.damage_bonus
    slips = [(whole, "You forgot to halve it.")]
    slips += [(half, "Halves round {rounding.way}.") for half in (whole // 2, -(-whole // 2))]
    text = (
        f"Your Strength is {attack.damage_bonus}, and the foe resists your type. How much damage?"
    )
    return question(text, result, result.outcome, slips)


def _power(chance: Random, rulings: Rulings) -> Question:
    power = one_of(chance, 20, 40, 50, 60, 80, 90, 100, 120, 150)
    tops = (
        n for n in range(150) if dice_for(n + 1, rulings=rulings) > dice_for(n, rulings=rulings)
    )
    steps = ", ".join(f"{n} gives {dice_for(n, rulings=rulings)}" for n in tops)
    text = f"A move has power {power} in the video games. How many damage dice does it roll?"
    return question(
        text,
        f"Power up to {steps}, and more gives {dice_for(150, rulings=rulings)}.",
        dice_for(power, rulings=rulings),
    )


def _aim(chance: Random, rulings: Rulings) -> Question:
    def hits(mine: int, theirs: int) -> Fraction:
        landings = landings_at(mine - theirs, rulings.ties)
        return Fraction(sum(landings[each] for each in LANDS), landings.total())

    return choices.physical_or_special(chance, hits)


def _link(chance: Random, rulings: Rulings) -> Question:
    linked, single = one_of(chance, (1, 1), (2, 2), (1, 3), (1, 4))
    strength, save = between(chance, 2, 4), between(chance, 2, 8)

    def hit(dice: int) -> Fraction:
        attack = Attack(
            attack=0, defense=0, damage_dice=dice, damage_bonus=strength, rulings=rulings
        )
        return Harm(attack, Landing.HIT).odds().mean()

    fails = 1 - SkillTest(bonus=save, difficulty=LINK_SAVES[2]).chance()
    both = 2 * hit(linked)
    ways = {
        "Link": Worth(
            both / (1 + fails),
            f"it does {decimal(both)}, but {percent(fails)} of the time you lose your next turn. "
            f"That leaves {decimal(both / (1 + fails))} a turn",
        ),
        "Single move": Worth(hit(single), f"it does {decimal(hit(single))} a turn"),
    }
    text = (
        f"You have two linked moves of {count(linked, 'die', 'dice')} each, and a single move of "
        f"{count(single, 'die', 'dice')}. Each adds your Strength of {strength}, and your Save is "
        f"+{save}. If they all hit, which does more in a long fight?"
    )
    return best(text, ways)


def _berry(chance: Random, rulings: Rulings) -> Question:
    return choices.healing(chance, "An Oran Berry", item("Oran Berry").heals)


DRILLS: dict[str, Drill] = {
    "A test": _test,
    "Hit or miss": _landing,
    "Damage": _damage,
    "Critical hits": _critical,
    "Types": _resisted,
    "A move's dice": _power,
    "Best type": choices.best_type,
    "Physical or special?": _aim,
    "Links": _link,
    "Healing": _berry,
}
# Each drill's rule, for a wrong answer, and the chapter that teaches it
RULES = {
    "A test": (
        "Add your skill to the D20, and reach the difficulty. A die that shows 1 is a fumble, "
        "and one that shows 20 is a critical, whatever you add.",
        "tests",
    ),
    "Hit or miss": (
        "The higher total wins. {ties.rule} Your 20 or the foe's 1 is a "
        "critical hit. The foe's 20 dodges, and lets it hit back.",
        "attacks",
    ),
    "Damage": (
        "Add up the move's damage dice. A physical move then adds your Strength.",
        "attacks",
    ),
    "Critical hits": (
        "Work out the whole damage, dice and Strength together. A critical hit doubles all of it.",
        "attacks",
    ),
    "Types": (
        "Work out the whole damage first. If the foe resists your type, halve it, and round "
        "{rounding.way}.",
        "attacks",
    ),
    "A move's dice": (
        "A move's power in the video games falls in one of four bands. Each band is one more "
        "damage die.",
        "moves",
    ),
    "Best type": (choices.BEST_TYPE, "attacks"),
    "Physical or special?": (
        "A physical move is Attack against Defense, and a special move is Special Attack against "
        "Special Defense. The pair in which you are further ahead hits more often.",
        "attacks",
    ),
    "Links": (
        f"A link uses both moves in one turn. Then you need a Save of {LINK_SAVES[2]}, or you "
        "lose your next turn. It pays, unless you have one move that is much stronger.",
        "moves",
    ),
    "Healing": (choices.HEALING, "items"),
}

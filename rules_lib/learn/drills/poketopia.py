"""PokeTopia's drills."""

from random import Random

from rules_lib.poketopia import Attack, Capture
from rules_lib.poketopia.rules.attack import defence_modifier
from rules_lib.poketopia.rules.ranks import RANK_DICE, DieRoll, die_name, sides
from rules_lib.poketopia.rulings import Rulings

from ..drill import Drill, Question, between, one_of, question

_YES_NO = ("Yes", "No")
_DICE = tuple(map(die_name, RANK_DICE))


def _untied(mine: int, theirs: int, rulings: Rulings) -> int:
    """My die, one lower if a tie would have to be rolled again."""
    return mine - (mine == theirs > 1 and rulings.ties == "reroll")


def _ties(tied: bool) -> list[tuple[str, str]]:
    return [(each, "{ties.rule}") for each in _YES_NO if tied]


def _which_die(chance: Random, rulings: Rulings) -> Question:
    rank = between(chance, 1, max(RANK_DICE))
    working = f"Ranks 1 to {len(_DICE)} roll {', '.join(_DICE)}."
    slips = [(f"d{rank}", "A rank is not the number of sides. Count along the dice.")] * (
        rank in (4, 6)
    )
    return question(
        f"Your stat is rank {rank}. Which die do you roll?", working, die_name(rank), slips, _DICE
    )


def _critical(chance: Random, rulings: Rulings) -> Question:
    size, extra = sides(between(chance, 1, 5)), between(chance, 1, 6)
    result = DieRoll("your stat", size).replay(size, extra)
    slips = [
        (size, "The top face is a critical, so add the d6."),
        (2 * size, "A critical adds a d6. It does not double."),
    ]
    text = f"Your d{size} shows its top face, so you roll a d6 too. What is your total?"
    return question(text, result, result.outcome.total, slips)


def _hit(chance: Random, rulings: Rulings) -> Question:
    mine = between(chance, 1, 7)
    theirs = min(7, max(1, mine + one_of(chance, -2, -1, 0, 0, 1)))
    mine = _untied(mine, theirs, rulings=rulings)
    result = Attack(attack=3, defense=3, rulings=rulings).replay(mine, theirs)
    slips = [("Yes", "Your die shows 1, and that always misses, even against a 1.")] * (mine == 1)
    slips += _ties(mine == theirs)
    text = "You attack with the first die, and the foe defends with the second. Do you hit?"
    return question(text, result, _YES_NO[not result.succeeded], slips, _YES_NO)


def _types(chance: Random, rulings: Rulings) -> Question:
    times, word = one_of(chance, (2, "is weak to"), (0.5, "resists"))
    theirs = between(chance, 3, 6)
    mine = theirs + one_of(chance, -1, 0, 1, 2)
    mine = _untied(mine, theirs + (defence_modifier(times, rulings=rulings) or 0), rulings=rulings)
    result = Attack(attack=4, defense=3, effectiveness=times, rulings=rulings).replay(mine, theirs)
    untyped = mine > theirs or (mine == theirs and rulings.ties == "attacker")
    slips = [(_YES_NO[not untyped], "You forgot that types change the defender's roll.")]
    text = f"You attack with the first die. The foe {word} your type. Do you hit?"
    return question(text, result, _YES_NO[not result.succeeded], slips, _YES_NO)


def _split(chance: Random, rulings: Rulings) -> Question:
    actions = between(chance, 2, 3)
    attack = Attack(
        attack=between(chance, actions + 1, 6), defense=1, actions=actions, rulings=rulings
    )
    slips = [
        (die_name(attack.rank + 1), "Take off {split_cost.split}."),
        (die_name(attack.attack), "You forgot that splitting lowers your rank."),
    ]
    text = (
        f"Your Attack is rank {attack.attack}, and you split into {actions}. Which die "
        "does each roll?"
    )
    cost = attack.attack - attack.rank
    working = f"Rank {attack.attack} − {cost} is rank {attack.rank}, a {die_name(attack.rank)}."
    return question(text, working, die_name(attack.rank), slips, _DICE)


def _capture(chance: Random, rulings: Rulings) -> Question:
    ball, hp, defence = between(chance, 4, 7), between(chance, 1, 3), between(chance, 2, 5)
    faces, text = {
        "both": ([hp, defence], "The others are its HP and Defense."),
        "defense": ([defence], "The other is its Defense, and it has 1 HP."),
        "none": ([], "It has 1 HP, and Defense 4."),
    }[rulings.capture_dice]
    held = sum(faces) + (len(faces) < 2) + 4 * (not faces)
    ball = _untied(ball, held, rulings=rulings)
    result = Capture(ball="ultra", hp=1, defense=2 if faces else 4, rulings=rulings).replay(
        ball, *faces
    )
    slips = [("No", "{capture_dice.fumble}")] * (1 in faces) + _ties(ball == held)
    slips += [("Yes", "You must {ties.beat} {capture_dice.total}.")]
    text = f"The first die is your Ultra Ball. {text} Do you catch it?"
    return question(text, result, _YES_NO[not result.succeeded], slips, _YES_NO)


DRILLS: dict[str, Drill] = {
    "Hit or miss": _hit,
    "Which die?": _which_die,
    "Criticals": _critical,
    "Types": _types,
    "Splits": _split,
    "Catching": _capture,
}
# Each drill's rule, for a wrong answer, and the chapter that teaches it
RULES = {
    "Hit or miss": (
        "The higher die wins. {ties.attack} A natural 1 is a die "
        "that shows 1. It loses, whatever the other die shows.",
        "attacks",
    ),
    "Which die?": (
        "Each rank is the next die in the set, from the smallest to the biggest.",
        "dice",
    ),
    "Criticals": (
        "A die that shows its top face is a critical. Roll a d6 as well, and add it.",
        "dice",
    ),
    "Types": (
        "Types change the defender's roll. It is 2 lower if it is weak to the attack, and 1 "
        "higher if it resists. Then the attack must {ties.beat} it.",
        "attacks",
    ),
    "Splits": (
        "When you split a turn, you lose {split_cost.split}. Roll each at that lower rank.",
        "splits",
    ),
    "Catching": (
        "The ball must {ties.beat} {capture_dice.total}. {ties.catch} {capture_dice.fumble}",
        "captures",
    ),
}

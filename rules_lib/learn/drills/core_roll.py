"""Core Roll's drills."""

from random import Random

from rules_lib.core_roll import PokemonRoll, Roll, TrainerRoll
from rules_lib.core_roll.rules.roll import NAMES
from rules_lib.core_roll.rulings import Rulings
from rules_lib.engine.text.words import count

from ..drill import Drill, Question, between, one_of, question

_OUTCOMES = tuple(NAMES.values())
_SUMMED = "You added the dice up. Only the highest one counts."


def _faces(chance: Random, dice: int) -> list[int]:
    return [one_of(chance, 1, 2, 3, 3, 4, 5, 6, 6) for _ in range(dice)]


def _alone(face: int) -> str:
    return Roll(pool=1).replay(min(face, 6)).headline


def _read_the_pool(chance: Random, rulings: Rulings) -> Question:
    faces = _faces(chance, between(chance, 2, 4))
    result = Roll(pool=len(faces), rulings=rulings).replay(*faces)
    slips = [
        (_alone(max(faces)), "You missed the second 6. Two of them make a critical."),
        (_alone(sum(faces)), _SUMMED),
        (_alone(min(faces)), "You read the lowest die. Read the highest."),
    ]
    return question("You roll this pool. What happens?", result, result.headline, slips, _OUTCOMES)


def _which_die(chance: Random, rulings: Rulings) -> Question:
    faces = _faces(chance, 3)
    result = Roll(pool=3, rulings=rulings).replay(*faces)
    slips = [(sum(faces), _SUMMED), (min(faces), "That is the lowest die. Read the highest.")]
    return question("Which number do you read from this pool?", result, result.totals["die"], slips)


def _zero_dice(chance: Random, rulings: Rulings) -> Question:
    faces = _faces(chance, 2)
    result = Roll(pool=0, rulings=rulings).replay(*faces)
    slips = [
        (
            Roll(pool=2, rulings=rulings).replay(*faces).headline,
            "With zero dice, read only the lower one.",
        )
    ]
    text = "You have zero dice, so you roll these two. What happens?"
    return question(text, result, result.headline, slips, _OUTCOMES)


def _trainers_pool(chance: Random, rulings: Rulings) -> Question:
    stat, bonus, penalty = between(chance, 2, 4), between(chance, 1, 2), between(chance, 1, 2)
    roll = TrainerRoll(stat=stat, bonus=bonus, penalty=penalty, rulings=rulings)
    text = (
        f"Your Stat is {stat}. You have {count(bonus, 'bonus die', 'bonus dice')} and "
        f"{count(penalty, 'penalty die', 'penalty dice')}. How big is your pool?"
    )
    slips = [
        (stat + bonus + penalty, "Penalty dice are taken away, and not added."),
        (stat + bonus, "You forgot the penalty."),
    ]
    return question(text, roll.working(), roll.pool, slips)


def _pokemons_pool(chance: Random, rulings: Rulings) -> Question:
    helpful, hindering = between(chance, 0, 2), between(chance, 0, 1)
    roll = PokemonRoll(
        same_type_move=True, helpful_traits=helpful, hindering_traits=hindering, rulings=rulings
    )
    text = (
        f"Your Pokémon uses a helpful move of its own type. It has {count(helpful, 'trait')} to "
        f"help, and {hindering} in the way. How big is its pool?"
    )
    slips = [(roll.pool - 1, "A move of its own type earns two dice: the move's and the type's.")]
    slips += [(roll.pool + 1, "{traits.rule}")] * (helpful > 1)
    return question(text, roll.working(), roll.pool, slips)


DRILLS: dict[str, Drill] = {
    "Read the pool": _read_the_pool,
    "Which die?": _which_die,
    "Zero dice": _zero_dice,
    "A trainer's dice": _trainers_pool,
    "A Pokémon's dice": _pokemons_pool,
}
# Each drill's rule, for a wrong answer, and the chapter that teaches it
RULES = {
    "Read the pool": (
        "Read only the highest die. 1 to 3 is a failure, 4 or 5 is a mixed success, and 6 is a "
        "full success. Two 6s are a critical.",
        "roll",
    ),
    "Which die?": (
        "Dice are never added up. More dice only give you more chances at a high one, and you "
        "read the highest.",
        "roll",
    ),
    "Zero dice": (
        "With no dice, roll two and read the lower. It is then read like any roll. "
        "{zero_dice_sixes.rule}",
        "trainers",
    ),
    "A trainer's dice": (
        "Take a die for each point of your Stat. Add the bonus dice, and take away the penalty "
        "dice.",
        "trainers",
    ),
    "A Pokémon's dice": (
        "A Pokémon gets one die if its type helps, one for a helpful move, and one "
        "{traits.helps}. It loses one {traits.hinders}.",
        "pokemon",
    ),
}

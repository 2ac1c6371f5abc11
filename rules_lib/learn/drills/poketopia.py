"""PokeTopia's drills."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from rules_lib.engine.text.words import decimal, percent, when
from rules_lib.poketopia import Attack, Capture
from rules_lib.poketopia.rules.attack import defence_modifier
from rules_lib.poketopia.rules.ranks import RANK_DICE, DieRoll, die_name, sides
from rules_lib.poketopia.rulings import Rulings

from ..drill import Drill, Question, between, one_of, question
from . import choices
from .choices import Worth, best, trade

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


def _aim(chance: Random, rulings: Rulings) -> Question:
    return choices.physical_or_special(
        chance, lambda mine, theirs: Attack(attack=mine, defense=theirs, rulings=rulings).chance()
    )


def _when_to_split(chance: Random, rulings: Rulings) -> Question:
    rank, defence = between(chance, 3, 5), between(chance, 1, 4)
    ways = {}
    for actions in range(1, rank):
        attack = Attack(attack=rank, defense=defence, actions=actions, rulings=rulings)
        mean = attack.odds().mean()
        name = f"Split into {actions}" if actions > 1 else "One attack"
        ways[name] = Worth(mean, f"{attack.dice} takes {decimal(mean, 2)} HP")
    text = (
        f"Your Attack is rank {rank}, and the foe's Defense is rank {defence}. Which does the "
        "most damage, on average?"
    )
    return best(text, ways)


def _stance(chance: Random, rulings: Rulings) -> Question:
    mine, theirs, immune = between(chance, 2, 4), between(chance, 2, 4), one_of(chance, True, False)
    blow = Attack(attack=mine, defense=3, rulings=rulings)
    reply = Attack(attack=theirs, defense=3, effectiveness=int(not immune), rulings=rulings)

    def mean(attack: Attack) -> Fraction:
        return attack.odds().mean()

    ways = {
        "Careful attack": trade(mean(blow), mean(reply), 1),
        "Total attack": trade(
            mean(replace(blow, total_attack=True)), mean(replace(reply, undefended=True)), 1
        ),
        "Prep, then attack": trade(mean(replace(blow, prepped=True)) / 2, mean(reply), 1),
    }
    text = (
        f"Your Attack is rank {mine}, and you both have Defense 3. The foe's Attack is rank "
        f"{theirs}{when(immune, ', but you are immune to all of its moves')}. It is a long "
        "fight. Which puts you furthest ahead on HP?"
    )
    return best(text, ways)


def _when_to_throw(chance: Random, rulings: Rulings) -> Question:
    defence, low = between(chance, 1, 3), between(chance, 1, 2)
    moments = [(between(chance, 5, 8), ""), (low, "")]
    moments.insert(
        between(chance, 0, 2), one_of(chance, (low + 2, ""), (low, "sleep"), (low, "poison"))
    )
    ways = {}
    for hp, status in moments:
        caught = Capture(
            ball="ultra", hp=hp, defense=defence, status=status or None, rulings=rulings
        ).chance()
        name = {"": "At", "sleep": "Asleep at", "poison": "Poisoned at"}[status]
        ways[f"{name} {hp} HP"] = Worth(caught, f"it is caught {percent(caught)} of the time")
    text = (
        f"You have just one Ultra Ball, and the wild Pokémon's Defense is rank {defence}. When is "
        "the best time to throw?"
    )
    return best(text, ways)


def _potion(chance: Random, rulings: Rulings) -> Question:
    return choices.healing(chance, "A Potion", rulings.potion)


DRILLS: dict[str, Drill] = {
    "Hit or miss": _hit,
    "Which die?": _which_die,
    "Criticals": _critical,
    "Types": _types,
    "Splits": _split,
    "Catching": _capture,
    "Best type": choices.best_type,
    "Physical or special?": _aim,
    "When to split": _when_to_split,
    "Stances": _stance,
    "When to throw": _when_to_throw,
    "Healing": _potion,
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
    "Best type": (choices.BEST_TYPE, "attacks"),
    "Physical or special?": (
        "A physical move is Attack against Defense, and a special move is Special Attack against "
        "Special Defense. Pick the pair in which you are further ahead.",
        "attacks",
    ),
    "When to split": (
        "Each die of a split is smaller, but each one can hit. So more dice nearly always do more "
        "damage.",
        "splits",
    ),
    "Stances": (
        "Total attack adds 1 rank, but you cannot defend. It pays when the foe cannot hit back. "
        "Two attacks do more than prepping for one.",
        "tricks",
    ),
    "When to throw": (
        "Wear it down first. The less HP it has, the less it can struggle, and a status makes it "
        "weaker still.",
        "better-catches",
    ),
    "Healing": (choices.HEALING, "battle"),
}

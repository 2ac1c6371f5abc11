"""Drills that ask which choice is best, and those of them that several games share."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from rules_lib import pokedex
from rules_lib.engine.rules.steps import Step
from rules_lib.engine.text.words import decimal, listed, percent, some
from rules_lib.pokedex.types import against

from ..drill import Question, between, one_of, question

_ALL_ALIKE = "No difference"
_FOES = (
    *("Bulbasaur", "Charmander", "Squirtle", "Caterpie", "Pidgey", "Pikachu", "Zubat"),
    *("Diglett", "Psyduck", "Growlithe", "Abra", "Machop", "Geodude", "Gastly", "Eevee"),
)
BEST_TYPE = (
    "Look at the foe's types before you pick a move. Use a type that it is weak to, and keep "
    "away from one that it resists."
)
HEALING = (
    "Healing takes your turn, and stops at your full HP. So it buys you time only if you get "
    "back more than the foe takes."
)


class Worth(NamedTuple):
    """How good a choice is, and the words that say so."""

    amount: Fraction
    words: str


def best(text: str, choices: Mapping[str, Worth], *, counted: bool = True) -> Question:
    """A choice that ties with the best is left out. `counted` says that the figures are odds."""
    answer = max(choices, key=lambda each: choices[each].amount)
    top = choices[answer].amount
    options = [each for each in choices if each == answer or choices[each].amount < top]
    if not options[1:]:
        answer, options = _ALL_ALIKE, [*choices, _ALL_ALIKE]
    working = [Step(f"{each}: {worth.words}.") for each, worth in choices.items()]
    working += [Step("These come from the exact odds, and are rounded.")] * counted
    return Question(text, (), answer, tuple(options), {}, tuple(working))


def trade(dealt: Fraction, taken: Fraction, places: int = 0) -> Worth:
    """From one round's average damage. Ten rounds' worth is easier to read."""
    given, got = (decimal(10 * each, places) for each in (dealt, taken))
    return Worth(dealt - taken, f"in ten rounds you deal {given}, and take {got}")


def best_type(chance: Random, _rulings: object) -> Question:
    foe = pokedex.species(one_of(chance, *_FOES))
    times = {each: pokedex.effectiveness(each, foe) for each in pokedex.Type}
    strong = one_of(chance, *(each for each in times if times[each] > 1))
    even = one_of(chance, *(each for each in times if times[each] == 1))
    weak = one_of(chance, *(each for each in times if times[each] < 1))
    choices = {
        each.title(): Worth(times[each], against(times[each], foe.name)[0] or "nothing special")
        for each in sorted((strong, even, weak))
    }
    its = some(f"{listed([each.title() for each in foe.types])} type")
    text = f"You face {foe.name}, {its}. Which type of move is best against it?"
    return best(text, choices, counted=False)


def physical_or_special(
    chance: Random, hits: Callable[[int, int], Fraction], defense: str = "Defense"
) -> Question:
    """`hits` is the chance of an attack against a defence."""
    attack, soft = between(chance, 3, 4), between(chance, 1, 2)
    special, hard = attack + between(chance, -1, 1), soft + 3
    guard, special_guard = one_of(chance, (soft, hard), (hard, soft))
    odds = {"Physical": hits(attack, guard), "Special": hits(special, special_guard)}
    text = (
        f"Your Attack is {attack}, and your Special Attack is {special}. The foe's {defense} is "
        f"{guard}, and its Special {defense} is {special_guard}. Which kind of move hits more "
        "often?"
    )
    ways = {kind: Worth(p, f"it hits {percent(p)} of the time") for kind, p in odds.items()}
    return best(text, ways)


def healing(chance: Random, thing: str, heals: int) -> Question:
    taken = between(chance, max(1, heals // 3), max(1, heals - 1))
    lost = one_of(chance, between(chance, 1, taken), heals + between(chance, 0, heals))
    full = 3 * heals
    back = min(heals, lost)
    text = (
        f"You have {full - lost} of your {full} HP, and the foe takes about {taken} a turn. "
        f"{thing} heals up to {heals}. If you use it now, do you get back more than the foe takes?"
    )
    working = f"You have lost {lost} HP, so you get back {back}. The foe takes {taken}."
    slips = [("Yes", "You cannot go above your full HP, so the rest is wasted.")] * (lost < heals)
    return question(text, working, "Yes" if back > taken else "No", slips, ("Yes", "No"))

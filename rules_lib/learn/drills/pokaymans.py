"""The drills of Po kay mans."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from rules_lib.engine.rules.cards import COIN, FULL_DECK, Card, Suit
from rules_lib.engine.rules.steps import Die, Step
from rules_lib.engine.text.words import count, listed
from rules_lib.pokaymans import Attack, Check, Fighter, Flip, Rulings, StatusFlip
from rules_lib.pokaymans.fight.menu import COMMANDS, ITEMS, NAMES
from rules_lib.pokaymans.rules.attack import multiplier
from rules_lib.pokaymans.rulings import HP_FORMULA

from ..drill import Drill, Question, between, one_of, question
from . import choices

_YES_NO = ("Yes", "No")


def _card(chance: Random, rank: int) -> Card:
    suit = one_of(chance, *Suit)
    return next(card for card in FULL_DECK if (card.rank, card.suit) == (rank, suit))


def _check(chance: Random, rulings: Rulings) -> Question:
    skill, difficulty, mine = between(chance, 1, 3), between(chance, 0, 3), between(chance, 6, 9)
    # A number card, which is worth the same under every ruling
    theirs = min(10, mine + skill - difficulty + one_of(chance, -2, -1, 0, 0, 1))
    result = Check(skill=skill, card=mine, difficulty=difficulty, rulings=rulings).replay(
        _card(chance, theirs)
    )
    tied = mine + skill == theirs + difficulty
    why = "You gave yourself the tie. You must be higher." if tied else "Add the difficulty to it."
    text = (
        f"Your skill is {skill}, and you play a {mine}. The difficulty is {difficulty}, and "
        "this is the GM's card. Do you win?"
    )
    return question(
        text.replace("a 8", "an 8"), result, _YES_NO[not result.succeeded], [("Yes", why)], _YES_NO
    )


def _damage(chance: Random, rulings: Rulings) -> Question:
    mine, lead = between(chance, 6, 10), between(chance, 1, 2)
    theirs = between(chance, 2, mine)
    result = Attack(attack=2 + lead, defense=2, rulings=rulings).replay(
        _card(chance, mine), _card(chance, theirs)
    )
    gap = result.totals["attack"] - result.totals["defence"]
    slips = [
        (gap, "That is the gap. Multiply it by 5."),
        (5 * (mine - theirs), "You left out the skills."),
    ]
    text = (
        f"You attack with the first card, at +{2 + lead}. The foe defends with the second, "
        "at +2. How much damage?"
    )
    return question(text, result, result.outcome, slips)


def _milling(chance: Random, rulings: Rulings) -> Question:
    milled, theirs = between(chance, 1, 5), between(chance, 0, 1)
    attack = Attack(attack=4, defense=4, milled=milled, foe_milled=theirs, rulings=rulings)
    times = multiplier(attack.damage_value, rulings=rulings)
    band = [value for value in range(7) if multiplier(value, rulings=rulings) == times]
    working = (
        f"The Damage Value is {milled} − {theirs} = {attack.damage_value}. "
        f"Any value from {band[0]} to {band[-1]} multiplies by {times}."
    )
    slips = [
        (f"×{multiplier(milled, rulings=rulings)}", "Take off the cards that the defender milled.")
    ]
    text = (
        f"The skills are level. You mill {milled}, and the defender mills {theirs}. What do "
        "you multiply by?"
    )
    options = dict.fromkeys(f"×{multiplier(value, rulings=rulings)}" for value in range(7))
    return question(text, working, f"×{times}", slips, options)


def _coins(chance: Random, rulings: Rulings) -> Question:
    coins = one_of(chance, *COIN), one_of(chance, *COIN)
    result = StatusFlip(rulings=rulings).replay(*coins)
    mixed = [("Recovers", "It takes two heads.")]
    mixed += [(each, "{mixed_coins.rule}") for each in ("Acts", "Suffers") if len(set(coins)) > 1]
    text = "Your Pokémon has a status, and flips these. What does it do?"
    return question(text, result, result.outcome.title(), mixed, map(str.title, Flip))


def _hp(chance: Random, rulings: Rulings) -> Question:
    block = Fighter(health=between(chance, 7, 20))
    slips = [
        (block.hp(rulings=Rulings(hp_formula=each)), "That is the author's other sum for HP.")
        for each in HP_FORMULA.readings
    ]
    slips += [(5 * block.health, "{hp_formula.rule}")]
    hp, formula = block.hp(rulings=rulings), rulings.worded("{hp_formula.sum}")
    working = f"{formula.replace('Health', str(block.health))} = {hp}."
    return question(
        f"A Pokémon has Health {block.health}. How much HP is that?", working, hp, slips
    )


def _face_card(chance: Random, rulings: Rulings) -> Question:
    item = one_of(chance, *ITEMS)
    card = _card(chance, ITEMS[item])
    command = next(verb for verb, suit in COMMANDS.items() if suit is card.suit)
    use, right, other = one_of(chance, ("an item", item, command), ("a command", command, item))
    working = f"By rank, it is the item {NAMES[item]}. By suit, it is the command {NAMES[command]}"
    slips = [(NAMES[other], "Items go by the picture, and commands by the suit.")]
    asked = question(
        f"You play this as {use}. What is it?", working, NAMES[right], slips, NAMES.values()
    )
    return replace(asked, dice=(Die("the card", 1, 1, drawn=card),))


def _aim(chance: Random, rulings: Rulings) -> Question:
    def hits(mine: int, theirs: int) -> Fraction:
        return Attack(attack=mine, defense=theirs, card=7, rulings=rulings).chance()

    asked = choices.physical_or_special(chance, hits, "Defence")
    supposing = Step("Say that you play a 7, and the foe blocks with any card.")
    return replace(asked, working=(supposing, *asked.working))


def _defending(chance: Random, rulings: Rulings) -> Question:
    card, lead = between(chance, 4, 7), between(chance, 0, 2)
    lowest = min(7, max(2, card + lead - between(chance, 0, 3)))
    hand = range(lowest, lowest + 4)
    attack = Attack(attack=2 + lead, defense=2, card=card, rulings=rulings)
    results = {each: replace(attack, foe_card=each).replay() for each in hand}
    enough = min(each for each in hand if not results[each].outcome)
    slips = [(str(each), "That lets some of it through.") for each in hand if each < enough]
    slips += [(str(each), "That blocks it, but so does a lower card.") for each in hand]
    text = (
        f"An attack is coming at {results[enough].totals['attack']}, and your defence is "
        f"{attack.defense} before you add a card. You hold {listed(hand)}. Which is the lowest "
        "card that blocks it?"
    )
    return question(text, results[enough], str(enough), slips, map(str, hand))


def _when_to_mill(chance: Random, rulings: Rulings) -> Question:
    value, cards = between(chance, 0, 3), between(chance, 1, 2)
    before, after = (multiplier(each, rulings=rulings) for each in (value, value + cards))
    text = (
        f"You hit, and the Damage Value is {value}. You could mill {count(cards, 'card')}. Would "
        "that make the hit any harder?"
    )
    working = f"A value of {value} multiplies by {before}, and {value + cards} by {after}."
    return question(text, working, _YES_NO[after == before], among=_YES_NO)


def _when_to_throw(chance: Random, rulings: Rulings) -> Question:
    skill, defence, card = between(chance, 1, 3), between(chance, 2, 4), between(chance, 6, 10)
    # A throw is the trainer's own attack, with nothing added for their Pokémon.
    throw = Attack(attack=0, trainer=skill, defense=defence, foe_card=None, rulings=rulings)
    result = throw.replay(_card(chance, card))
    hp = result.outcome + one_of(chance, -5, 0, 5, 15)
    text = (
        f"A wild Pokémon has {hp} HP left, Defence {defence}, and no card to block with. Your "
        f"trainer's Attack is {skill}. If you throw a ball with this card, do you catch it?"
    )
    slips = [("Yes", "The throw must take all the HP that it has left.")]
    return question(text, result, _YES_NO[result.outcome < hp], slips, _YES_NO)


def _potion(chance: Random, rulings: Rulings) -> Question:
    return choices.healing(chance, "A Potion", rulings.potion)


DRILLS: dict[str, Drill] = {
    "A check": _check,
    "Damage": _damage,
    "Milling": _milling,
    "Statuses": _coins,
    "HP": _hp,
    "Face cards": _face_card,
    "Best type": choices.best_type,
    "Physical or special?": _aim,
    "Defending": _defending,
    "When to mill": _when_to_mill,
    "When to throw": _when_to_throw,
    "Healing": _potion,
}
# Each drill's rule, for a wrong answer, and the chapter that teaches it
RULES = {
    "A check": (
        "You add your skill to your card, and the GM adds the difficulty to theirs. Yours must "
        "be higher, so a tie loses.",
        "checks",
    ),
    "Damage": (
        "Each side adds its skills to its card. If the attack is higher, the damage is the gap "
        "times 5, or more if you mill.",
        "attacks",
    ),
    "Milling": (
        "To mill is to throw away cards of the attack's suit after a hit. Yours add to the "
        "Damage Value, and the defender's take away from it. Up to 2 multiplies by 5, 3 or 4 by"
        " 10, and 5 or more by 15.",
        "attacks",
    ),
    "Statuses": (
        "Flip two coins. Two heads cure the status, and with two tails your Pokémon suffers it."
        " {mixed_coins.rule}",
        "statuses",
    ),
    "HP": (
        "{hp_formula.rule}",
        "pokemon",
    ),
    "Face cards": (
        "A face card can be used in two ways. As an item, its picture says what it is. As a "
        "command, its suit does.",
        "face-cards",
    ),
    "Best type": (choices.BEST_TYPE, "attacks"),
    "Physical or special?": (
        "Clubs is Attack against Defence, and Hearts is Special Attack against Special Defence. "
        "With equal cards, pick the pair in which you are further ahead.",
        "attacks",
    ),
    "Defending": (
        "Add a card to your defence. A tie is blocked, so play the lowest card that reaches the "
        "attack, and keep your high ones.",
        "attacks",
    ),
    "When to mill": (
        "Each card that you mill adds 1 to the Damage Value. The hit only grows when that reaches "
        "3, and again at 5. If you cannot get there, keep your cards.",
        "tactics",
    ),
    "When to throw": (
        "A throw is your trainer's Attack and your card, against the wild Pokémon's Defence. It "
        "takes the gap times 5, and catches only if no HP is left. So wear it down first.",
        "exploring",
    ),
    "Healing": (choices.HEALING, "face-cards"),
}

"""Varied, roughly even fights, and the simplest sound way to play them."""

from dataclasses import replace

from rules_lib.opkrpg import Battle, Manoeuvre, Rulings
from rules_lib.opkrpg.ready_made import READY_MADE
from rules_lib.opkrpg.rules.attack import strike_of


def _fight(first, second, paralysed="", **options):
    sides = [
        [replace(READY_MADE[name], paralysed=name == paralysed) for name in side.split()]
        for side in (first, second)
    ]
    street = len(sides[0]) + len(sides[1]) > 2
    return lambda seed: Battle(*sides, street_fight=street, seed=seed, **options)


SPREAD = {
    "a duel": _fight("Aipom", "Meowth"),
    "hard hitters": _fight("Snubbull", "Geodude", flubs=True),
    "two against two": _fight("Juniper Bo", "Vex Chansey"),
    "a brawl with the Wild Die": _fight(
        "Juniper Moss", "Bo Vex", wild_die=True, rulings=Rulings(wild_rolls="all")
    ),
    "two against three, one paralysed": _fight(
        "Aipom Snubbull", "Vex Moss Shuckle", "Shuckle", rulings=Rulings(knockback="hurt")
    ),
}


def best_attack(fight, chance):
    """The manoeuvre that does the most damage on average, on the target that it is given."""
    board, rulings = fight.board, fight.position.rulings
    fighter = board.declaring()
    chosen = [board[each.label] for each in fight.pending.options if each.chosen]
    foe = board.stance((chosen or board.standing(1 - fighter.side))[0], Manoeuvre.NORMAL, rulings)
    return max(
        Manoeuvre, key=lambda m: strike_of(board.stance(fighter, m, rulings), foe).damage().mean()
    ).value

"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import poketopia
from rules_lib.poketopia.rules.capture import BALL_NAMES, HP_LIMIT, STATUS_PENALTY, ball_sides
from rules_lib.poketopia.rules.ranks import RANK_DICE, die_name

from ..kit.reference import OURS, across, block
from . import tables


def blocks() -> list[str]:
    balls = (
        f"{BALL_NAMES[ball]} d{ball_sides(ball, dark=False)}"
        for ball in poketopia.Ball
        if ball not in (poketopia.Ball.MASTER, poketopia.Ball.DUSK)
    )
    dusk = (ball_sides(poketopia.Ball.DUSK, dark=dark) for dark in (True, False))
    return [
        across("Ranks", ["Rank", *RANK_DICE], ["Die", *map(die_name, RANK_DICE)]),
        block(
            "Any roll",
            "A 1 fails badly.",
            "The top face adds a d6.",
            f"A tie goes to the defender.{OURS}",
        ),
        block(
            "A battle",
            "Roll Speed once, for the turn order.",
            "Attack against Defense, or Special against Special.",
            "A hit takes 1 HP. A top face and then a 6 takes 2.",
        ),
        tables.matchups(),
        block(
            "Options",
            "Split: lose a rank for each attack. The foe defends once.",
            "Counter: defend at −1 rank. If not hit, attack at −1.",
            "Prep: skip a turn, for +1 rank next time.",
            "Total attack: +1 rank, and no defence.",
            "Total defense: +1 rank, and no attack.",
            "Lower a stat: beat it with your attack, for −1 rank.",
            "Grapple: Attack against Attack. You get +1, and it gets −1.",
        ),
        block(
            "Statuses",
            "Paralysis: the lower half of your die is a 1.",
            "Sleep: roll the upper half of a die to wake.",
            "Burn and poison: lose 1 HP each turn.",
            "Confusion: the lower half of your attack die hurts you.",
        ),
        block(
            "Catching",
            f"A throw takes your action, and a fainted trainer cannot throw.{OURS}",
            "Your ball's die must beat its HP die + its better defence die.",
            f"A status takes {STATUS_PENALTY} off its total. Above {HP_LIMIT} HP, it "
            "cannot be caught.",
            f"{', '.join(balls)}.",
            "Dusk Ball d{} in the dark, or else d{}. A Master Ball just works.".format(*dusk),
        ),
    ]

"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import poketopia
from rules_lib.engine.text.html import Html
from rules_lib.engine.text.words import signed
from rules_lib.poketopia.rules.attack import MATCHUPS, defence_modifier
from rules_lib.poketopia.rules.capture import BALL_NAMES, HP_LIMIT, STATUS_PENALTY, ball_sides
from rules_lib.poketopia.rules.ranks import RANK_DICE, die_name
from rules_lib.poketopia.rulings import BOOK, Rulings

from ..kit.reference import OURS, across, block, immunities


def blocks(rulings: Rulings = BOOK) -> list[Html]:
    balls = (
        f"{BALL_NAMES[ball]} d{ball_sides(ball, dark=False)}"
        for ball in poketopia.Ball
        if ball not in (poketopia.Ball.MASTER, poketopia.Ball.DUSK)
    )
    dusk = (ball_sides(poketopia.Ball.DUSK, dark=dark) for dark in (True, False))
    types = {
        name: defence_modifier(times, rulings=rulings)
        for times, name in MATCHUPS.items()
        if times != 1.5
    }
    return [
        across("Ranks", ["Rank", *RANK_DICE], ["Die", *map(die_name, RANK_DICE)]),
        block(
            "Any roll",
            f"A 1 fails badly. If both roll one, the attack or throw misses.{OURS}",
            "The top face is a critical: add a d6.",
            f"The higher total wins. {{ties.rule}}{OURS}",
            "Rank 0 has no die, and always loses.",
        ),
        block(
            "A battle",
            f"Roll Speed once, for the turn order. Ties go to the higher rank.{OURS}",
            "Do one thing on your turn.",
            "Attack against Defense, or Special against Special.",
            "A hit takes 1 HP. A top face and then a 6 takes 2.",
            "At 0 HP you are out.",
        ),
        across(
            f"Types change the defence roll{OURS}",
            ["Matchup", *(name for name, adds in types.items() if adds is not None)],
            ["Add", *(signed(adds) for adds in types.values() if adds is not None)],
        ),
        block(
            "Immunity",
            "At 0× the attack does nothing at all.",
            immunities(),
        ),
        block(
            "Options",
            "Split: lose {split_cost.split}, and roll each by itself. The foe defends once.",
            "Counter: defend {split_cost.counter} lower. If not hit, attack that much lower. "
            f"It uses up your next turn.{OURS}",
            "Prep: skip a turn, for +1 rank next time.",
            "Total attack: +1 rank. Until your next turn you have no defence, "
            f"and only a 1 misses you.{OURS}",
            "Total defense: +1 rank, and no attack.",
            "Lower a stat: beat it with your attack, for −1 rank.",
            "Grapple: Attack against Attack, and again each turn to hold on. "
            "You attack at +1, and it at −1.",
        ),
        block(
            "Statuses",
            f"A hit with a move that causes one gives it in place of damage. One at a time.{OURS}",
            "Paralysis: the lower half of your die is a 1.",
            f"Sleep: you cannot act or defend. Roll the upper half of a die to wake.{OURS}",
            "Burn and poison: lose 1 HP each turn. A turn puts out a burn, and poison needs an "
            "antidote.",
            "Confusion: the lower half of your attack die misses, and costs you 1 HP. "
            "A turn or a critical ends it.",
        ),
        block(
            "Catching",
            f"A throw takes your action, and a fainted trainer cannot throw.{OURS}",
            "Your ball's die must {ties.beat} {capture_dice.total}. Use the HP that it has left.",
            f"{{capture_dice.fumble}} Any throw catches it once it has fainted.{OURS}",
            f"A status takes {STATUS_PENALTY} off its total. Above {HP_LIMIT} HP, it "
            "cannot be caught.",
            f"{', '.join(balls)}.",
            "Dusk Ball d{} in the dark, or else d{}.".format(*dusk),
            "A Master Ball {master_ball.works}.",
        ),
    ]

"""Simple players, for the computer to beat."""

from random import Random


def at_random(fight, chance):
    return chance.choice(fight.pending.options).key


def computer_s_share(spread, player, seeds):
    """Of the fights that somebody wins, when it takes each side of each fight in turn."""
    won = decided = 0
    for number, make in enumerate(spread.values()):
        for seed in seeds:
            for side in (0, 1):
                fight, chance = make(1000 * number + seed), Random(seed)
                while pending := fight.pending:
                    theirs = pending.side == 1 - side
                    fight = fight.choose(player(fight, chance) if theirs else pending.advice)
                won += fight.ending.winner == side
                decided += fight.ending.winner is not None
    return won / decided, decided

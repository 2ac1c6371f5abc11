"""Varied, roughly even battles, and the simplest sound way to play them."""

from rules_lib.poketopia import Party, Pokemon


def _battle(ours, theirs):
    sides = [[Pokemon(species=each) for each in side] for side in (ours, theirs)]
    return lambda seed: Party(sides[0]).fight(sides[1], seed=seed)


SPREAD = {"two against two": _battle(["Ivysaur", "Pikachu"], ["Raticate", "Pidgeotto"])}


def best_attack(fight, chance):
    keys = [each.key for each in fight.pending.options]
    return "attack" if "attack" in keys else fight.pending.advice

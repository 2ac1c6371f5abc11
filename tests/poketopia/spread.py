"""Varied, roughly even battles, and the simplest sound way to play them."""

from rules_lib.poketopia import Battle, Pokemon, Rulings, Team
from rules_lib.poketopia.fight.blows import split_key
from rules_lib.poketopia.fight.menu import Menu, is_a_turn
from rules_lib.poketopia.ready_made import BRAM, NIA, SOL


def team(*members, **bag):
    sheets = [Pokemon(species=each) if isinstance(each, str) else each for each in members]
    return Team(members=sheets, **bag)


def _battle(ours, theirs, **options):
    return lambda seed: Battle(ours, theirs, seed=seed, **options)


SPREAD = {
    "two against two": _battle(
        team("Ivysaur", "Pikachu", balls={"poke": 5, "great": 2}),
        team("Marill", "Pidgeotto", wild=True),
    ),
    "a duel": _battle(team("Gloom"), team("Lickitung")),
    "a cave": _battle(
        team(NIA, "Budew", balls={"dusk": 4, "heal": 1}, antidotes=1),
        team("Zubat", "Geodude", wild=True),
        dark=True,
    ),
    "rivals": _battle(
        team(BRAM, "Growlithe", "Oddish", antidotes=2), team(SOL, "Wooper", "Koffing", antidotes=1)
    ),
    "a giant": _battle(team("Butterfree", "Ekans"), team("Snorlax")),
    "other rulings": _battle(
        team("Jigglypuff", "Vulpix"),
        team("Drowzee", "Parasect"),
        rulings=Rulings(ties="reroll", split_cost="cheap", quarter="four"),
    ),
}


def best_attack(fight, chance):
    """The attack or split that does most on average, against the weakest foe."""
    if not is_a_turn(fight.pending):
        return fight.pending.advice
    menu = Menu(fight.board, fight.position.rulings)
    attacks = menu.pair.attacks(menu.move) if menu.move else []
    best = max(attacks, key=lambda attack: attack.odds().mean(), default=None)
    return split_key(best) if best else "defend"

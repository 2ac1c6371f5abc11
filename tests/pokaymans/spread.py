"""Varied, roughly even fights, and the simplest sound way to play them."""

from rules_lib.pokaymans import Battle, Rulings, Team
from rules_lib.pokaymans.fight.matchups import attack_value, matchup
from rules_lib.pokaymans.fight.menu import target
from rules_lib.pokaymans.fight.plays import Play
from rules_lib.pokaymans.ready_made import TRAINERS


def team(trainer, *pokemon):
    return Team(trainer=TRAINERS.get(trainer), pokemon=pokemon)


def _battle(ours, theirs, **options):
    return lambda seed: Battle(ours, theirs, seed=seed, **options)


SPREAD = {
    "two against two": _battle(team("Kit", "Pikachu", "Squirtle"), team("Zed", "Meowth", "Oddish")),
    "one against one": _battle(team("Mira", "Vulpix"), team("Zed", "Ekans")),
    "a catch": _battle(team("Juno", "Eevee"), team(None, "Oddish")),
    "twins who share a hand": _battle(
        [team("Mira", "Vulpix"), team("Kit", "Machop")],
        [team("Ivo", "Plusle"), team("Wren", "Minun")],
        combined=True,
    ),
    "statuses, by other rulings": _battle(
        team("Zed", "Gastly", "Paras"),
        team("Mira", "Drowzee", "Zubat"),
        rulings=Rulings(mixed_coins="suffer", empty_hand="redraw", card_values="tens"),
    ),
}


def best_attack(fight, chance):
    """It keeps every card for attacking, and takes advice on those that cannot."""
    board, pending, rulings = fight.board, fight.pending, fight.position.rulings
    keys = [each.key for each in pending.options]
    if not any(key.startswith("discard") for key in keys):
        return next((key for key in keys if key in ("take", "done")), pending.advice)
    seat = next(each for each in board.seats if f"will {each.active.name} play" in pending.question)

    def damage(key):
        play = Play.of(key)
        found = matchup(seat, target(play, board.foes(seat)), play, rulings)
        return found.damage(attack_value(play.card, rulings))

    return max([key for key in keys if key.startswith("play")], key=damage, default=pending.advice)

"""Varied, roughly even fights, and the simplest sound way to play them."""

from dataclasses import replace

from rules_lib.mystery_dungeon import Bag, Encounter, Explorer, Rulings
from rules_lib.mystery_dungeon.fight.matchups import matchup
from rules_lib.mystery_dungeon.fight.menu import Menu
from rules_lib.mystery_dungeon.ready_made import explorers, foes

PUDDLE, CINDER, TWIG, *_ = explorers().values()
ZUBAT, PARAS, GEODUDE, SABLEYE = foes().values()


def _built(species, moves="", items="", level=12, **more):
    quick = Explorer.quick(species, level=level)
    bag = Bag(items=items.split(", ") if items else ())
    return replace(quick, moves=moves.split(", ") if moves else quick.moves, bag=bag, **more)


def _fight(party, others, **rulings):
    return lambda seed: Encounter(party, others, seed=seed, rulings=Rulings(**rulings))


SPREAD = {
    "two against two": _fight([PUDDLE, CINDER], [SABLEYE, GEODUDE]),
    "a duel with berries": _fight(
        [_built("Eevee", "Tackle, Growl", "Oran Berry, Stick", story_points=2)],
        [_built("Meowth", "Scratch, Recover", "Oran Berry, Graveler", story_points=2)],
    ),
    "statuses": _fight(
        [
            _built("Oddish", "Acid, Sleep Powder, Poison Powder", "Heal Seed, Oran Berry"),
            _built("Pikachu", "Quick Attack, Thunder Wave, Double Team", story_points=2),
        ],
        [
            _built("Vulpix", "Quick Attack, Will-O-Wisp, Confuse Ray", "Oran Berry"),
            _built("Rattata", "Tackle, Swords Dance", "Hunger Seed", story_points=2),
        ],
    ),
    "links": _fight(
        [
            _built(
                "Squirtle",
                "Tackle, Water Gun, Withdraw",
                "Oran Berry",
                links=["Tackle + Water Gun"],
            ),
            _built("Machop", "Rock Smash, Leer", "Resurrect Seed", story_points=3),
        ],
        [
            _built(
                "Sandshrew",
                "Scratch, Rollout, Defense Curl",
                "Oran Berry",
                links=["Scratch + Rollout"],
            ),
            _built("Growlithe", "Bite, Flare Blitz", "Warp Seed, Oran Berry", story_points=3),
        ],
    ),
    "a crowd": _fight([PUDDLE, CINDER, TWIG], [SABLEYE, SABLEYE, PARAS, ZUBAT, ZUBAT]),
    "other rulings": _fight(
        [TWIG, PUDDLE],
        [_built("Snubbull", "Tackle, Charm", "Oran Berry", story_points=3), SABLEYE],
        ties="reroll",
        counterattack="costly",
        rounding="down",
        armour_order="first",
        effect_turns=3,
    ),
}


def best_attack(fight, chance):
    """The most damage to the weakest foe, with no bag, effects or story points."""
    keys = [each.key for each in fight.pending.options]
    if "wait" not in keys:
        return "keep" if "keep" in keys else fight.pending.advice
    menu = Menu(fight.board, fight.board.acting, fight.position.rulings)
    pair = matchup(menu.fighter, menu.foe, menu.rulings)
    means = {
        key: sum(pair.aim(each).mean for each in strikes)
        for key, strikes in pair.attacks.items()
        if not strikes[0].thrown
    }
    best = max(means, key=means.get, default=None)
    return best if means.get(best) else "close" if "close" in keys else "wait"

"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib.engine.rules.cards import JACK, KING, QUEEN
from rules_lib.engine.text.html import Html, join, tag
from rules_lib.pokaymans.fight.actions import CARE_AFFECTION, CARE_HP, GM_CARDS
from rules_lib.pokaymans.fight.menu import COMMANDS, ITEMS, NAMES, what_it_does
from rules_lib.pokaymans.fight.team import MOST_STEPS
from rules_lib.pokaymans.rules.attack import STEP, TOP_ROW, multiplier
from rules_lib.pokaymans.rules.moves import POSES, effect_text
from rules_lib.pokaymans.rulings import BOOK, Rulings
from rules_lib.pokaymans.sheets.trainer import HAND

from ..kit.reference import OURS, across, block, immunities

_FACES = {KING: "King", QUEEN: "Queen", JACK: "Jack"}


def _poses() -> Html:
    types: dict[str, list[str]] = {}
    for kind, (_, effect) in POSES.items():
        does = effect_text(effect).replace("leaves the ", "").replace("the foe's", "foe's")
        types.setdefault(does, []).append(kind.title())
    return join(
        (join(tag("b", f"{', '.join(kinds)}:"), f" {does}.") for does, kinds in types.items()),
        by=" ",
    )


def blocks(rulings: Rulings = BOOK) -> list[Html]:
    values = range(TOP_ROW + 1)
    return [
        block(
            "Exploring",
            f"Draw {HAND} cards. The GM draws {GM_CARDS} for each player.",
            "Skill + your card must beat difficulty + a GM card.",
            f"{{card_values.values}} Redraw a Joker.{OURS}",
            f"The difficulty is {rulings.difficulty}, or {rulings.hazard} for a hazard.{OURS}",
            "Track: battle a wild Pokémon. Fail: −1 affection.",
            f"Care: +{CARE_AFFECTION} affection and card × {CARE_HP} HP. Fail: −1.",
            "Explore: a find or a roadblock. Fail: lost.",
            "Navigate: go to a place that you know of. If lost, do this first.",
            f"The next town is difficulty {rulings.next_town}, "
            f"less 1 for each find or catch.{OURS}",
            "Your day ends with no cards, no fit Pokémon, or a drop to 0 affection. "
            "Still lost? All lose 1 affection.",
        ),
        block(
            "A round of battle",
            "Use items. Lay a card face down: no passing.",
            "Commands go first, then Speed, then a coin.",
            "New hands come {empty_hand.when}.",
            "A knockout draws 1 for the attacker, and 2 for the defender. "
            "A swap refills your hand.",
        ),
        block(
            "Attacking, with a 2 to 10",
            "Attack: trainer's skill + Pokémon's skill + card.",
            "Defence: the same. The defender may add one card {card_values.defends}, of any suit, "
            f"or play none.{OURS}",
            f"A tie is blocked. Damage is the gap × {STEP}, or more by the damage table.",
            f"Weakness doubles it. Resistance halves it.{OURS}",
            f"An immune foe takes nothing. {immunities()}",
            f"To catch, attack with only your own Attack + card, at ×{STEP}, and land the "
            f"knockout. A miss is −1 affection.{OURS}",
        ),
        block(
            f"Which skills{OURS}",
            "Clubs, with no type: Attack against Defence.",
            "Hearts: Special Attack against Special Defence.",
            "Diamonds: whichever fits the move.",
            f"No damage: Affect against Resist. Spades moves a stat by {rulings.boost}, "
            f"up to {MOST_STEPS} times. Raising just works.",
        ),
        block(
            "Milling",
            "After a hit, each side may throw away cards of the suit that it played.",
            f"Damage Value: Pokémon's skill ÷ {STEP}, rounded down, + cards milled, "
            f"less the same for the foe. {{damage_ends.rule}}{OURS}",
        ),
        across(
            "The damage table",
            ["Damage Value", *values],
            ["Gap ×", *map(multiplier, values)],
        ),
        block(
            f"A face card is an item or a command{OURS}",
            *(f"{_FACES[rank]}: {what_it_does(verb, rulings)}." for verb, rank in ITEMS.items()),
            *(
                f"{suit.title()}: {NAMES[verb]} {what_it_does(verb, rulings)}."
                for verb, suit in COMMANDS.items()
            ),
            "An Ace is any of them. An item is free. A command is your move.",
        ),
        block(
            f"A Joker is a pose{OURS}",
            f"It attacks as a card worth {rulings.pose}, and hit or miss, it adds:",
            _poses(),
        ),
        block(
            "Statuses",
            f"{{effect_attacks.rule}}{OURS}",
            "Flip two coins each move. Two heads cure it. {mixed_coins.rule}",
            f"Two tails: poison and burns take {rulings.status_damage} HP. "
            f"The rest lose the move and its card.{OURS}",
        ),
    ]

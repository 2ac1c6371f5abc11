"""The game on one sheet of paper. The numbers come from its rules."""

from rules_lib import pokaymans
from rules_lib.pokaymans.fight.actions import CARE_AFFECTION, CARE_HP, GM_CARDS
from rules_lib.pokaymans.sheets.trainer import HAND

from ..kit.reference import OURS, block
from . import tables


def blocks() -> list[str]:
    return [
        block(
            "Exploring",
            f"Draw {HAND} cards. The GM draws {GM_CARDS} for each player.",
            "Skill + your card must beat difficulty + a GM card.",
            f"Ace is 1, Jack 11, Queen 12 and King 13.{OURS}",
            "Track: battle a wild Pokémon. Fail: −1 affection.",
            f"Care: +{CARE_AFFECTION} affection, and card × {CARE_HP} HP. Fail: −1 affection.",
            "Explore: a find or a roadblock. Fail: you are lost.",
            "To catch, land the knockout with your own attack.",
        ),
        block(
            "A round of battle",
            "Use items. Lay a card face down. The faster goes first.",
            "Clubs is plain, Hearts typed, Diamonds an effect, and Spades a trick.",
            "Trainer + Pokémon + card must beat the defence.",
            "Damage is the gap × the table below, and then types.",
            "Damage Value: skill ÷ 5 + cards milled, less the foe's.",
            "New hands come only when both are empty.",
            "A knockout draws 1 for the attacker, and 2 for the defender.",
        ),
        tables.multipliers(),
        tables.items(),
        tables.commands(),
        block(
            "Other cards, and statuses",
            "An Ace is any item or command.",
            f"A Joker is a pose: an attack card worth {pokaymans.Rulings().pose}.{OURS}",
            "With a status, flip two coins. Two heads cure it, and two tails hurt.",
        ),
    ]

"""What a sheet brings to a roll, outside any fight."""

from fractions import Fraction

from rules_lib.engine.rules.cards import Suit
from rules_lib.pokedex import Category, Move, effectiveness

from ..rules.moves import does_damage
from ..sheets.fighter import Fighter
from ..sheets.trainer import Trainer, TrainerClass


def damaging(fighter: Fighter) -> dict[Suit, Move]:
    return {suit: move for suit, move in fighter.moves.items() if does_damage(move)}


def attack_with(fighter: Fighter, move: Move) -> int:
    return fighter.special_attack if move.category is Category.SPECIAL else fighter.attack


def defence_against(fighter: Fighter, move: Move) -> int:
    return fighter.special_defense if move.category is Category.SPECIAL else fighter.defense


def matchup(fighter: Fighter, move: Move) -> Fraction:
    """How hard that move hits this fighter."""
    return effectiveness(move.type, fighter.types) if move.type else Fraction(1)


def dealt_as(trainer: Trainer) -> str | None:
    """Its class, if that changes the opening hand of a battle."""
    own = trainer.class_ in (TrainerClass.BATTLER, TrainerClass.MYSTIC)
    return trainer.class_.value if own else None

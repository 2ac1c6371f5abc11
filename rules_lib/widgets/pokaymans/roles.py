"""What a saved trainer or Pokémon brings to each panel that takes numbers."""

from rules_lib.play.form import Inputs
from rules_lib.pokaymans import Fighter, Pokemon, Rulings
from rules_lib.pokaymans.rules.moves import STRIKE
from rules_lib.pokaymans.sheets.trainer import BATTLE_SKILLS, TRAVEL_SKILLS
from rules_lib.pokaymans.solve.figures import (
    attack_with,
    damaging,
    dealt_as,
    defence_against,
    matchup,
)
from rules_lib.pokedex import Move

from ..kit.roles import Picked, Role

_TRAINER, _POKEMON = ("trainer",), ("pokemon",)


def _fighter(picked: Picked) -> Fighter:
    pokemon: Pokemon = picked.who
    return pokemon.fighter(rulings=picked.rulings)


def _moves(who: Pokemon, rulings: Rulings) -> dict[str, Move]:
    moves = damaging(who.fighter(rulings=rulings))
    return {f"{move.name} ({suit})": move for suit, move in moves.items()}


def _attacker(picked: Picked) -> Inputs:
    return {"attack": attack_with(_fighter(picked), picked.use)}


def _defender(picked: Picked) -> Inputs:
    fighter, attacker = _fighter(picked), picked.others.get("pokemon")
    inputs: Inputs = {"defense": defence_against(fighter, attacker.use if attacker else STRIKE)}
    if attacker:
        inputs["effectiveness"] = float(matchup(fighter, attacker.use))
    return inputs


CHECK = {
    "trainer": Role(
        "Trainer",
        _TRAINER,
        lambda picked: {"skill": picked.who.level(picked.use)},
        uses=lambda *_: {skill.title(): skill for skill in (*TRAVEL_SKILLS, *BATTLE_SKILLS)},
    )
}
HAND = {
    "trainer": Role("Trainer", _TRAINER, lambda picked: {"trainer_class": dealt_as(picked.who)})
}
DAMAGE = {
    "trainer": Role("Your trainer", _TRAINER, lambda picked: {"trainer": picked.who.attack}),
    "pokemon": Role("Your Pokémon", _POKEMON, _attacker, uses=_moves),
    "foe_trainer": Role(
        "Foe's trainer", _TRAINER, lambda picked: {"foe_trainer": picked.who.defend}
    ),
    "foe": Role("Foe's Pokémon", _POKEMON, _defender),
}

"""What a saved explorer or foe brings to each panel that takes numbers."""

from rules_lib.engine.text.words import signed
from rules_lib.mystery_dungeon import Explorer
from rules_lib.mystery_dungeon.rulings import Rulings
from rules_lib.mystery_dungeon.sheets.records import explorer_record, foe_record
from rules_lib.mystery_dungeon.solve.figures import (
    ANY_STRIKE,
    NOBODY,
    Anyone,
    bonuses,
    fighter_of,
    fresh_attack,
    strikes,
)
from rules_lib.play.form import Inputs

from ..kit.roles import Picked, Role

ANYONE = ("explorer", "foe")


def _tests(who: Anyone, _rulings: Rulings) -> dict[str, int]:
    return {f"{name.capitalize()} ({signed(n)})": n for name, n in bonuses(who).items()}


def _moves(who: Anyone, _rulings: Rulings) -> dict[str, Inputs]:
    record: Inputs = explorer_record(who) if isinstance(who, Explorer) else foe_record(who)
    return {row["name"]: row for row in record["moves"]}


def _attacker(picked: Picked) -> Inputs:
    attack = fresh_attack(picked.who, picked.use, NOBODY, picked.rulings)
    parts = ("attack", "damage_dice", "damage_bonus", "ginseng", "hits")
    return {name: getattr(attack, name) for name in parts}


def _target(picked: Picked) -> Inputs:
    you = picked.others.get("you")
    one, strike = (you.who, you.use) if you else (NOBODY, ANY_STRIKE)
    attack = fresh_attack(one, strike, picked.who, picked.rulings)
    matchup = {"effectiveness": float(attack.effectiveness)} if you else {}
    return {"defense": attack.defense, "armor": attack.armor, **matchup}


TEST = {"you": Role("Who rolls", ANYONE, lambda picked: {"bonus": picked.use}, uses=_tests)}
SAVE = {"you": Role("Who rolls", ANYONE, lambda picked: {"save": fighter_of(picked.who).save})}
ATTACK = {
    "you": Role("You", ANYONE, _attacker, uses=lambda who, _: strikes(who)),
    "foe": Role("The foe", ANYONE, _target),
}
KNOWN_MOVE = {
    "you": Role("Who knows it", ANYONE, lambda picked: picked.use, uses=_moves, using="Its move")
}

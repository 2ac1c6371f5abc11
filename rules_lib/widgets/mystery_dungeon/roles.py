"""What a saved explorer or foe brings to each panel that takes numbers."""

from typing import Any

from rules_lib.engine.text.words import signed
from rules_lib.mystery_dungeon import Attack, Explorer, Fighter, Move
from rules_lib.mystery_dungeon.fight.combatant import Combatant, Strike
from rules_lib.mystery_dungeon.rules.skills import HOUSE_SKILLS
from rules_lib.play.form import Inputs
from rules_lib.pokedex import Category

from ..kit.cast import Kind, Picked, Role
from .parts import ExplorerSheet, FoeSheet, explorer_from, foe_from

ANYONE = {
    "explorer": Kind(ExplorerSheet("", "", "").layout, explorer_from),
    "foe": Kind(FoeSheet("", "", "").layout, foe_from),
}
_SHEETS = {name: kind._replace(make=lambda sheet, _: sheet) for name, kind in ANYONE.items()}
_NOBODY = Fighter(hp=1)


def _fighter(who: Explorer | Fighter) -> Fighter:
    return who.fighter if isinstance(who, Explorer) else who


def _fresh(who: Explorer | Fighter) -> Combatant:
    return Combatant.fresh(_fighter(who))


def _tests(who: Explorer | Fighter, _rulings: Any) -> dict[str, int]:
    """Its own skills are first."""
    bonuses = {"Save": _fighter(who).save}
    if isinstance(who, Explorer):
        own = {each.name: who.skill_bonus(each) for each in who.skills}
        bonuses = own | bonuses | {name: who.skill_bonus(name) for name in HOUSE_SKILLS}
    return {f"{name.capitalize()} ({signed(bonus)})": bonus for name, bonus in bonuses.items()}


def _strikes(who: Explorer | Fighter, _rulings: Any) -> dict[str, Strike]:
    one = _fresh(who)
    moves = [
        one.with_move(move) for move in one.sheet.moves if move.category is not Category.STATUS
    ]
    return {each.move.name: each for each in [*moves, *dict(one.without_moves()).values()]}


def _attacker(picked: Picked) -> Inputs:
    attack = _fresh(picked.who).attack(picked.use, _fresh(_NOBODY), picked.rulings)
    return {n: getattr(attack, n) for n in ("attack", "damage_dice", "damage_bonus", "ginseng")}


def _target(picked: Picked) -> Inputs:
    you = picked.others.get("you")
    one, strike = (you.who, you.use) if you else (_NOBODY, Strike(Move(), 0))
    attack: Attack = _fresh(one).attack(strike, _fresh(picked.who), picked.rulings)
    matchup = {"effectiveness": float(attack.effectiveness)} if you else {}
    return {"defense": attack.defense, "armor": attack.armor, **matchup}


TEST = {"you": Role("Who rolls", ANYONE, lambda picked: {"bonus": picked.use}, uses=_tests)}
SAVE = {"you": Role("Who rolls", ANYONE, lambda picked: {"save": _fighter(picked.who).save})}
ATTACK = {
    "you": Role("You", ANYONE, _attacker, uses=_strikes),
    "foe": Role("The foe", ANYONE, _target),
}
KNOWN_MOVE = {
    "you": Role(
        "Who knows it",
        _SHEETS,
        lambda picked: dict(picked.use),
        uses=lambda sheet, _: {row["name"]: row for row in sheet["moves"]},
        using="Its move",
    )
}

"""What a sheet brings to a roll, outside any fight."""

from rules_lib.pokedex import Category

from ..fight.combatant import Combatant, Strike
from ..rules.attack import Attack
from ..rules.moves import Move
from ..rules.skills import HOUSE_SKILLS
from ..rulings import Rulings
from ..sheets.explorer import Explorer
from ..sheets.fighter import Fighter

Anyone = Explorer | Fighter
# They stand in for the side of an attack that is not known.
NOBODY, ANY_STRIKE = Fighter(hp=1), Strike(Move(), 0)


def fighter_of(who: Anyone) -> Fighter:
    return who.fighter if isinstance(who, Explorer) else who


def bonuses(who: Anyone) -> dict[str, int]:
    """What it adds to each test, by name. Its own skills are first."""
    save = {"Save": fighter_of(who).save}
    if not isinstance(who, Explorer):
        return save
    own = {each.name: who.skill_bonus(each) for each in who.skills}
    return own | save | {name: who.skill_bonus(name) for name in HOUSE_SKILLS}


def strikes(who: Anyone) -> dict[str, Strike]:
    """Each way that it can do damage, by name. Its moves are first."""
    one = Combatant.fresh(fighter_of(who))
    moves = [one.with_move(m) for m in one.sheet.moves if m.category is not Category.STATUS]
    return {each.move.name: each for each in [*moves, *dict(one.without_moves()).values()]}


def fresh_attack(who: Anyone, strike: Strike, foe: Anyone, rulings: Rulings) -> Attack:
    """With both unhurt, and under no effect."""
    one, other = (Combatant.fresh(fighter_of(each)) for each in (who, foe))
    return one.attack(strike, other, rulings)

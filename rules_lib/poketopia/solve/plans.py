"""Everything that one fresh fighter could try against another, side by side."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules_lib.pokedex import Move

from ..fight.combatant import DEFENCES, Combatant, Stance, attack_stat
from ..fight.menu import split_name
from ..rules.attack import Attack
from ..rules.contests import Contest
from ..rulings import Rulings
from ..sheets.fighter import Fighter, is_special


@dataclass(frozen=True)
class Plan:
    """`turns` is how long a damaging plan takes. The others have None."""

    name: str
    rule: Attack | Contest
    note: str = ""
    turns: int | None = None

    @property
    def damage(self) -> Fraction | None:
        """The average HP that it takes off, for each turn that it uses."""
        if self.turns and isinstance(self.rule, Attack):
            return self.rule.odds().mean() / self.turns
        return None


def plans(attacker: Fighter, foe: Fighter, move: Move, rulings: Rulings) -> dict[str, Plan]:
    """By a key that stays the same for any two fighters. The plain attack is always there."""
    one, other = Combatant.fresh(attacker), Combatant.fresh(foe)
    whole = one.attack(other, move, rulings)
    found = {"attack": Plan("Attack", whole, turns=1)}
    for split in one.attacks(other, move, rulings)[1:]:
        found[f"split {split.actions}"] = Plan(split_name(split), split, turns=1)
    all_out = replace(one, stance=Stance.TOTAL_ATTACK).attack(other, move, rulings)
    found["total attack"] = Plan("Total attack", all_out, "You cannot defend.", 1)
    found["prep"] = Plan(
        "Prep, then attack", replace(whole, prepped=True), "It takes two turns.", 2
    )
    own, defence = attack_stat(move), DEFENCES[is_special(move)]
    if other.rank(defence):
        found["lower"] = Plan(f"Lower {defence.label}", one.contest(other, own, defence, rulings))
    found["grapple"] = Plan("Grapple", one.contest(other, own, own, rulings))
    for status, cause in one.status_attacks(other, rulings).items():
        rule = one.attack(other, cause, rulings)
        found[f"cause {status}"] = Plan(f"Cause {status}", rule, f"With {cause.name}.")
    return found

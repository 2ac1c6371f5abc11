"""One fighter's rolls against one foe. They are made once, since a battle keeps asking for them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from rules_lib.engine.rules.house import under
from rules_lib.pokedex import Move

from ..rules.attack import Attack, Counter
from ..rules.capture import AnyBall, Capture
from ..rules.statuses import HURTFUL, Status
from ..rulings import Rulings
from .combatant import REMEMBERED, Combatant


@dataclass(frozen=True, eq=False)
class Facing:
    """Get one from `facing`. Nothing here depends on HP, or on what a player last picked."""

    fighter: Combatant
    foe: Combatant
    rulings: Rulings

    @cached_property
    def moves(self) -> list[Move]:
        """Its attacks that the foe is not immune to."""
        return [move for move in self.fighter.sheet.attacks if self.foe.sheet.matchup(move)]

    @cached_property
    def best_move(self) -> Move | None:
        return self.fighter.best_move(self.foe, self.rulings) if self.moves else None

    @cached_property
    def status_moves(self) -> dict[Status, Move]:
        return self.fighter.status_attacks(self.foe, self.rulings)

    @cached_property
    def threatens(self) -> bool:
        """Whether the foe can still lose HP. Ranks do not matter: total attack lifts a 0 to 1."""
        foe, causes = self.foe, self.fighter.sheet.status_moves
        if self.moves or foe.status in HURTFUL:
            return True
        # Paralysis never ends, and so keeps out the others.
        moves = [move for status in HURTFUL for move in causes.get(status, ())]
        return foe.status is not Status.PARALYSIS and any(map(foe.sheet.matchup, moves))

    @cached_property
    def _made(self) -> dict[tuple[object, object], list[Attack]]:
        """By type and category, as moves that share those play alike."""
        return {}

    def attacks(self, move: Move) -> list[Attack]:
        """The whole attack and then each split of it, if it can do any harm."""
        if (made := self._made.get(kind := (move.type, move.category))) is None:
            made = self._made[kind] = self.fighter.attacks(self.foe, move, self.rulings)
        return made


_facing = lru_cache(REMEMBERED)(Facing)


def facing(fighter: Combatant, foe: Combatant, rulings: Rulings) -> Facing:
    return _facing(fighter.bare, foe.bare, rulings)


@lru_cache(REMEMBERED)
def counters(pair: Facing, move: Move, actions: int) -> dict[Move, Counter]:
    """How a foe who is free to counter may answer that attack, which spends any prepping."""
    attacker = pair.fighter.changed(prepped=False)
    return pair.foe.replies(attacker, pair.attacks(move)[actions - 1])


@lru_cache(REMEMBERED)
def capture(pair: Facing, hp: int, ball: AnyBall, *, dark: bool) -> tuple[Capture, Fraction]:
    """A throw at the foe when it has that much HP, and its chance."""
    throw = pair.fighter.throw(pair.foe.changed(hp=hp), ball, pair.rulings, dark=dark)
    return throw, under(throw, pair.rulings.house_rules).chance()

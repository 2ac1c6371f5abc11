"""A fighter in the middle of a battle, and the rolls that it can make against another."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from rules_lib.engine.fights.interning import Interned
from rules_lib.pokedex import Move, Stat, Stats

from ..rules.attack import Attack, Counter, Grip, chance_to_cause, counter_cost, most_actions
from ..rules.capture import AnyBall, Capture
from ..rules.contests import Contest
from ..rules.ranks import RANK
from ..rules.statuses import Status
from ..rulings import Rulings
from ..sheets.fighter import Fighter, is_special
from ..sheets.things import Dose

REMEMBERED = 4096  # by each of a battle's caches
DEFENCES = (Stat.DEFENSE, Stat.SPECIAL_DEFENSE)
_attack = lru_cache(REMEMBERED)(Attack)


class Stance(StrEnum):
    PLAIN = "plain"
    TOTAL_ATTACK = "total attack"
    TOTAL_DEFENSE = "total defense"


PLAIN, ALL_OUT = Stance.PLAIN, Stance.TOTAL_ATTACK  # an enum's members are slow to look up


def attack_stat(move: Move) -> Stat:
    return Stat.SPECIAL_ATTACK if is_special(move) else Stat.ATTACK


@dataclass(frozen=True)
class Combatant(metaclass=Interned):
    """Fighters refer to each other by name, and no two in a battle share one."""

    sheet: Fighter
    name: str
    hp: int
    side: int = 0
    status: Status | None = None
    lowered: Stats = Stats()  # noqa: RUF009 (it is frozen)
    stance: Stance = Stance.PLAIN
    prepped: bool = False
    turn_spent: bool = False
    countered_in: int = 0  # the round
    holding: str = ""
    held_by: str = ""
    grip_stat: Stat = Stat.ATTACK
    caught: bool = False
    gone: bool = False  # taken out by the game master
    shy: bool = False  # it runs off if it faints, by a house rule
    # What its player last picked, if anything
    target: str = ""
    move: Move | None = None

    @classmethod
    def fresh(cls, sheet: Fighter) -> "Combatant":
        return cls(sheet, sheet.name, sheet.hp)

    @property
    def id(self) -> str:
        """What events call it."""
        return self.name

    __hash__ = object.__hash__

    @lru_cache(REMEMBERED)  # noqa: B019 (it is bounded)
    def changed(self, **changes: Any) -> "Combatant":
        """Like `replace`. A change that was made before gives the same one, with all it knows."""
        return replace(self, **changes)

    @cached_property
    def unaimed(self) -> "Combatant":
        """Without what its player picked."""
        return self.changed(target="", move=None)

    @cached_property
    def undecided(self) -> "Combatant":
        """As its turn finds it, before any setting."""
        return self.unaimed.changed(stance=Stance.PLAIN)

    @cached_property
    def bare(self) -> "Combatant":
        """With only what bears on the dice of an attack."""
        return self.unaimed.changed(hp=1, turn_spent=False, countered_in=0)

    @cached_property
    def well(self) -> "Combatant":
        """Bare, and with no status or stance."""
        return self.bare.changed(status=None, stance=Stance.PLAIN, prepped=False)

    @cached_property
    def standing(self) -> bool:
        return self.hp > 0 and not (self.caught or self.gone)

    @cached_property
    def can_be_caught(self) -> bool:
        """If it is wild."""
        return not (self.sheet.is_trainer or self.caught or self.gone or self.has_run_off)

    @property
    def has_run_off(self) -> bool:
        return self.shy and not (self.hp or self.caught)

    def rank(self, stat: Stat) -> int:
        return self.sheet.rank(stat) - self.lowered[stat]

    def guarding(self, stat: Stat) -> int:
        guarded = stat in DEFENCES and self.stance is Stance.TOTAL_DEFENSE
        return min(self.rank(stat) + guarded, RANK.high)

    def attack(self, foe: "Combatant", move: Move, rulings: Rulings, actions: int = 1) -> Attack:
        special = is_special(move)
        grip = Grip.HOLDING if self.holding == foe.name else None
        return _attack(
            attack=self.rank(attack_stat(move)),
            defense=foe.rank(DEFENCES[special]),
            effectiveness=foe.sheet.matchup(move),
            actions=actions,
            special=special,
            status=self.status,
            prepped=self.prepped,
            total_attack=self.stance is Stance.TOTAL_ATTACK,
            grip=Grip.HELD if self.held_by else grip,
            foe_status=foe.status,
            total_defense=foe.stance is Stance.TOTAL_DEFENSE,
            undefended=foe.stance is Stance.TOTAL_ATTACK,
            rulings=rulings,
        )

    def attacks(self, foe: "Combatant", move: Move, rulings: Rulings) -> list[Attack]:
        """The whole attack and then each split of it, if it can do any harm."""
        whole = self.attack(foe, move, rulings)
        if not whole.effectiveness or not whole.rank:
            return []
        splits = range(2, most_actions(whole.rank, rulings) + 1)
        return [whole, *(self.attack(foe, move, rulings, n) for n in splits)]

    def best_move(self, foe: "Combatant", rulings: Rulings) -> Move | None:
        """The attack that does most on average, going by the dice alone if none does any."""

        def promise(move: Move) -> tuple[object, ...]:
            attack = self.attack(foe, move, rulings)
            return (
                attack.as_played.odds().mean() * bool(attack.effectiveness),
                attack.effectiveness > 0,
                attack.rank,
            )

        moves = self.sheet.attacks
        return max(moves, key=promise) if moves[1:] else next(iter(moves), None)

    def status_attacks(self, foe: "Combatant", rulings: Rulings) -> dict[Status, Move]:
        """Its likeliest move for each status that it could give that foe now."""
        best = {
            status: max(moves, key=lambda move: self.attack(foe, move, rulings).chance())
            for status, moves in self.sheet.status_moves.items()
            if not foe.status
        }
        return {
            s: move
            for s, move in best.items()
            if chance_to_cause(self.attack(foe, move, rulings), s)
        }

    def contest(self, foe: "Combatant", own: Stat, theirs: Stat, rulings: Rulings) -> Contest:
        """A stat attack or the start of a grapple, with the bonuses that any attack gets."""
        boosted = self.attack(foe, Move(name="Strike", type=None), rulings)
        return Contest(
            rank=min(replace(boosted, attack=self.rank(own)).rank, RANK.high),
            against=foe.guarding(theirs),
            status=self.status,
            foe_status=foe.status,
            undefended=theirs in DEFENCES and foe.stance is Stance.TOTAL_ATTACK,
            rulings=rulings,
        )

    def keeping_hold(self, foe: "Combatant", rulings: Rulings) -> Contest:
        """It is no attack, so it gets no bonus, and confusion does not spoil it."""
        return Contest(
            rank=self.rank(self.grip_stat),
            against=foe.rank(self.grip_stat),
            status=self.status if self.status is Status.PARALYSIS else None,
            foe_status=foe.status,
            rulings=rulings,
        )

    @cached_property
    def _is_free(self) -> bool:
        busy = self.prepped or self.turn_spent or self.stance is not Stance.PLAIN
        return not (busy or self.status is Status.SLEEP)

    def may_counter(self, round: int) -> bool:
        return self._is_free and self.countered_in != round

    def counters(self, foe: "Combatant", attack: Attack, round: int) -> dict[Move, Counter]:
        """The ways in which it may answer that foe's attack."""
        return self.replies(foe, attack) if self.may_counter(round) else {}

    def replies(self, foe: "Combatant", attack: Attack) -> dict[Move, Counter]:
        """Its counters, if it is free to make one."""
        cost = counter_cost(attack.rulings)
        if attack.defense <= cost:
            return {}
        replies = {move: self.attack(foe, move, attack.rulings) for move in self.sheet.attacks}
        return {
            move: Counter(attack=attack, reply=reply)
            for move, reply in replies.items()
            if reply.effectiveness and min(reply.attack, reply.rank) > cost
        }

    def helped_by(self, dose: Dose) -> tuple[int, bool]:
        """The HP that it would get back, and whether its poison would end."""
        return min(dose.heals, self.sheet.hp - self.hp), dose.cures and self.status is Status.POISON

    def throw(self, foe: "Combatant", ball: AnyBall, rulings: Rulings, *, dark: bool) -> Capture:
        return Capture(
            ball=ball,
            hp=foe.hp,
            defense=max(map(foe.guarding, DEFENCES)),
            status=foe.status,
            dark=dark,
            thrower_paralysed=self.sheet.is_trainer and self.status is Status.PARALYSIS,
            rulings=rulings,
        )

"""How the computer picks a turn: it weighs what each plan gains against what it costs.

Everything is measured as a share of a side's strength, which is its HP and the harm that it can do.
The weights are rules of thumb, which `tests/poketopia/test_computer.py` puts to the test.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import ge
from typing import NamedTuple

from rules_lib.pokedex import Move

from ..rules.attack import Attack
from ..rules.capture import Ball
from ..rules.statuses import Status
from ..rulings import Rulings
from ..sheets.fighter import is_special
from .board import Board
from .combatant import REMEMBERED, Combatant, Stance
from .facing import Facing, capture, facing

_BALL_COST, _MASTER_BALL_COST = 0.05, 0.6
_WORTH_A_LAST_BALL = 0.5  # any other is kept for a fainted Pokémon, which it cannot miss
_OPEN_TO_ATTACK = 0.8  # how much more harm comes to one who cannot defend


class Plan(NamedTuple):
    """An option's key, and the settings that must be made before it."""

    key: str
    target: str = ""
    stance: Stance = Stance.PLAIN
    move: Move | None = None


class _Blow(NamedTuple):
    key: str
    move: Move
    damage: tuple[tuple[int, float], ...]
    backfires: float


def split_key(attack: Attack) -> str:
    return "attack" if attack.actions == 1 else f"split {attack.actions}"


def plan(board: Board, rulings: Rulings) -> Plan:
    """The acting fighter's best. Its settings do not sway it, so advice never goes in circles."""
    fighter = board.acting.changed(stance=Stance.PLAIN).unaimed
    others = tuple([f.unaimed for f in board.fighters if f.name != fighter.name])
    ours, theirs = board.teams[fighter.side], board.teams[1 - fighter.side]
    has_bag = board.has_the_bag(fighter)
    # More balls than foes are all alike.
    balls = tuple([(b, min(n, len(others) + 1)) for b, n in ours.balls.items()])
    bag = _Bag(
        balls if has_bag and theirs.wild else (),
        board.dark,
        has_bag and ours.antidotes > 0,
        theirs.antidotes > 0,
    )
    return _best(fighter, others, bag, rulings)


class _Bag(NamedTuple):
    balls: tuple[tuple[Ball | str, int], ...]
    dark: bool
    antidote: bool
    their_antidote: bool


@lru_cache(REMEMBERED)
def _best(fighter: Combatant, others: tuple[Combatant, ...], bag: _Bag, rulings: Rulings) -> Plan:
    weighed = _Scales(fighter, others, bag, rulings)
    if best := max(weighed.plans(), key=lambda each: each[0], default=None):
        return best[1]
    could_hurt = any(facing(fighter, foe, rulings).moves for foe in weighed.foes)
    return Plan("prep" if could_hurt and not fighter.prepped else "defend")


@lru_cache(REMEMBERED)
def _blows(pair: Facing) -> list[_Blow]:
    """With its best physical move and its best special one."""
    kinds = ([move for move in pair.moves if is_special(move) is kind] for kind in (False, True))
    moves = [max(kind, key=pair.foe.sheet.matchup) for kind in kinds if kind]
    made = [(move, ways) for move in moves if (ways := pair.attacks(move))]
    if len(made) == 2:  # counting splits is slow, so skip a move that is no better in any way
        first, second = ((a.rank, -a.defense, a.effectiveness) for a in (w[0] for _, w in made))
        if all(map(ge, first, second)):
            del made[1]
        elif all(map(ge, second, first)):
            del made[0]
    blows = []
    for move, attack in ((move, attack) for move, ways in made for attack in ways):
        odds = attack.clash().odds()
        damage: dict[int, float] = {}
        backfires = 0.0
        for outcome, ways in odds.weights.items():
            damage[outcome.damage] = damage.get(outcome.damage, 0) + ways / odds.denominator
            backfires += outcome.backfires * ways / odds.denominator
        damage.pop(0, None)
        blows.append(_Blow(split_key(attack), move, tuple(damage.items()), backfires))
    return blows


@lru_cache(REMEMBERED)
def _causes(pair: Facing) -> list[tuple[Status, float, float]]:
    """Each status that it could give, the chance of that, and the chance of hurting itself."""
    attacks = ((status, pair.attacks(move)[0]) for status, move in pair.status_moves.items())
    return [(s, float(attack.chance()), float(attack.backfire_chance())) for s, attack in attacks]


@lru_cache(REMEMBERED)
def _harm(fighter: Combatant, foe: Combatant, rulings: Rulings) -> float:
    """The HP that it takes in a turn, if neither is ailing. It is never quite nothing."""
    pair = facing(fighter, foe, rulings)
    means = (sum(hp * chance for hp, chance in blow.damage) for blow in _blows(pair))
    return max(means, default=0) + 0.05


class _Scales:
    def __init__(
        self, fighter: Combatant, others: Sequence[Combatant], bag: _Bag, rulings: Rulings
    ) -> None:
        self._fighter, self._bag, self._rulings = fighter, bag, rulings
        standing = [each for each in others if each.standing]
        self._allies = [fighter, *(each for each in standing if each.side == fighter.side)]
        self.foes = [each for each in standing if each.side != fighter.side]
        self._prizes = sum(each.side != fighter.side and each.can_be_caught for each in others)
        self._harm: dict[str, float] = {}
        self._totals: dict[int, tuple[int, float]] = {}  # each side's HP, and harm in a round
        for side, facing_it in ((self._allies, self.foes), (self.foes, self._allies)):
            weakest = min(facing_it, key=lambda each: each.hp).well
            for each in side:
                hampered = 0.6 if each.status is Status.PARALYSIS else 1
                self._harm[each.name] = hampered * _harm(each.well, weakest, rulings)
            harm = sum(self._harm[each.name] for each in side)
            self._totals[side[0].side] = sum(each.hp for each in side), harm

    def _loss(self, who: Combatant, damage: float) -> float:
        """What that damage costs its side. A wound counts for less than a knock-out."""
        hp, harm = self._totals[who.side]
        share = 1 if damage >= who.hp else 0.7 * damage / who.hp
        return min(damage, who.hp) / hp + share * self._harm[who.name] / harm

    def _a_turn(self, who: Combatant) -> float:
        """What one of its turns is worth."""
        return min(1, 1.7 * self._harm[who.name] / self._totals[1 - who.side][0])

    def _ailing(self, foe: Combatant, status: Status) -> float:
        """What a status costs the foe's side."""
        our_harm = self._totals[self._fighter.side][1]
        rounds = self._totals[foe.side][0] / our_harm  # that the foes can last
        if status is Status.POISON and not self._bag.their_antidote:
            return 0.9 * self._loss(foe, min(foe.hp, 1 + rounds / 2))
        if status is Status.SLEEP:
            return self._a_turn(foe) + self._loss(foe, min(foe.hp - 1, _OPEN_TO_ATTACK * our_harm))
        if status is Status.PARALYSIS:
            turns = min(foe.hp / our_harm, 4)
            return 0.3 * turns * self._a_turn(foe) + 0.3 * self._loss(foe, foe.hp - 1)
        return 0.8 * self._a_turn(foe)  # which it spends on a cure

    def _exposure(self, foe: Combatant, knock_out: float) -> float:
        """What going without a defence is likely to cost, given the chance that the foe falls."""
        fighter = self._fighter
        harm = self._totals[foe.side][1] - knock_out * self._harm[foe.name]
        if fighter.status is Status.POISON and fighter.hp == 1:
            return 0  # it falls anyway
        return _OPEN_TO_ATTACK * min(harm / fighter.hp, 0.7) * self._loss(fighter, fighter.hp)

    def _attacks(self, foe: Combatant, stance: Stance) -> Iterator[tuple[float, Plan]]:
        pair = facing(self._fighter.changed(stance=stance), foe, self._rulings)
        open, hurt = stance is Stance.TOTAL_ATTACK, self._loss(self._fighter, 1)
        doomed = foe.status is Status.POISON and not self._bag.their_antidote
        for key, move, damage, backfires in _blows(pair):
            gain = sum([chance * self._loss(foe, hp) for hp, chance in damage])
            cost = backfires * hurt
            if open:
                cost += self._exposure(foe, sum([chance for hp, chance in damage if hp >= foe.hp]))
            yield gain * (0.5 if doomed else 1) - cost, Plan(key, foe.name, stance, move)
        if open and _causes(facing(self._fighter, foe, self._rulings)):
            return  # only one with no die goes all out for a status
        for status, chance, backfires in _causes(pair):
            cost = backfires * hurt + (self._exposure(foe, 0) if open else 0)
            worth = chance * self._ailing(foe, status) - cost
            yield worth, Plan(f"cause {status}", foe.name, stance)

    def _throws(self, foe: Combatant) -> Iterator[tuple[float, Plan]]:
        pair = facing(self._fighter, foe, self._rulings)
        spare = sum(number for _, number in self._bag.balls) > self._prizes
        for ball in (Ball(each) for each, _ in self._bag.balls):
            chance = float(capture(pair, foe.hp, ball, dark=self._bag.dark)[1])
            if chance and (spare or chance >= _WORTH_A_LAST_BALL or not pair.moves):
                cost = _MASTER_BALL_COST if ball is Ball.MASTER else _BALL_COST
                yield chance * self._loss(foe, foe.hp) - cost, Plan(f"throw {ball}", foe.name)

    def _cures(self) -> Iterator[tuple[float, Plan]]:
        fighter = self._fighter
        if fighter.status is Status.BURN:
            yield self._loss(fighter, 1.5), Plan("recover")
        elif fighter.status is Status.CONFUSION:
            yield self._a_turn(fighter) / 2, Plan("recover")
        for ally in self._allies:
            if self._bag.antidote and ally.status is Status.POISON:
                yield self._loss(ally, 2), Plan(f"antidote {ally.name}")

    def plans(self) -> Iterator[tuple[float, Plan]]:
        """Everything that could do some good, and what it is worth."""
        yield from self._cures()
        for foe in self.foes:
            for stance in (Stance.PLAIN, Stance.TOTAL_ATTACK):
                yield from self._attacks(foe, stance)
            if self._bag.balls and foe.can_be_caught:
                yield from self._throws(foe)

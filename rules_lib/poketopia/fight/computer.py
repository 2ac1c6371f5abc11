"""How the computer picks a turn: it follows each plan one step, and sees how things then look."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple

from rules_lib.pokedex import Move

from ..rules.capture import AnyBall, Ball, ball_key, ball_kind
from ..rules.statuses import HURTFUL, Status
from ..rulings import Rulings
from ..sheets.things import Dose
from .blows import afflictions, blows
from .board import Board
from .combatant import ALL_OUT, PLAIN, REMEMBERED, Combatant, Stance
from .facing import capture, facing
from .outlook import BUSY, OPEN, State, Trouble, outlook, with_one

_MOST_TARGETS = 3
_SELF_CURED = Status.BURN, Status.CONFUSION
# These are in chances of winning. Haste settles a tie, as when the battle is as good as won.
_BALL_COST, _MASTER_BALL_COST, _HASTE = 0.01, 0.25, 0.005
_POTION_COST = 0.02
_WORTH_A_LAST_BALL = 0.5  # otherwise one is kept for each Pokémon, since a fainted one is sure


class Plan(NamedTuple):
    """An option's key, and the settings that must be made before it."""

    key: str
    target: str = ""
    stance: Stance = Stance.PLAIN
    move: Move | None = None


class _Bag(NamedTuple):
    """What the acting fighter can use, and whether the foes have an antidote."""

    their_antidote: bool
    balls: tuple[AnyBall, ...] = ()
    spare_balls: bool = False
    dark: bool = False
    antidote: bool = False
    potion: bool = False
    doses: tuple[Dose, ...] = ()  # made-up ones


_NO_BAG = _Bag(their_antidote=False), _Bag(their_antidote=True)


def plan(board: Board, fighter: Combatant, rulings: Rulings) -> Plan:
    """The acting fighter's best. Its settings do not sway it, so advice never goes in circles."""
    standing = [f.undecided if f is fighter else f.unaimed for f in board.fighters if f.standing]
    return _best(fighter.name, tuple(standing), _bag(board, fighter, rulings), rulings)


def _bag(board: Board, fighter: Combatant, rulings: Rulings) -> _Bag:
    side = fighter.side
    ours, theirs = board.teams[side], board.teams[1 - side]
    curable = theirs.antidotes > 0
    if theirs.doses:
        curable |= any(each.cures for each in board.doses(1 - side, rulings).values())
    has_things = (ours.balls and theirs.wild) or ours.antidotes or ours.potions or ours.doses
    if not (has_things and board.has_the_bag(fighter)):
        return _NO_BAG[curable]
    balls = tuple(board.balls(side)) if theirs.wild else ()
    spare = bool(balls) and sum(ours.balls.values()) > sum(map(board.catchable, board.fighters))
    doses = tuple(board.doses(side, rulings).values()) if ours.doses else ()
    return _Bag(curable, balls, spare, board.dark, ours.antidotes > 0, bool(ours.potions), doses)


@lru_cache(REMEMBERED)
def _best(name: str, standing: tuple[Combatant, ...], bag: _Bag, rulings: Rulings) -> Plan:
    return _Thinker(name, standing, bag, rulings).best()


class _Thinker:
    def __init__(
        self, name: str, standing: tuple[Combatant, ...], bag: _Bag, rulings: Rulings
    ) -> None:
        self._bag, self._rulings = bag, rulings
        # The sides are taken to alternate, so that one outlook serves for every order of turns.
        sides = ([each for each in standing if each.side == side] for side in (0, 1))
        self._everyone = [each for pair in zip_longest(*sides) for each in pair if each]
        self._place = [each.name for each in self._everyone].index(name)
        self._fighter = self._everyone[self._place]
        self._hurting = self._fighter.status in HURTFUL
        self._outlook = outlook(tuple([each.well for each in self._everyone]), rulings)
        self._now = tuple([(each.hp, self._trouble(each, each.status)) for each in self._everyone])

    def _trouble(self, who: Combatant, status: Status | None) -> Trouble:
        if not status:
            return OPEN if who.stance is ALL_OUT else None
        curable = who.side != self._fighter.side and self._bag.their_antidote
        return BUSY if status in _SELF_CURED or (status is Status.POISON and curable) else status

    def _worth(self, state: State, backfires: float = 0, *, cured: bool = False) -> float:
        """Its side's chance, if its turn leaves things so."""
        place = self._place
        hp, trouble = state[place]
        if backfires:
            hurt, risk = with_one(state, place, hp - 1, trouble), min(backfires, 1)
            return risk * self._worth(hurt) + (1 - risk) * self._worth(state)
        side = self._fighter.side
        if self._hurting and not cured and self._foes(state):
            state = with_one(state, place, hp - 1, trouble)
        chance = self._outlook.chance(state, place)
        return 1 - chance if side else chance

    def _foes(self, state: State) -> list[int]:
        side = self._fighter.side
        return [n for n, each in enumerate(self._everyone) if each.side != side and state[n][0]]

    def _attacks(self, target: int, stance: Stance) -> Iterator[tuple[float, Plan]]:
        fighter, foe, now = self._fighter, self._everyone[target], self._now
        pair = facing(fighter.changed(stance=stance), foe, self._rulings)
        statuses = afflictions(pair)
        if stance is ALL_OUT:
            if facing(fighter, foe, self._rulings).status_moves:
                statuses = []  # only one with no die goes all out for a status
            if fighter.status and fighter.hp > 1 and blows(facing(fighter, foe, self._rulings)):
                return  # an outlook allows each fighter only one trouble
            now = with_one(now, self._place, fighter.hp, OPEN)
        hp, trouble = now[target]
        known: dict[tuple[int, float], float] = {}

        def after_losing(lost: int, backfires: float) -> float:
            after = with_one(now, target, hp - lost, trouble)
            return known.setdefault((lost, backfires), self._worth(after, backfires))

        for key, move, damages, _, backfires in blows(pair):
            worth = missed = known.get((0, backfires)) or after_losing(0, backfires)
            for damage, chance in damages:
                lost = damage if damage < hp else hp
                then = known.get((lost, backfires)) or after_losing(lost, backfires)
                worth += chance * (then - missed + _HASTE * lost)
            yield worth, Plan(key, foe.name, stance, move)
        for status, chance, backfires in statuses:
            after = with_one(now, target, foe.hp, self._trouble(foe, status))
            hit, missed = self._worth(after, backfires), after_losing(0, backfires)
            yield missed + chance * (hit - missed), Plan(f"cause {status}", foe.name, stance)

    def _throws(self, target: int) -> Iterator[tuple[float, Plan]]:
        foe, bag = self._everyone[target], self._bag
        pair = facing(self._fighter, foe, self._rulings)
        for ball in bag.balls if foe.can_be_caught else ():
            chance = float(capture(pair, foe.hp, ball, dark=bag.dark)[1])
            if chance and (bag.spare_balls or chance >= _WORTH_A_LAST_BALL or not pair.moves):
                caught, missed = map(self._worth, (with_one(self._now, target, 0, None), self._now))
                cost = _MASTER_BALL_COST if ball_kind(ball) is Ball.MASTER else _BALL_COST
                throw = Plan(f"throw {ball_key(ball)}", foe.name)
                yield missed + chance * (caught - missed) - cost, throw

    def _cures(self) -> Iterator[tuple[float, Plan]]:
        for place, each in enumerate(self._everyone):
            own, ally = place == self._place, each.side == self._fighter.side
            if own and each.status in _SELF_CURED:
                key = "recover"
            elif ally and self._bag.antidote and each.status is Status.POISON:
                key = f"antidote {each.name}"
            else:
                continue
            yield self._worth(with_one(self._now, place, each.hp, None), cured=own), Plan(key)

    def _potions(self) -> Iterator[tuple[float, Plan]]:
        for place, each in enumerate(self._everyone):
            hp = min(each.hp + self._rulings.potion, each.sheet.hp)
            if each.side == self._fighter.side and hp > each.hp:
                healed = with_one(self._now, place, hp, self._now[place][1])
                yield self._worth(healed) - _POTION_COST, Plan(f"potion {each.name}")

    def _doses(self, dose: Dose) -> Iterator[tuple[float, Plan]]:
        for place, each in enumerate(self._everyone):
            hp, cured = each.helped_by(dose)
            if each.side == self._fighter.side and (hp or cured):
                trouble = None if cured else self._now[place][1]
                helped = with_one(self._now, place, each.hp + hp, trouble)
                worth = self._worth(helped, cured=cured and place == self._place)
                yield worth - _POTION_COST * bool(dose.heals), Plan(f"{dose.verb} {each.name}")

    def _appeal(self, target: int) -> tuple[bool, int]:
        foe = self._everyone[target]
        return not facing(self._fighter, foe, self._rulings).moves, foe.hp

    def best(self) -> Plan:
        targets = sorted(self._foes(self._now), key=self._appeal)[:_MOST_TARGETS]
        plans = [*self._cures(), *(self._potions() if self._bag.potion else ())]
        for dose in self._bag.doses:
            plans += self._doses(dose)
        for target in targets:
            plans += self._attacks(target, PLAIN)
            plans += self._attacks(target, ALL_OUT)
            plans += self._throws(target) if self._bag.balls else ()
        if plans:
            return max(plans, key=itemgetter(0))[1]
        cannot_hurt, _ = self._appeal(targets[0])
        return Plan("defend" if cannot_hurt or self._fighter.prepped else "prep")
